// What can be said of one claim by itself: its identity, whether it can fail, and how much it pins down.
import {
  type Assertion,
  type Claim,
  collectTerms,
  type Expectation,
  isConstant,
  isOperator,
  readNumber,
  readWildcard,
  sliceText,
  type Term,
} from '@test-receipt/source';

/** How much a check pins down. A lower rank is plainly weaker, but a higher one implies nothing. */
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

/** A constant as it is written in an assertion: no name in it may stand for something that changes. */
const WRITTEN_CONSTANT = /^(true|false|null|undefined|none|[\d\s+\-*/=!<>.()]+|'[^']*'|"[^"]*")$/i;

export function isNothing(value: Term | undefined): boolean {
  return value?.kind === 'literal' && (value.value ?? null) === null;
}

/** `toBeDefined()`, `is not None` */
export function asksOnlyPresence({ check, negated, expected }: Expectation): boolean {
  return check === 'equal' && negated && isNothing(expected[0]);
}

export function rankClaim(claim: Claim): number {
  return isVacuous(claim) ? VACUOUS_RANK : rankExpectation(claim);
}

export function rankExpectation(claim: Expectation): number {
  const { check, negated } = claim;
  if (!negated || check === 'truthy' || check === 'state' || check === 'unknown') return RANKS[check];
  return asksOnlyPresence(claim) ? PRESENCE_RANK : EXCLUSION_RANK;
}

export function identifyClaim(claim: Claim): string {
  const { subject, check, negated, mode, tolerance, relativeTolerance, expected, demands = [], options = [] } = claim;
  const details = [...demands, ...options.map(({ key }) => key)].sort().join();
  const keys = [subject, ...expected].map(({ key }) => key);
  // `a == b` is `b == a`. A matcher with options may treat its two sides differently.
  if (check === 'equal' && options.length === 0) keys.sort();
  return [check, negated, mode, tolerance, relativeTolerance, details, ...keys].join('\0');
}

/** Whether a claim holds whatever the code under test does. */
export function isVacuous({ subject, check, negated, mode, expected, isOnChangingData }: Claim): boolean {
  const [value] = expected;
  if (check === 'equal' && value && (subject === value || (!negated && readWildcard(value) === 'anything')))
    return true;
  // No length is negative.
  if (check === 'above' && subject.kind === 'member' && subject.name === 'length') {
    const bound = readNumber(value) ?? Infinity;
    if (bound < 0 || (bound === 0 && mode === 'inclusive')) return true;
  }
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

/**
 * Whether an assertion is about a constant by its own text, as `expect(true).toBe(true)` is. `isVacuous` also trusts
 * what the interpreter makes of variables.
 */
export function isPlainlyVacuous(assertion: Assertion): boolean {
  const { subject, range } = assertion;
  if (subject.kind !== 'literal' || !isVacuous(assertion)) return false;
  if (!subject.range) return true;
  const { file, start, end } = subject.range;
  const isWithin = file === range.file && range.start <= start && end <= range.end;
  return isWithin && WRITTEN_CONSTANT.test(sliceText(subject.range));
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
