import { pairDeclarations } from './assertions/declaration-pairs.ts';
import { pairAssertions } from './assertions/pair-assertions.ts';
import { findStepChanges } from './assertions/steps.ts';
import { compareUnrunFiles } from './assertions/unrun-files.ts';
import type { Change } from './change.ts';
import { explainLosses } from './explain/explanations.ts';
import { collectRenaming } from './explain/renames.ts';
import { openSourceChange } from './explain/source-change.ts';
import { findAbsentTests } from './matching/absent.ts';
import { matchTests } from './matching/match-tests.ts';
import { matchUnrun } from './matching/unrun.ts';
import type { Differences } from './rule-context.ts';
import type { RunGroupPair } from './runs/group-pairs.ts';
import type { ReceiptSet } from './runs/receipt-set.ts';
import { readChanges } from './text/reading.ts';

/** Pairs the tests of paired run groups, and then their assertions and steps. It judges nothing. */
export async function findDifferences(
  base: ReceiptSet,
  head: ReceiptSet,
  groupPairs: RunGroupPair[],
  change?: Change,
): Promise<Differences> {
  const source = change && (await openSourceChange(change, { base, head }));
  const reading = await readChanges(base, head, source && collectRenaming(source));
  const tests = matchTests({ base, head }, groupPairs, reading);
  const unrun = matchUnrun({ base, head }, tests, reading);
  const declarationPairs = pairDeclarations(tests, unrun, base, head);
  const absent = findAbsentTests(tests, unrun, base, head, reading);
  const assertionChanges = pairAssertions(declarationPairs, tests);
  const stepChanges = findStepChanges(declarationPairs, assertionChanges, tests);
  const unrunFiles = compareUnrunFiles({ base, head }, reading, tests, unrun);
  const explanations = explainLosses(source, { tests, absent, declarationPairs, assertionChanges });
  return {
    source,
    explanations,
    reading,
    tests,
    unrun,
    absent,
    declarationPairs,
    assertionChanges,
    stepChanges,
    unrunFiles,
  };
}
