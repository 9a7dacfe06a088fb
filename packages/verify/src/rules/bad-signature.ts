import type { RuleContext, RawFinding } from '../rule-context.ts';

export function* signatures({ base, head }: RuleContext): Iterable<RawFinding> {
  for (const { file, signer } of [...(base?.opened ?? []), ...head.opened]) {
    if (signer === 'nobody') yield { rule: 'bad-signature', message: `${file} was changed after it was signed` };
    if (signer === 'untrusted') yield { rule: 'untrusted-signer', message: `None of the trusted keys signed ${file}` };
  }
}
