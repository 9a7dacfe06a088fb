// Pairs the tests that the text declares and no run reports: behind a condition, or in a file or shard that did not
// run.
import { groupBy, type Test } from '@test-receipt/receipt';
import { ANY_TEXT, type Declaration, findLine } from '@test-receipt/source';
import { createReachCheck } from '../runs/reach.ts';
import type { BothSides, ReceiptSet } from '../runs/receipt-set.ts';
import type { Reading, TestText } from '../text/reading.ts';
import type { LocatedTest } from './located-test.ts';
import { pairInPasses } from './match-tests.ts';
import type { Matching, TestPair } from './matching.ts';

export interface UnrunTests {
  /** Of the two tests of a pair, a run reports at most one. */
  pairs: TestPair[];
  /** Base's declared tests that no run reports, and that have no successor. */
  lost: LocatedTest[];
}

/** Pairs the unreported tests with what `matching` left, and changes nothing of that. */
export function matchUnrun(sides: BothSides, matching: Matching, reading: Reading): UnrunTests {
  const [bases, heads] = [matching.pairs.map(({ base }) => base), matching.pairs.map(({ head }) => head)];
  const files = [...new Set([...reading.affected, ...reading.changed.filter((file) => !reading.moved.has(file))])];
  const before = listUnrun(sides.base, reading.base, files, [...bases, ...matching.lost]);
  const after = listUnrun(sides.head, reading.head, files, [...heads, ...matching.added]);
  if (before.length + after.length === 0) return { pairs: [], lost: [] };

  // A declaration belongs to no project, so one test stands for all those of a declaration.
  const pickOnePerDeclaration = (all: LocatedTest[]): LocatedTest[] =>
    [...groupBy(all, ({ declaration }) => declaration)].flatMap(([declaration, [first]]) =>
      declaration?.titles.length && first ? { ...first, projectKey: '' } : [],
    );
  const kept = new Set(bases.map(({ declaration }) => declaration));
  const known = matching.pairs.map(({ base, head }) => ({
    base: { ...base, projectKey: '' },
    head: { ...head, projectKey: '' },
  }));
  const rest: Matching = {
    untouched: [],
    pairs: [...known],
    lost: [...before, ...pickOnePerDeclaration(matching.lost.filter(({ declaration }) => !kept.has(declaration)))],
    added: [...after, ...pickOnePerDeclaration(matching.added)],
  };
  pairInPasses(rest, sides);

  const unrun = new Set([...before, ...after]);
  const isInReach = createReachCheck(sides.base);
  return {
    pairs: rest.pairs.slice(known.length).filter(({ base, head }) => unrun.has(base) || unrun.has(head)),
    lost: rest.lost.filter((each) => unrun.has(each) && isInReach(each.test.file ?? '')),
  };
}

/**
 * Each unreported declaration stands as a skipped test. A file that no runner loaded counts as a helper unless its name
 * is that of a test.
 */
function listUnrun(side: ReceiptSet, text: TestText, files: string[], reported: LocatedTest[]): LocatedTest[] {
  const locate = ({ range }: Declaration): string => `${range.file.path}\0${range.start}`;
  const linked = new Set(reported.flatMap(({ declaration }) => (declaration ? locate(declaration) : [])));
  // A test that could not be linked may come from any declaration of its file.
  const unlinked = new Set(reported.filter((each) => !each.declaration?.titles.length).map(({ test }) => test.file));
  const mayDeclare = (file: string): boolean =>
    ['test', 'helper'].includes(side.basis.get(file)?.kind ?? '') && !unlinked.has(file);

  return files.filter(mayDeclare).flatMap((file) =>
    (text.findModel(file)?.declarations ?? [])
      .filter((declaration) => !linked.has(locate(declaration)))
      .map((declaration): LocatedTest => {
        const { titles, range } = declaration;
        const title = (titles[0] ?? []).map((part) => part.replaceAll(ANY_TEXT, '…'));
        const line = range.file.path === file ? findLine(range) : undefined;
        const test: Test = { title, file, line, status: 'skipped' };
        return { test, declaration, groupPair: {}, projectKey: '' };
      }),
  );
}
