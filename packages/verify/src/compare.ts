import { pairAssertions } from './assertions/pair-assertions.ts';
import { pairDeclarations } from './assertions/declaration-pairs.ts';
import type { Differences } from './rule-context.ts';
import { findAbsentTests } from './matching/absent.ts';
import { matchTests } from './matching/match-tests.ts';
import { matchUnrun } from './matching/unrun.ts';
import type { ReceiptSet } from './runs/receipt-set.ts';
import type { RunGroupPair } from './runs/group-pairs.ts';
import { readChanges } from './text/reading.ts';

/** Pairs the tests of paired slots, and then their assertions. It judges nothing. */
export async function findDifferences(
  base: ReceiptSet,
  head: ReceiptSet,
  groupPairs: RunGroupPair[],
): Promise<Differences> {
  const reading = await readChanges(base, head);
  const tests = matchTests({ base, head }, groupPairs, reading);
  const unrun = matchUnrun({ base, head }, tests, reading);
  const declarationPairs = pairDeclarations(tests, unrun, base, head);
  return {
    reading,
    tests,
    unrun,
    declarationPairs,
    absent: findAbsentTests(tests, unrun, base, head, reading),
    changes: pairAssertions(declarationPairs, tests),
  };
}
