import { buildNameKey, concat, groupBy, type Test } from '@test-receipt/receipt';
import { findLine } from '@test-receipt/source';
import type { RunGroupPair } from '../runs/group-pairs.ts';
import { type BothSides, isUnchanged } from '../runs/receipt-set.ts';
import { extractFeatures } from '../text/features.ts';
import { createLinker } from '../text/linking.ts';
import type { Reading, TestText } from '../text/reading.ts';
import type { LocatedTest } from './located-test.ts';
import { type Matching, pairBy } from './matching.ts';
import { pairByOverlap, pairBySimilarity, pairInPlace, pairMerged, pairParents, pairRows } from './successors.ts';
import { pairUnstableNames } from './unstable-names.ts';
import { siftUntouched } from './untouched.ts';

/** Finds the successor in head of each test of base. */
export function matchTests(sides: BothSides, groupPairs: RunGroupPair[], reading: Reading): Matching {
  const sifted = groupPairs.map((groupPair) => ({
    groupPair,
    ...siftUntouched(groupPair.base?.tests ?? [], groupPair.head?.tests ?? [], reading.affected),
  }));
  const locateSide = (side: 'base' | 'head'): LocatedTest[] => {
    const located = concat(sifted.map((each, n) => locateTests(each[side], each.groupPair, n)));
    linkToText(located, reading[side], reading.affected);
    return located;
  };

  const matching: Matching = {
    untouched: concat(sifted.map(({ untouched }) => untouched)),
    pairs: [],
    lost: locateSide('base'),
    added: locateSide('head'),
  };
  pairInPasses(matching, sides);
  return matching;
}

/**
 * Each pass sees only what the earlier ones left. They go from the surest likeness to the least sure, so that a guess
 * never takes a test that has a better predecessor: first the name, then the body, then what is left of both.
 */
export function pairInPasses(matching: Matching, sides: BothSides): void {
  pairByName(matching, sides);
  pairMovedAndRenamed(matching, sides);
  pairEdited(matching);
}

function pairByName(matching: Matching, sides: BothSides): void {
  const identify = ({ projectKey, test }: LocatedTest): string => `${projectKey}\0${buildNameKey(test)}`;

  // Of several tests with one title, the body tells which is which, or else how each ended.
  pairBy(matching, (each) => `${identify(each)}\0${getFingerprint(each)}\0${each.test.status}`);
  pairBy(matching, (each) => `${identify(each)}\0${getFingerprint(each)}`);
  pairBy(matching, identify);

  // The test moved to another run, or to another project.
  pairBy(matching, ({ test }) => buildNameKey(test));
  pairBy(matching, (each) => `${each.test.file}\0${joinTitle(each)}`);

  pairUnstableNames(matching, sides);
}

function pairMovedAndRenamed(matching: Matching, sides: BothSides): void {
  // The whole file moved, and kept its content.
  pairBy(matching, (each, side) => {
    const content = sides[side].basis.get(each.test.file ?? '')?.digest ?? each.test.file;
    return `${each.projectKey}\0${content}\0${joinTitle(each)}`;
  });

  // The body is the same: under the same last title, under any title, or in any project.
  pairBy(matching, (each) => identifyBody(each, each.projectKey, each.test.title.at(-1)));
  pairBy(matching, (each) => identifyBody(each, each.projectKey));
  pairBy(matching, (each) => identifyBody(each));

  // The title is the same, in another file. Many files may have that title, so this comes after the body.
  pairBy(matching, (each) => `${each.projectKey}\0${joinTitle(each)}`);

  // In a file that did not change, a title that did is generated.
  pairBy(matching, ({ projectKey, test }) =>
    isUnchanged(test.file, sides.base, sides.head) ? `${projectKey}\0${test.file}\0${test.line}` : undefined,
  );
}

/** What a test checks says more than its title, so overlap and merging come before titles that are only alike. */
function pairEdited(matching: Matching): void {
  pairRows(matching);
  pairByOverlap(matching);
  pairMerged(matching);
  // The group around the test was renamed.
  pairBy(matching, ({ projectKey, test }) => `${projectKey}\0${test.file}\0${test.title.at(-1)}`);
  pairBySimilarity(matching);
  pairInPlace(matching);
  // A parent follows its subtests, so they must have been paired.
  pairParents(matching);
}

function joinTitle({ test }: LocatedTest): string {
  return test.title.join('\0');
}

/** Empty for a test that does nothing, or whose text is not known. */
function getFingerprint({ declaration }: LocatedTest): string {
  return declaration ? extractFeatures(declaration).fingerprint : '';
}

function identifyBody(located: LocatedTest, ...more: (string | undefined)[]): string | undefined {
  const fingerprint = getFingerprint(located);
  return fingerprint ? [fingerprint, ...more].join('\0') : undefined;
}

function locateTests(tests: Test[], groupPair: RunGroupPair, pairNumber: number): LocatedTest[] {
  return tests.map((test) => ({ test, groupPair, projectKey: `${pairNumber}\0${test.project ?? ''}` }));
}

/** Gives each test of an affected file its declaration. */
function linkToText(all: LocatedTest[], text: TestText, affected: Set<string>): void {
  const wanted = all.filter(({ test }) => affected.has(test.file ?? ''));
  for (const group of groupBy(wanted, ({ projectKey, test }) => `${projectKey}\0${test.file}`).values()) {
    const model = text.findModel(group[0].test.file);
    const link = model && createLinker(model);
    if (!link) continue;
    for (const located of group) {
      const { range } = (located.declaration = link(located.test));
      // Not every runner tells where a test is.
      if (!located.test.line && range.end > 0 && range.file.path === located.test.file)
        located.test = { ...located.test, line: findLine(range) };
    }
  }
}
