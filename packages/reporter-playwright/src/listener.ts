import type { FullConfig, FullResult, Suite, TestError } from '@playwright/test/reporter';
import { checkRunnerVersion, describeNotRun, NOT_RUN, type NotRun, type Recording } from '@test-receipt/record';
import { hasOnly } from './internals.ts';
import { toTest, formatError } from './results.ts';
import { readRunSettings } from './settings.ts';
import { listDisabledSnapshotChecks } from './snapshots.ts';
import { OLDEST_VERSION } from './version.ts';

export interface Listener {
  /** Called before sharding, and again with the tests that are to run. */
  onCollected(config: FullConfig, suite: Suite): void;
  onError(error: TestError): void;
  onRunEnd(result: FullResult): void;
}

export function createListener(recording: Recording, isListing: boolean): Listener {
  const { report } = recording;
  let run: { config: FullConfig; suite: Suite } | undefined;
  if (isListing) report.disabledChecks.push('the tests were only listed (--list)');

  // Results are read at exit, since a global teardown can end the process before Playwright reports the run's end.
  recording.beforeExit(() => {
    if (!run) return;
    const { config, suite } = run;
    const tests = suite.allTests();
    const failures = tests.filter((test) => test.outcome() === 'unexpected').length;
    const explainNotRun = (): NotRun => {
      if (isListing) return describeNotRun('listing', 'it was only listed');
      const hasBailed = config.maxFailures > 0 && failures >= config.maxFailures;
      if (hasBailed) return describeNotRun('bail', 'left out by --max-failures');
      if (failures === 0) return NOT_RUN.cutOff;
      return describeNotRun('failure', 'a hook, a dependency or an earlier test of its group failed');
    };
    report.tests = tests.map((test) => toTest(test, explainNotRun()));
    for (const mode of new Set(tests.flatMap((test) => listDisabledSnapshotChecks(test, config))))
      report.disabledChecks.push(mode);
  });

  return {
    onCollected(config, suite) {
      report.version = config.version;
      const tooOld = checkRunnerVersion('Playwright', config.version, OLDEST_VERSION);
      if (tooOld) return recording.refuse(tooOld);
      run = { config, suite };
      Object.assign(report, readRunSettings(config, report.args));
      const files = suite.suites.flatMap((project) => project.suites);
      report.focused.push(...files.filter(hasOnly).flatMap(({ location }) => location?.file ?? []));
    },
    onError(error) {
      const file = error.location?.file;
      const tests = run?.suite.allTests() ?? [];
      const isLoad = tests.length === 0 && file !== undefined && !report.setupFiles.includes(file);
      const hasRun = tests.length > 0 && tests.every(({ results }) => results.length > 0);
      report.errors.push({ kind: isLoad ? 'load' : hasRun ? 'teardown' : 'other', message: formatError(error), file });
      // The place of a load error may also be in code that a test file imports.
      if (isLoad && /\.(spec|test)\.\w+$/.test(file)) report.files.push(file);
    },
    onRunEnd({ status }) {
      report.completed = status === 'passed' || status === 'failed';
    },
  };
}
