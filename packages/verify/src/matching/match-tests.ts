import { concat, groupBy, buildNameKey, type Test } from '@test-receipt/receipt';
import { findLine } from '@test-receipt/source';
import { isUnchanged, type ReceiptSet } from '../runs/receipt-set.ts';
import type { RunGroupPair } from '../runs/group-pairs.ts';
import { extractFeatures } from '../text/features.ts';
import { createLinker } from '../text/linking.ts';
import type { Reading, TestText } from '../text/reading.ts';
import { type Matching, pairBy, type LocatedTest } from './matching.ts';
import { pairMerged } from './merged.ts';
import { pairBySimilarity, pairByOverlap, pairParents, pairRows } from './successors.ts';
import { pairUnstableNames } from './unstable-names.ts';
import { siftUntouched } from './untouched.ts';

/** Pairs tests by identity, then by body, then as successors. Each step looks only at what the earlier ones left. */
export function matchTests(
  sides: { base: ReceiptSet; head: ReceiptSet },
  groupPairs: RunGroupPair[],
  reading: Reading,
): Matching {
  const sifted = groupPairs.map(({ base, head }) =>
    siftUntouched(base?.tests ?? [], head?.tests ?? [], reading.affected),
  );
  const [lost, added] = (['base', 'head'] as const).map((side) => {
    const located = concat(groupPairs.map((pair, n) => locateTests(sifted[n]![side], pair, n)));
    linkToText(located, reading[side], reading.affected);
    return located;
  }) as [LocatedTest[], LocatedTest[]];
  const matching: Matching = { untouched: concat(sifted.map(({ untouched }) => untouched)), pairs: [], lost, added };
  pairInPasses(matching, sides);
  return matching;
}

export function pairInPasses(matching: Matching, sides: { base: ReceiptSet; head: ReceiptSet }): void {
  const joinTitle = ({ test }: LocatedTest): string => test.title.join('\0');
  const getFingerprint = ({ declaration }: LocatedTest): string | undefined =>
    (declaration && extractFeatures(declaration).fingerprint) || undefined;
  const keyByBody = (located: LocatedTest, ...more: unknown[]): string | undefined =>
    getFingerprint(located) && [getFingerprint(located), ...more].join('\0');

  // Of several tests with one title, the body tells which is which, or else how each ended.
  pairBy(
    matching,
    (each) => `${each.projectKey}\0${buildNameKey(each.test)}\0${getFingerprint(each) ?? ''}\0${each.test.status}`,
  );
  pairBy(matching, (each) => `${each.projectKey}\0${buildNameKey(each.test)}\0${getFingerprint(each) ?? ''}`);
  pairBy(matching, (each) => `${each.projectKey}\0${buildNameKey(each.test)}`);
  // Moved to another run or project.
  pairBy(matching, (each) => buildNameKey(each.test));
  pairBy(matching, (each) => `${each.test.file}\0${joinTitle(each)}`);
  pairUnstableNames(matching, sides);
  // Moved to another file, or renamed.
  pairBy(
    matching,
    (each, side) =>
      `${each.projectKey}\0${sides[side].basis.get(each.test.file ?? '')?.digest ?? each.test.file}\0${joinTitle(each)}`,
  );
  pairBy(matching, (each) => keyByBody(each, each.projectKey, each.test.title.at(-1)));
  pairBy(matching, (each) => keyByBody(each, each.projectKey));
  pairBy(matching, (each) => keyByBody(each));
  pairBy(matching, (each) => `${each.projectKey}\0${joinTitle(each)}`);
  // In a file that did not change, a title that did is generated.
  pairBy(matching, ({ projectKey, test }) =>
    isUnchanged(test.file, sides.base, sides.head) ? `${projectKey}\0${test.file}\0${test.line}` : undefined,
  );

  pairRows(matching);
  pairByOverlap(matching);
  pairMerged(matching);
  pairBy(matching, ({ projectKey, test }) => `${projectKey}\0${test.file}\0${test.title.at(-1)}`);
  pairBySimilarity(matching);
  pairParents(matching);
}

function locateTests(tests: Test[], groupPair: RunGroupPair, pairNumber: number): LocatedTest[] {
  return tests.map((test) => ({ test, groupPair, projectKey: `${pairNumber}\0${test.project ?? ''}` }));
}

/** Gives each test of an affected file its declaration. */
function linkToText(all: LocatedTest[], text: TestText, affected: Set<string>): void {
  const wanted = all.filter(({ test }) => affected.has(test.file ?? ''));
  for (const group of groupBy(wanted, ({ projectKey, test }) => `${projectKey}\0${test.file}`).values()) {
    const outline = text.outline(group[0]!.test.file);
    const link = outline && createLinker(outline);
    if (!link) continue;
    for (const located of group) {
      const { range } = (located.declaration = link(located.test));
      // Not every runner tells where a test is.
      if (!located.test.line && range.end > 0 && range.file.path === located.test.file)
        located.test = { ...located.test, line: findLine(range) };
    }
  }
}
