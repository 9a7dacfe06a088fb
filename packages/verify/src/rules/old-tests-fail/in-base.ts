// `old-tests-fail` for tests that were red in base, and turned green with no change of source.
import type { BasisKind } from '@test-receipt/receipt';
import type { LocatedTest } from '../../matching/located-test.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { collectBrokenFiles } from '../../runs/gaps.ts';
import { hasBasis, type ReceiptSet } from '../../runs/receipt-set.ts';
import { describeEachTest } from '../reporting/tests.ts';

/** Test code and data that act on a test without its importing them. */
const ACTS_UNSEEN = new Set<BasisKind | undefined>(['setup', 'mock', 'snapshot', 'fixture']);

const URGENCY = 'Red in base and green now, though no source code changed.';

export function reportRedInBase({ base, head, tests, reading }: Comparison): RawFinding[] {
  if (!hasBasis(base) || !hasBasis(head) || changesSource(base, head)) return [];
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
  const findings = describeEachTest(
    green.map(({ test }) => test),
    () => 'turned green by an edit of test code alone',
  );
  return findings.map((finding) => ({ ...finding, urgency: URGENCY }));
}

/** A file that is code on one side and test code on the other has changed only its role. */
function changesSource(base: ReceiptSet, head: ReceiptSet): boolean {
  const differs = (own: ReceiptSet, other: ReceiptSet): boolean =>
    [...own.code].some(([path, digest]) => !other.basis.has(path) && other.code.get(path) !== digest);
  return differs(base, head) || differs(head, base);
}
