// Finds the pairs of assertions that verify takes for "same" or "stronger", though a value passes head and fails base.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, createTestReader, UnparsableError } from '@test-receipt/source';
import { identifyClaim, isVacuous } from '../../../packages/verify/src/claims/claim.ts';
import { deriveClaims } from '../../../packages/verify/src/claims/derived-claims.ts';
import { presupposes } from '../../../packages/verify/src/claims/implies.ts';
import { relate } from '../../../packages/verify/src/claims/relate.ts';
import { isAsStrong } from '../../../packages/verify/src/claims/relation.ts';

/** An assertion as it is written, and for each value whether the real library lets it pass. */
export interface Trial {
  text: string;
  passes: boolean[];
}

export interface Counterexample {
  base: string;
  head: string;
  value: string;
}

export interface Search {
  /** A test file with one test for each trial, in their order. */
  file: { path: string; text: string };
  trials: Trial[];
  values: string[];
  /** What we take for the same on purpose, by its reason. */
  exceptions: Record<string, (found: Counterexample) => boolean>;
}

const MAX_REPORTED = 40;

export async function findCounterexamples({ file, trials, values, exceptions }: Search) {
  const readText = (path: string) => (path === file.path ? file.text : undefined);
  const model = (await createTestReader({ paths: [file.path], readText }, [file.path])).readModel(file.path);
  if (model instanceof UnparsableError) throw model;

  // An assertion that no value passes has arguments that its library refuses.
  const read = trials
    .map((trial, n) => ({ ...trial, claims: model.declarations[n]!.assertions }))
    .filter(({ passes }) => passes.includes(true));
  const groups = [...groupBy(read, ({ claims }) => claims.map(identifyClaim).join('\n')).values()];

  const unexcused: string[] = [];
  const unused = new Set(Object.keys(exceptions));
  let implications = 0;
  for (const heads of groups) {
    const implies = createImplicationTest(heads[0]!.claims);
    for (const bases of groups.filter((each) => each[0]!.claims.every(implies))) {
      implications += bases.length * heads.length;
      const [first] = listCounterexamples(bases, heads, values).filter((found) => {
        const reason = Object.keys(exceptions).find((each) => exceptions[each]!(found));
        unused.delete(reason ?? '');
        return !reason;
      });
      if (first) unexcused.push(`${first.value} passes ${first.head}, and fails ${first.base}`);
    }
  }
  return { implications, unexcused: unexcused.slice(0, MAX_REPORTED), unusedExceptions: [...unused] };
}

function createImplicationTest(head: Assertion[]): (base: Assertion) => boolean {
  const derived = head.flatMap(deriveClaims);
  return (base) =>
    isVacuous(base) ||
    derived.some((claim) => claim.subject.key === base.subject.key && isAsStrong(relate(base, claim))) ||
    head.some((claim) => presupposes(base, claim));
}

function listCounterexamples(bases: Trial[], heads: Trial[], values: string[]): Counterexample[] {
  return values.flatMap((value, n) => {
    const failing = bases.filter(({ passes }) => !passes[n]);
    const passing = failing.length > 0 ? heads.filter(({ passes }) => passes[n]) : [];
    return passing.flatMap((head) => failing.map((base) => ({ base: base.text, head: head.text, value })));
  });
}
