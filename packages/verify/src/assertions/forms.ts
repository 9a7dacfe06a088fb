// Code that has the same parts as before, in a form that does something else: `X()` for `new X()`, or `f?.()` for `f()`.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, collectTerms, type Declaration, type Step, type Term } from '@test-receipt/source';
import { collectUsedTerms } from '../text/features.ts';
import type { DeclarationPair } from './declaration-pairs.ts';
import type { StepChange } from './pairing-state.ts';

export function findChangedForms(declarationPair: DeclarationPair): StepChange[] {
  const { base } = declarationPair;
  const heads = [...declarationPair.heads];
  const [olds, news] = [[...collectUsedTerms(base)], heads.flatMap((head) => [...collectUsedTerms(head)])];
  const keys = new Set([...olds, ...news].flatMap(({ form, key }) => (form ? key : [])));
  const index = (terms: Term[]): Map<string, Term[]> =>
    groupBy(
      terms.filter(({ key }) => keys.has(key)),
      ({ key }) => key,
    );
  const [before, after] = [index(olds), index(news)];

  for (const key of keys) {
    const [old, now] = [findOwnForm(before.get(key), after.get(key)), findOwnForm(after.get(key), before.get(key))];
    const kind = old && now && (now.form ?? (old.form === 'new' ? 'not new' : undefined));
    if (!kind || (kind === 'optional' && heads.some(({ assertions }) => assertions.some((it) => needsValue(it, key)))))
      continue;
    // What is built from one changed term has changed with it, so the first stands for all.
    return [{ declarationPair, base: findUse(old, [base]), head: findUse(now, heads), kind }];
  }
  return [];
}

/** A term in a form that none of the others has. */
function findOwnForm(terms: Term[] = [], others: Term[] = []): Term | undefined {
  const forms = new Set(others.map(({ form }) => form));
  return terms.find(({ form }) => !forms.has(form));
}

/** Whether an assertion fails if the call with this key is not made. */
function needsValue({ subject, check, negated, expected: [value] }: Assertion, key: string): boolean {
  if (subject.key !== key || negated) return false;
  return check === 'truthy' || (check === 'equal' && (value?.kind !== 'literal' || (value.value ?? null) !== null));
}

/** The step that holds a term, or else the assertion, as a step. */
function findUse(term: Term, declarations: Declaration[]): Step | undefined {
  const uses = declarations.flatMap(({ steps, assertions }): Step[] => [
    ...steps,
    ...assertions.flatMap((each) => [each.subject, ...each.expected].map((part) => ({ ...each, term: part }))),
  ]);
  const use = uses.find((each) => collectTerms([each.term]).has(term));
  return use && { ...use, term };
}
