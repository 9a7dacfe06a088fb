// Compares the test files that no recorded runner ran: those of another runner, of a type checker, of another job.
import { posix } from 'node:path';
import type { Assertion, Declaration, Step, TestFileModel } from '@test-receipt/source';
import { getCalleeName, splitChain } from '@test-receipt/source';
import { identifyClaim, isVacuous } from '../claims/claim.ts';
import type { Matching } from '../matching/matching.ts';
import type { UnrunTests } from '../matching/unrun.ts';
import { type BothSides, hasBasis, listTests } from '../runs/receipt-set.ts';
import { collectComputedKeys } from '../text/features.ts';
import type { Reading } from '../text/reading.ts';
import { pairAssertions } from './pair-assertions.ts';
import type { AssertionChange } from './pairing-state.ts';

export interface UnrunFile {
  path: string;
  /** False where the text of a side is missing, or in a language that is not read. */
  isRead: boolean;
  /** What became of its assertions, but for those of tests that are gone whole. */
  changes: AssertionChange[];
  /** What head lacks of the checks that are not paired: those of Cypress, and those that seem to be about constants. */
  lostChecks: (Assertion | Step)[];
}

/** Files of a test folder that are tests for another tool, whatever they hold. */
const OF_ANOTHER_TOOL = /\.(cy|tst|e2e|stories)\.\w+$|(^|\/)(cypress|types|typings?|type-tests)\//;

export function compareUnrunFiles(sides: BothSides, reading: Reading, tests: Matching, unrun: UnrunTests): UnrunFile[] {
  const { base, head } = sides;
  // A report that names no files may have run any of them.
  if (!hasBasis(base) || !hasBasis(head) || listTests(base).some(({ file }) => file === undefined)) return [];

  const paths = [...new Set([...reading.changed, ...reading.affected])].filter((path) => isUnrun(path, sides, reading));
  const inNewFiles = paths.flatMap((path) => (base.basis.has(path) ? [] : listParts(reading.head.findModel(path))));
  const removed = new Set(unrun.lost.map(({ declaration }) => declaration));

  return paths.flatMap((path): UnrunFile[] => {
    const [old, now] = [reading.base.findModel(path), reading.head.findModel(path)];
    const isGone = !head.basis.has(path);
    // `test-removed` has the tests of a file that is gone.
    if (!base.basis.has(path) || (isGone && old?.declarations.length !== 0)) return [];
    if (!old || (!now && !isGone)) return [{ path, isRead: false, changes: [], lostChecks: [] }];

    const moved = unrun.pairs.flatMap((pair) => (pair.base.test.file === path ? (pair.head.declaration ?? []) : []));
    const heads = [...new Set([...listParts(now), ...moved, ...inNewFiles])];
    const kept = listParts(old).filter((each) => !removed.has(each) && !each.isSkipped);
    // Without a run, the file is compared as one test. So an assertion may move anywhere within it.
    const whole: Declaration = { ...old.rest, assertions: kept.flatMap(({ assertions }): Assertion[] => assertions) };
    const changes = pairAssertions(
      [{ base: whole, heads: new Set(heads), pairs: [], tests: [], hasLostRows: false }],
      tests,
    );

    const isLost = ({ term }: Step): boolean => !heads.some((each) => collectComputedKeys(each).has(term.key));
    const lostCommands = kept.flatMap(({ steps }) => steps).filter((step) => assertsInCypress(step) && isLost(step));
    const claims = new Set(heads.flatMap(({ assertions }) => assertions.map(identifyClaim)));
    const unpaired = changes.length > 0 ? [] : whole.assertions.filter(isVacuous);
    const lostConstants = unpaired.filter((each) => !claims.has(identifyClaim(each)));
    return [{ path, isRead: true, changes, lostChecks: [...lostCommands, ...lostConstants] }];
  });
}

function listParts(model: TestFileModel | undefined): Declaration[] {
  return model ? [...model.declarations, model.rest] : [];
}

function assertsInCypress({ term }: Step): boolean {
  const names = splitChain(term).map(({ name }) => name);
  return names[0] === 'cy' && (names.includes('should') || getCalleeName(term) === 'contains');
}

/** A file in a test folder that asserts nothing, or that a recorded test names, may be a script that the tests start. */
function isUnrun(path: string, { base, head }: BothSides, reading: Reading): boolean {
  const hasRun = (file: string): boolean => base.collected.has(file) || head.collected.has(file);
  const kind = (head.basis.get(path) ?? base.basis.get(path))?.kind;
  if (hasRun(path) || reading.moved.has(path) || reading.reached.get(path)?.some(hasRun)) return false;
  if (kind !== 'helper') return kind === 'test';

  const asserts = listParts(reading.base.findModel(path) ?? reading.head.findModel(path)).some(
    ({ assertions }) => assertions.length > 0,
  );
  const name = posix.basename(path).replace(/\.\w+$/, '');
  const isNamed = (file: string): boolean => head.readText(file)?.includes(name) ?? false;
  return (asserts || OF_ANOTHER_TOOL.test(path)) && ![...head.collected].some(isNamed);
}
