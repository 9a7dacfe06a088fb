// `old-tests-fail` for tests that were red in base, and turned green with no change of source.
import type { BasisKind } from '@test-receipt/receipt';
import { findUsedEdit } from '../../explain/changed-behaviour.ts';
import type { SourceChange } from '../../explain/source-change.ts';
import type { LocatedTest } from '../../matching/located-test.ts';
import type { Matching, TestPair } from '../../matching/matching.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { collectBrokenFiles } from '../../runs/gaps.ts';
import { hasBasis, type ReceiptSet } from '../../runs/receipt-set.ts';
import { collectUsedTerms, extractFeatures } from '../../text/features.ts';
import { describeEachTest } from '../reporting/tests.ts';

/** Test code and data that act on a test without its importing them. */
const ACTS_UNSEEN = new Set<BasisKind | undefined>(['setup', 'mock', 'snapshot', 'fixture']);

const URGENCY = 'Red in base and green now, though no source code changed.';

export function reportRedInBase({ base, head, tests, reading, source }: Comparison): RawFinding[] {
  if (!hasBasis(base) || !hasBasis(head)) return [];
  if (changesSource(base, head)) return source ? reportRedBesideChange(source, tests) : [];
  const affectsAll = reading.changed.some((path) =>
    ACTS_UNSEEN.has((head.basis.get(path) ?? base.basis.get(path))?.kind),
  );
  // Where nothing that a test uses changed, it is flaky, or its environment was mended.
  const mayBeEdited = ({ test: { file } }: LocatedTest): boolean =>
    affectsAll || (file === undefined ? reading.affected.size > 0 : reading.affected.has(file));

  const wasBroken = ({ test: { file }, groupPair }: LocatedTest): boolean =>
    file !== undefined && groupPair.base !== undefined && collectBrokenFiles(groupPair.base).has(file);
  const wasRed = (old: LocatedTest): boolean =>
    old.test.status === 'failed' || (old.test.status === 'notRun' && wasBroken(old));

  const formerlyRed = [
    ...tests.pairs.filter((pair) => wasRed(pair.base)).map((pair) => pair.head),
    ...tests.added.filter(wasBroken),
  ];
  const green = formerlyRed.filter((each) => each.test.status === 'passed' && mayBeEdited(each));
  return describeTurnedGreen(green, URGENCY);
}

/** A comment, or an edit of code that a test does not use, is no reason for it to pass now. */
function reportRedBesideChange(source: SourceChange, { pairs }: Matching): RawFinding[] {
  const isBent = ({ base: old, head: now }: TestPair): boolean => {
    if (old.test.status !== 'failed' || now.test.status !== 'passed') return false;
    if (!old.declaration || !now.declaration) return false;
    if (extractFeatures(old.declaration).fingerprint === extractFeatures(now.declaration).fingerprint) return false;
    const terms = new Set([...collectUsedTerms(old.declaration), ...collectUsedTerms(now.declaration)]);
    return !findUsedEdit(source, { base: old.test.file ?? '', head: now.test.file ?? '' }, terms);
  };
  const green = pairs.filter(isBent).map((pair) => pair.head);
  return describeTurnedGreen(
    green,
    'Red in base and green now, though no source code that it uses was seen to change.',
  );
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
