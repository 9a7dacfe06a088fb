import type { AggregatedResult, Config, Test, TestCaseResult, TestResult } from '@jest/reporters';
import { hasFailures } from '@test-receipt/receipt';
import { formatThrown, type RunReport } from '@test-receipt/record';
import { watchCircus } from './internals.ts';
import { addFile, toTest } from './results.ts';
import { listSetupFiles } from './settings.ts';

export interface Listener {
  onFileStart(file: Test): void;
  onTestEnd(file: Test, result: TestCaseResult): void;
  onFileEnd(file: Test, result: TestResult): void;
  onRunEnd(results: AggregatedResult): void;
  onExit(): void;
}

export function createListener(report: RunReport, global: Config.GlobalConfig): Listener {
  const contexts = new Set<Test['context']>();
  /** The results so far of the files under way, which are all there is if the process exits in a test. */
  const underWay = new Map<string, [Test, TestCaseResult][]>();
  let end: AggregatedResult | undefined;

  return {
    onFileStart(file) {
      report.files.push(file.path);
      underWay.set(file.path, []);
      if (contexts.has(file.context)) return;
      contexts.add(file.context);
      report.setupFiles.push(...listSetupFiles(file.context.config));
      watchCircus(file);
    },
    onTestEnd: (file, result) => void underWay.get(file.path)?.push([file, result]),
    onFileEnd(file, result) {
      underWay.delete(file.path);
      report.files.push(file.path);
      addFile(report, global, file, result);
    },
    // With --bail, Jest reports the end of a run more than once.
    onRunEnd(results) {
      end = results;
      report.completed = true;
    },
    onExit() {
      for (const [file, result] of [...underWay.values()].flat()) report.tests.push(toTest(file, result));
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
