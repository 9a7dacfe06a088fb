// What a declaration is recognized by, whatever its title and its place.
import { memoizeWeakly, sha256 } from '@test-receipt/receipt';
import {
  canFail,
  type Claim,
  collectTerms,
  type Declaration,
  isConstant,
  isOperator,
  type Term,
} from '@test-receipt/source';

/** Of the term and of all within it. */
export const collectKeys: (whole: Term) => Set<string> = memoizeWeakly(
  (whole) => new Set([...collectTerms([whole])].map(({ key }) => key)),
);

export function contains(whole: Term, part: Term): boolean {
  return collectKeys(whole).has(part.key);
}

export function identifyClaim({ subject, check, negated, mode, tolerance, expected }: Claim): string {
  return [subject.key, check, negated, mode, tolerance, ...expected.map(({ key }) => key)].join('\0');
}

/** It holds whatever the code under test does. */
export function isVacuous({ subject, check, negated, expected }: Claim): boolean {
  if (check === 'equal' && subject === expected[0]) return true;
  // The test throws the error itself.
  if (check === 'throws' && !negated)
    return isOperator(isOperator(subject, 'then') ? subject.parts.at(-1) : subject, 'throw');
  return (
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

/** The tables, of which the text does not show the rows, that a claim is made for each row of. */
export function listUnseenTables({ subject, expected }: Claim): string[] {
  return [...collectTerms([subject, ...expected])].flatMap((each) =>
    isOperator(each, 'item') ? each.parts[0]!.key : [],
  );
}

export interface Features {
  /** The same for tests that do and assert the same. Empty for a test that does nothing. */
  fingerprint: string;
  claims: Set<string>;
  subjects: Set<string>;
  steps: Set<string>;
}

/** Of the test itself: its hooks are those of its neighbours too. */
export const extractFeatures: (declaration: Declaration) => Features = memoizeWeakly((declaration) => {
  const assertions = declaration.assertions.filter((each) => !each.isSetup);
  const steps = declaration.steps.filter((each) => !each.isSetup).map(({ term }) => term.key);
  const all = [...assertions.map((each) => `${identifyClaim(each)}${canFail(each)}`), ...steps].sort();
  return {
    fingerprint: all.length > 0 ? sha256(all.join('\n')) : '',
    claims: new Set(assertions.map(identifyClaim)),
    subjects: new Set(assertions.filter((each) => !isConstant(each.subject)).map(({ subject }) => subject.key)),
    steps: new Set(steps),
  };
});

export function collectUsedTerms({ assertions, steps }: Pick<Declaration, 'assertions' | 'steps'>): Set<Term> {
  return collectTerms([
    ...assertions.flatMap(({ subject, expected }) => [subject, ...expected]),
    ...steps.map(({ term }) => term),
  ]);
}

/** Everything that it computes, in a step or in an assertion. */
export const collectComputedKeys: (declaration: Declaration) => Set<string> = memoizeWeakly(
  (declaration) => new Set([...collectUsedTerms(declaration)].map(({ key }) => key)),
);

/** The names and values in some terms. */
export function collectWords(terms: Iterable<Term>): Set<string> {
  const toWord = ({ kind, name, parts: [callee] }: Term): string => {
    // A module counts only where it is itself what is called, or all its functions would be alike.
    if (kind === 'call') return callee!.kind === 'module' ? `${callee!.key}()` : '';
    return ['operator', 'function', 'heap', 'module'].includes(kind) ? '' : name;
  };
  return new Set([...terms].map(toWord).filter(Boolean));
}

export function countShared<Item>(a: Set<Item>, b: Set<Item>): number {
  let shared = 0;
  for (const item of a.size < b.size ? a : b) if (a.has(item) && b.has(item)) shared += 1;
  return shared;
}

/** From 0 for nothing in common to 1 for the same. */
export function measureSimilarity<Item>(a: Set<Item>, b: Set<Item>): number {
  return (2 * countShared(a, b)) / (a.size + b.size || 1);
}
