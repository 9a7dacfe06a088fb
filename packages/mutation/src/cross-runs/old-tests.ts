import { groupBy, buildNameKey } from '@test-receipt/receipt';
import type { ChangedTests, OldTestsOnHead } from '@test-receipt/verify';
import type { ClassifiedChange } from '../change/classify.ts';
import type { CrossRun } from '../run/request.ts';
import type { RunResult } from '../run/result.ts';

/** Base's version of the edited tests, on head's source. A test that was not green on base has nothing to say. */
export function planOldTestsOnHead(
  { edited }: ChangedTests,
  change: ClassifiedChange,
): CrossRun<OldTestsOnHead> | undefined {
  const pairs = edited.filter(({ base }) => base.status === 'passed');
  if (pairs.length === 0) return undefined;

  const report = ({ status, tests, errors }: RunResult): OldTestsOnHead => {
    const byName = groupBy(tests, buildNameKey);
    return {
      tests: pairs.map(({ base, head }) => {
        const namesakes = byName.get(buildNameKey(base)) ?? [];
        const failed = namesakes.find((test) => test.status === 'failed');
        return { head, old: failed ?? namesakes.find((test) => test.status === 'passed') };
      }),
      status: status === 'passed' || status === 'timeout' ? status : 'failed',
      error: errors[0]?.message,
    };
  };
  return {
    title: "Base's version of the edited tests",
    files: change.baseTests,
    bail: false,
    keepsSource: true,
    isSettledBy: (result) => report(result).tests.every(({ old }) => old),
    report,
  };
}
