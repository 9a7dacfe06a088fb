import type { AggregatedResult, Config, Test, TestCaseResult, TestResult } from '@jest/reporters';
import { hasFailures } from '@test-receipt/receipt';
import { formatThrown, type RunReport } from '@test-receipt/record';
import { watchCircus } from './internals.ts';
import { addFile, testOf } from './results.ts';
import { setupFilesOf } from './settings.ts';

export interface Listener {
  fileStarted(file: Test): void;
  testEnded(file: Test, result: TestCaseResult): void;
  fileEnded(file: Test, result: TestResult): void;
  runEnded(results: AggregatedResult): void;
  exiting(): void;
}

export function listenerFor(report: RunReport, global: Config.GlobalConfig): Listener {
  const contexts = new Set<Test['context']>();
  /** The results so far of the files under way, which are all there is if the process exits in a test. */
  const underWay = new Map<string, [Test, TestCaseResult][]>();
  let end: AggregatedResult | undefined;

  return {
    fileStarted(file) {
      report.files.push(file.path);
      underWay.set(file.path, []);
      if (contexts.has(file.context)) return;
      contexts.add(file.context);
      report.setupFiles.push(...setupFilesOf(file.context.config));
      watchCircus(file);
    },
    testEnded: (file, result) => void underWay.get(file.path)?.push([file, result]),
    fileEnded(file, result) {
      underWay.delete(file.path);
      report.files.push(file.path);
      addFile(report, global, file, result);
    },
    // With --bail this comes more than once.
    runEnded(results) {
      end = results;
      report.completed = true;
    },
    exiting() {
      for (const [file, result] of [...underWay.values()].flat()) report.tests.push(testOf(file, result));
      if (!end) return;
      const { snapshot, runExecError, testResults, numTotalTestSuites } = end;
      if (global.bail && testResults.length < numTotalTestSuites) {
        report.bailed = true;
        report.filters.push('--bail');
      }
      if (snapshot.updated > 0) report.disabledChecks.push('snapshots were overwritten by the run');
      if (runExecError) report.errors.push({ kind: 'other', message: formatThrown(runExecError) });
      if (report.exitCode && snapshot.failure && !hasFailures(report)) {
        report.errors.push({ kind: 'other', message: 'Snapshots are obsolete: no test uses them.' });
      }
    },
  };
}
