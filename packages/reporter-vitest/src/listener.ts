import type { RunError } from '@test-receipt/receipt';
import { formatThrown, NOT_RUN, type Recording } from '@test-receipt/record';
import type { TestModule, TestRunEndReason, TestSpecification, Vitest } from 'vitest/node';
import {
  findErrorFile,
  listFileFilters,
  listRetriedTests,
  onGlobalSetupError,
  onIgnoredError,
  readUnfinishedRun,
  type TaskEvent,
} from './internals.ts';
import { addModule, type RunContext } from './results.ts';
import { readRunSettings } from './settings.ts';

export interface Listener {
  onRunStart(specifications: readonly TestSpecification[]): void;
  onTaskUpdate(events: TaskEvent[]): void;
  onRunEnd(modules: readonly TestModule[], unhandled: readonly unknown[], reason: TestRunEndReason): void;
}

export function createListener(recording: Recording, vitest: Vitest): Listener {
  const { report, guard } = recording;
  const context: RunContext = { vitest, specifications: [], retried: new Set() };
  let hasEnded = false;

  const addError = (error: unknown, more: Omit<RunError, 'message'>): void => {
    const message = formatThrown(error);
    const file = findErrorFile(error);
    if (!report.errors.some((known) => known.message === message)) report.errors.push({ message, file, ...more });
  };
  const addResults = (modules: readonly TestModule[], unhandled: readonly unknown[]): void => {
    for (const module of modules) addModule(report, module, context);
    const tolerated = vitest.config.dangerouslyIgnoreUnhandledErrors;
    for (const error of unhandled) addError(error, { kind: 'unhandled', tolerated });
    if (vitest.snapshot.summary.updated > 0) report.disabledChecks.push('snapshots were overwritten by the run');
  };

  Object.assign(report, readRunSettings(vitest, report.args));
  onGlobalSetupError(vitest, (error, kind) => guard(() => addError(error, { kind })));
  onIgnoredError(vitest, (error) => guard(() => addError(error, { kind: 'unhandled', tolerated: true })));
  recording.beforeExit(() => {
    if (hasEnded) return;
    const { modules, unhandled } = readUnfinishedRun(vitest);
    addResults(modules, unhandled);
  });

  return {
    onRunStart(specifications) {
      context.specifications = specifications;
      report.filters.push(...listFileFilters(vitest));
    },
    onTaskUpdate(events) {
      for (const id of listRetriedTests(events)) context.retried.add(id);
    },
    onRunEnd(modules, unhandled, reason) {
      hasEnded = true;
      addResults(modules, unhandled);
      const isCutOff =
        reason === 'interrupted' ||
        report.tests.some((test) => test.notRunCause === 'cut-off') ||
        modules.some((module) => ['queued', 'pending'].includes(module.state()));
      const hasBailed =
        isCutOff && Boolean(vitest.config.bail) && report.tests.some((test) => test.status === 'failed');
      // After the death of a worker, Vitest 4 ends as if all had passed.
      report.completed = !isCutOff || hasBailed;
      if (!hasBailed) return;
      report.bailed = true;
      report.filters.push('--bail');
      for (const test of report.tests) if (test.notRunCause === 'cut-off') Object.assign(test, NOT_RUN.byBail);
    },
  };
}
