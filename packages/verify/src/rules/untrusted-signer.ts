import type { RawFinding, RuleContext } from '../rule-context.ts';

export function* untrustedSigner({ base, head }: RuleContext): Iterable<RawFinding> {
  for (const { file, signer } of [...(base?.opened ?? []), ...head.opened]) {
    if (signer === 'untrusted') yield { message: `None of the trusted keys signed ${file}` };
  }
}
