import type { RawFinding, RuleContext } from '../rule-context.ts';

export function* untrustedSigner({ base, head }: RuleContext): Iterable<RawFinding> {
  for (const { file, signer, keyId } of [...(base?.intact ?? []), ...head.intact]) {
    if (signer !== 'untrusted') continue;
    yield { message: `None of the trusted keys signed ${file}`, details: [`It is signed by ${keyId}`] };
  }
}
