// What a declaration is recognized by, whatever its title and its place.
import { memoizeWeakly, sha256 } from '@test-receipt/receipt';
import { canFail, collectTerms, type Declaration, isConstant, type Term } from '@test-receipt/source';
import { identifyClaim } from '../claims/claim.ts';

/** The keys of a term and of all terms within it. */
export const collectKeys: (whole: Term) => Set<string> = memoizeWeakly(
  (whole) => new Set([...collectTerms([whole])].map(({ key }) => key)),
);

export function contains(whole: Term, part: Term): boolean {
  return collectKeys(whole).has(part.key);
}

export interface Features {
  /** The same for tests that do and assert the same. Empty for a test that does nothing. */
  fingerprint: string;
  claims: Set<string>;
  subjects: Set<string>;
  steps: Set<string>;
}

/** The features of the test itself. Its hooks are left out, since its neighbours have them too. */
export const extractFeatures: (declaration: Declaration) => Features = memoizeWeakly((declaration) => {
  const { assertions, steps: ownSteps } = dropSetup(declaration);
  const steps = ownSteps.map(({ term }) => term.key);
  const all = [...assertions.map((each) => `${identifyClaim(each)}${canFail(each)}`), ...steps].sort();
  return {
    fingerprint: all.length > 0 ? sha256(all.join('\n')) : '',
    claims: new Set(assertions.map(identifyClaim)),
    subjects: new Set(assertions.filter((each) => !isConstant(each.subject)).map(({ subject }) => subject.key)),
    steps: new Set(steps),
  };
});

/** What a test does in its own body, without its hooks. */
export function dropSetup({ assertions, steps }: Declaration): Pick<Declaration, 'assertions' | 'steps'> {
  return {
    assertions: assertions.filter(({ isSetup }) => !isSetup),
    steps: steps.filter(({ isSetup }) => !isSetup),
  };
}

export function collectUsedTerms({ assertions, steps }: Pick<Declaration, 'assertions' | 'steps'>): Set<Term> {
  return collectTerms([
    ...assertions.flatMap(({ subject, expected }) => [subject, ...expected]),
    ...steps.map(({ term }) => term),
  ]);
}

/** The keys of everything that a declaration computes, in a step or in an assertion. */
export const collectComputedKeys: (declaration: Declaration) => Set<string> = memoizeWeakly(
  (declaration) => new Set([...collectUsedTerms(declaration)].map(({ key }) => key)),
);

/** The names and values in some terms. */
export function collectWords(terms: Iterable<Term>): Set<string> {
  const toWord = ({ kind, name, parts: [callee] }: Term): string => {
    // A module counts only where it is itself what is called, or all its functions would be alike.
    if (kind === 'call') return callee?.kind === 'module' ? `${callee.key}()` : '';
    return ['operator', 'function', 'heap', 'module'].includes(kind) ? '' : name;
  };
  return new Set([...terms].map(toWord).filter(Boolean));
}
