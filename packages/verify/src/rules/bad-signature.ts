import type { RawFinding, RuleContext } from '../rule-context.ts';

export function* badSignature({ base, head }: RuleContext): Iterable<RawFinding> {
  for (const { file, signer } of [...(base?.opened ?? []), ...head.opened]) {
    if (signer === 'nobody') yield { message: `${file} was changed after it was signed` };
  }
}
