// `old-tests-fail` for tests that were red in base, and turned green with no change of source.
import { type BasisKind, memoize } from '@test-receipt/receipt';
import { type Declaration, sliceText, type SourceRange } from '@test-receipt/source';
import { findUsedEdit } from '../../explain/changed-behaviour.ts';
import type { SourceChange } from '../../explain/source-change.ts';
import type { LocatedTest } from '../../matching/located-test.ts';
import type { Matching, TestPair } from '../../matching/matching.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { collectBrokenFiles } from '../../runs/gaps.ts';
import { hasBasis, type ReceiptSet } from '../../runs/receipt-set.ts';
import { collectUsedTerms, extractFeatures } from '../../text/features.ts';
import type { TestText } from '../../text/reading.ts';
import { describeEachTest } from '../reporting/tests.ts';
import { squeeze } from '../../text/squeeze.ts';

/** Test code and data that act on a test without its importing them. */
const ACTS_UNSEEN = new Set<BasisKind | undefined>(['setup', 'mock', 'snapshot', 'fixture']);

const URGENCY = 'Red in base and green now, though no source code changed.';

export function reportRedInBase(comparison: Comparison): RawFinding[] {
  const { base, head, tests, reading, source } = comparison;
  if (!hasBasis(base) || !hasBasis(head)) return [];
  if (changesSource(base, head)) return source ? reportRedBesideChange(source, comparison) : [];
  const affectsAll = reading.changed.some((path) =>
    ACTS_UNSEEN.has((head.basis.get(path) ?? base.basis.get(path))?.kind),
  );
  // Where nothing that a test uses changed, it is flaky, or its environment was mended.
  const mayBeEdited = ({ test: { file } }: LocatedTest): boolean =>
    affectsAll || (file === undefined ? reading.affected.size > 0 : reading.affected.has(file));

  const formerlyRed = [
    ...tests.pairs.filter((pair) => pair.base.test.status === 'failed').map((pair) => pair.head),
    ...listFormerlyUnloaded(tests),
  ];
  const green = formerlyRed.filter((each) => each.test.status === 'passed' && mayBeEdited(each));
  return describeTurnedGreen(green, URGENCY);
}

/** The tests of head whose file did not load in base. */
function listFormerlyUnloaded({ pairs, added }: Matching): LocatedTest[] {
  const wasBroken = ({ test: { file }, groupPair }: LocatedTest): boolean =>
    file !== undefined && groupPair.base !== undefined && collectBrokenFiles(groupPair.base).has(file);
  const notRun = pairs.filter(({ base }) => base.test.status === 'notRun' && wasBroken(base));
  return [...notRun.map((pair) => pair.head), ...added.filter(wasBroken)];
}

/** A comment, or an edit of code that a test does not use, is no reason for it to pass now. */
function reportRedBesideChange(source: SourceChange, { tests, reading }: Comparison): RawFinding[] {
  const readers = { base: memoizeSharedText(reading.base), head: memoizeSharedText(reading.head) };
  const isEdited = (old: Declaration, now: Declaration): boolean =>
    extractFeatures(old).fingerprint !== extractFeatures(now).fingerprint ||
    squeeze(sliceText(old.range)) !== squeeze(sliceText(now.range)) ||
    readers.base(old.range.file) !== readers.head(now.range.file);
  const isBent = ({ base: old, head: now }: TestPair): boolean => {
    if (old.test.status !== 'failed' || now.test.status !== 'passed') return false;
    if (!old.declaration || !now.declaration || !isEdited(old.declaration, now.declaration)) return false;
    const terms = new Set([...collectUsedTerms(old.declaration), ...collectUsedTerms(now.declaration)]);
    return !findUsedEdit(source, { base: old.test.file ?? '', head: now.test.file ?? '' }, terms);
  };
  // Any source that a file imports may have kept it from loading.
  const changedSource = source.files.flatMap(({ base, head }) => (head ?? base)?.path ?? []);
  const isMendedAlone = memoize((file: string): boolean => {
    const imported = source.head.collectImportedSource(file);
    return reading.changed.includes(file) && imported.size > 0 && !changedSource.some((path) => imported.has(path));
  });
  const green = [
    ...tests.pairs.filter(isBent).map((pair) => pair.head),
    ...listFormerlyUnloaded(tests).filter(({ test }) => test.status === 'passed' && isMendedAlone(test.file ?? '')),
  ];
  return describeTurnedGreen(
    green,
    'Red in base and green now, though no source code that it uses was seen to change.',
  );
}

/** Gives the text of a file without its tests: the imports, hooks and helpers that may act on any of them. */
function memoizeSharedText(side: TestText): (file: SourceRange['file']) => string {
  return memoize(({ path, text }: SourceRange['file']) => {
    const ranges = (side.findModel(path)?.declarations ?? []).map(({ range }) => range);
    const own = ranges.filter(({ file }) => file.path === path).sort((a, b) => a.start - b.start);
    const between = own.map(({ end }, n) => text.slice(end, own[n + 1]?.start));
    return squeeze([text.slice(0, own[0]?.start), ...between].join(''));
  });
}

function describeTurnedGreen(green: LocatedTest[], urgency: string): RawFinding[] {
  const findings = describeEachTest(
    green.map(({ test }) => test),
    () => 'turned green by an edit of test code alone',
  );
  return findings.map((finding) => ({ ...finding, urgency }));
}

/** A file that is code on one side and test code on the other has changed only its role. */
function changesSource(base: ReceiptSet, head: ReceiptSet): boolean {
  const differs = (own: ReceiptSet, other: ReceiptSet): boolean =>
    [...own.code].some(([path, digest]) => !other.basis.has(path) && other.code.get(path) !== digest);
  return differs(base, head) || differs(head, base);
}
