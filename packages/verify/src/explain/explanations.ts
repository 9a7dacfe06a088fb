// Accounts for lost tests, rows and assertions by what the change did to the source. What it leaves out stays a hold.
import { groupBy, memoize } from '@test-receipt/receipt';
import { type Assertion, canFail, type Declaration, type Definition } from '@test-receipt/source';
import type { DeclarationPair } from '../assertions/declaration-pairs.ts';
import type { AssertionChange } from '../assertions/pairing-state.ts';
import { identifyClaim, isVacuous } from '../claims/claim.ts';
import type { AbsentTest } from '../matching/absent.ts';
import type { Matching } from '../matching/matching.ts';
import { isLive } from '../runs/test-status.ts';
import { createResultFinder, findEditBehindBound, type NewResult } from './changed-behaviour.ts';
import type { Removal } from './removals.ts';
import { createRemovalFinder, type OldTest } from './removed-features.ts';
import type { SourceChange } from './source-change.ts';

export type Explanation =
  | { kind: 'removal'; removal: Removal }
  | ({ kind: 'new-result'; old: Assertion } & NewResult)
  | { kind: 'small-move'; edited: Definition };

export type Explanations = Map<AbsentTest | AssertionChange, Explanation>;

interface Losses {
  tests: Matching;
  absent: AbsentTest[];
  declarationPairs: DeclarationPair[];
  assertionChanges: AssertionChange[];
}

/** The ways in which an assertion can go with its feature. One that is caught or out of reach was not removed. */
const LOSSES = new Set<AssertionChange['kind']>(['removed', 'row-dropped', 'weaker', 'rewritten']);

export function explainLosses(source: SourceChange | undefined, losses: Losses): Explanations {
  const explanations: Explanations = new Map();
  if (!source || source.files.length === 0) return explanations;
  const explainer = createExplainer(source, losses);

  for (const change of losses.assertionChanges.filter(({ kind }) => LOSSES.has(kind))) {
    const explanation = explainer.explainChange(change);
    if (explanation) explanations.set(change, explanation);
  }
  const gone = losses.absent.filter(({ cause, test }) => cause !== 'not-run' && isLive(test));
  for (const [declaration, tests] of groupBy(gone, (each) => each.declaration)) {
    const [{ cause, test }] = tests;
    if (!declaration?.titles.length || test.file === undefined) continue;
    const old = { declaration, file: test.file };
    const found = cause === 'row' ? explainer.explainRows(old, tests) : [explainer.explainTest(old)];
    for (const [n, each] of tests.entries()) {
      const explanation = found[n % found.length];
      if (explanation) explanations.set(each, explanation);
    }
  }
  return explanations;
}

function createExplainer(source: SourceChange, { tests, declarationPairs, assertionChanges }: Losses) {
  const reduced = assertionChanges.filter(({ kind }) => kind === 'removed' || kind === 'row-dropped');
  const removals = createRemovalFinder(source, {
    all: declarationPairs,
    reduced: new Set(reduced.map(({ declarationPair }) => declarationPair)),
  });
  const findResult = createResultFinder(source, tests);
  const getKeptClaims = memoize(() => collectClaims(tests));
  // A row that moved to another table may have been paired with its new result there.
  const reported = new Set(assertionChanges.flatMap(({ kind, base }) => (kind === 'changed' ? [] : base)));

  function explainAssertion(test: OldTest, old: Assertion): Explanation | undefined {
    const removal = removals.findTested(test, old);
    if (removal) return { kind: 'removal', removal };
    const result = findResult(test, old);
    return result && { kind: 'new-result', old, ...result };
  }

  /** Each assertion must be accounted for, or still be made somewhere. The first one explained stands for all. */
  function explainAll(test: OldTest, assertions: Assertion[]): Explanation | undefined {
    const found = assertions.map((each) => explainAssertion(test, each));
    const isCovered = assertions.every((each, n) => found[n] ?? getKeptClaims().has(identifyClaim(each)));
    return isCovered ? found.find((each) => each !== undefined) : undefined;
  }

  return {
    explainChange(change: AssertionChange): Explanation | undefined {
      const { base: declaration, pairs } = change.declarationPair;
      const edited = change.kind === 'weaker' ? findEditBehindBound(source, change) : undefined;
      if (edited) return { kind: 'small-move', edited };
      const found = explainAssertion({ declaration, file: pairs[0]?.base.test.file ?? '' }, change.base);
      // What took the place of an assertion is worth showing, even if its old subject went.
      return change.kind === 'rewritten' && found?.kind === 'removal' ? undefined : found;
    },

    explainTest(test: OldTest): Explanation | undefined {
      const checks = listChecks(test.declaration);
      const removal = removals.findByTitle(test) ?? (checks.length === 0 ? removals.findTested(test) : undefined);
      return removal ? { kind: 'removal', removal } : explainAll(test, checks);
    },

    /** A run does not tell which row a test came from, so the rows that the text lost must all be explained. */
    explainRows(test: OldTest, gone: AbsentTest[]): (Explanation | undefined)[] {
      const heads = declarationPairs.find(({ base }) => base === test.declaration)?.heads ?? [];
      const kept = new Set([...heads].flatMap(({ assertions }) => assertions.map(identifyClaim)));
      const lost = listChecks(test.declaration).filter((each) => !kept.has(identifyClaim(each)) && !reported.has(each));
      const rows = [...groupBy(lost, ({ row }) => row).values()].map((row) => explainAll(test, row));
      const perProject = gone.length / new Set(gone.map(({ projectKey }) => projectKey)).size;
      return rows.length < perProject || rows.includes(undefined) ? [] : rows;
    },
  };
}

function listChecks({ assertions }: Declaration): Assertion[] {
  return assertions.filter((each) => !each.isSetup && !each.isIncidental && canFail(each) && !isVacuous(each));
}

function collectClaims({ pairs, added }: Matching): Set<string> {
  const passed = [...pairs.map(({ head }) => head), ...added].filter(({ test }) => test.status === 'passed');
  const declarations = new Set(passed.flatMap(({ declaration }) => declaration ?? []));
  return new Set([...declarations].flatMap(({ assertions }) => assertions.filter(canFail).map(identifyClaim)));
}
