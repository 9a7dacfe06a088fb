import type { Comparison, RawFinding, RuleContext } from '../rule-context.ts';
import type { ReceiptSet } from '../runs/receipt-set.ts';
import { hasPickedNothing } from '../runs/subset.ts';
import { formatCount, formatRunGroup } from '../wording.ts';
import { findEmptyRuns } from './reporting/empty-runs.ts';

const MAX_NAMED_FILES = 10;

export function* zeroExecuted(context: RuleContext): Iterable<RawFinding> {
  for (const { runGroup, level, circumstances } of findEmptyRuns(context)) {
    if (runGroup.tests.length === 0) continue;
    const found = formatCount(runGroup.tests.length, 'test');
    yield { level, message: `${formatRunGroup(runGroup)} found ${found} and ran none${circumstances}` };
  }
}

/** A command that picks its own tests may rightly pick none, but not for a change of code. */
export function* reportEmptySubset(comparison: Comparison): Iterable<RawFinding> {
  if (!hasPickedNothing(comparison)) return;
  const [before, after] = [collectDigests(comparison.base), collectDigests(comparison.head)];
  const changed = [...new Set([...before.keys(), ...after.keys()])]
    .filter((file) => before.get(file) !== after.get(file))
    .sort();
  if (changed.length === 0) return;
  yield {
    level: 'review',
    message: `The command ran no test that could be recorded, although ${formatCount(changed.length, 'file')} of code changed`,
    advice: 'Run the tests that cover these files, or accept this if there are none.',
    details: changed.slice(0, MAX_NAMED_FILES),
  };
}

/** By path: source, tests, their config, and lockfiles, which are those parts of the environment that name a file. */
function collectDigests({ code, basis, intact }: ReceiptSet): Map<string, string> {
  const parts = intact.flatMap(({ receipt }) => Object.entries(receipt.environment.parts));
  const ofTests = [...basis.values()].map(({ path, digest }): [string, string] => [path, digest]);
  return new Map([...code, ...ofTests, ...parts.filter(([name]) => name.includes('.'))]);
}
