// What can be said of one claim by itself: its identity, whether it can fail, and how much it pins down.
import { type Claim, collectTerms, isConstant, isOperator, type Term } from '@test-receipt/source';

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

/** A claim that is negated only rules one thing out, which is more than presence and less than truthiness. */
const EXCLUSION_RANK = 1.5;
/** `toBeDefined()` and `expect.anything()` ask only that there is a value. */
const PRESENCE_RANK = 1;
/** Below every claim that can fail. */
const VACUOUS_RANK = -1;

export function isNothing(value: Term | undefined): boolean {
  return value?.key === 'null' || value?.key === 'undefined';
}

/** `toBeDefined()`, `is not None` */
export function asksOnlyPresence({ check, negated, expected }: Claim): boolean {
  return check === 'equal' && negated && isNothing(expected[0]);
}

export function rankClaim(claim: Claim): number {
  const { check, negated, expected } = claim;
  if (isVacuous(claim)) return VACUOUS_RANK;
  if (check === 'equal' && /^(expect\.anything\(\)|ANY)$/.test(expected[0]?.key ?? '')) return PRESENCE_RANK;
  if (check === 'equal' && !negated && expected[0]?.key.startsWith('expect.any(')) return RANKS.type;
  if (!negated || check === 'truthy' || check === 'state' || check === 'unknown') return RANKS[check];
  return asksOnlyPresence(claim) ? PRESENCE_RANK : EXCLUSION_RANK;
}

export function identifyClaim({ subject, check, negated, mode, tolerance, expected }: Claim): string {
  return [subject.key, check, negated, mode, tolerance, ...expected.map(({ key }) => key)].join('\0');
}

/** Whether a claim holds whatever the code under test does. */
export function isVacuous({ subject, check, negated, expected, isOnChangingData }: Claim): boolean {
  if (check === 'equal' && subject === expected[0]) return true;
  // The test throws the error itself.
  if (check === 'throws' && !negated)
    return isOperator(isOperator(subject, 'then') ? subject.parts.at(-1) : subject, 'throw');
  return (
    !isOnChangingData &&
    isConstant(subject) &&
    (check === 'either' || expected.every(isConstant)) &&
    check !== 'throws' &&
    check !== 'unknown'
  );
}

/** `f(1)` equals `f(1)`. It shows that two calls agree, and nothing of their value. */
export function comparesWithItself({ subject, check, expected }: Claim): boolean {
  return check === 'equal' && subject.key === expected[0]?.key;
}

/** The keys of the tables that a claim loops over, where the text does not show their rows. */
export function listUnseenTables({ subject, expected }: Claim): string[] {
  return [...collectTerms([subject, ...expected])].flatMap((each) =>
    isOperator(each, 'item') ? (each.parts[0]?.key ?? []) : [],
  );
}
