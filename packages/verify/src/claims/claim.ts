import type { Claim, Term } from '@test-receipt/source';
import { isVacuous } from '../text/features.ts';

/** How much a check pins down. Checks of one rank cannot be ordered. */
export const RANKS: Record<Claim['check'], number> = {
  equal: 6,
  snapshot: 6,
  throws: 6,
  close: 5,
  calledWith: 5,
  calledTimes: 5,
  subset: 4,
  contains: 4,
  matches: 4,
  oneOf: 4,
  unknown: 4,
  above: 3,
  below: 3,
  type: 3,
  state: 3,
  called: 3,
  truthy: 2,
  either: 0,
};

export function isNothing(value: Term | undefined): boolean {
  return value?.key === 'null' || value?.key === 'undefined';
}

/** `toBeDefined()`, `is not None` */
export function asksOnlyPresence({ check, negated, expected }: Claim): boolean {
  return check === 'equal' && negated && isNothing(expected[0]);
}

export function rankClaim(claim: Claim): number {
  const { check, negated, expected } = claim;
  if (isVacuous(claim)) return -1;
  if (check === 'equal' && /^(expect\.anything\(\)|ANY)$/.test(expected[0]?.key ?? '')) return 1;
  if (check === 'equal' && !negated && expected[0]?.key.startsWith('expect.any(')) return RANKS.type;
  if (!negated || check === 'truthy' || check === 'state' || check === 'unknown') return RANKS[check];
  return asksOnlyPresence(claim) ? 1 : 1.5;
}
