import type { RunError } from '@test-receipt/receipt';
import { formatThrown, NOT_RUN, type Recording } from '@test-receipt/record';
import type { TestModule, TestSpecification, Vitest } from 'vitest/node';
import { fileFilters, onGlobalSetupError, onIgnoredError, retriedIn, type TaskEvent } from './internals.ts';
import { addModule, type Circumstances } from './results.ts';
import { factsOf } from './settings.ts';

export interface Listener {
  runStarted(specifications: readonly TestSpecification[]): void;
  tasksUpdated(events: TaskEvent[]): void;
  runEnded(modules: readonly TestModule[], unhandled: readonly unknown[], reason: string): void;
}

export function listenerFor(recording: Recording, vitest: Vitest): Listener {
  const { report, guard } = recording;
  const circumstances: Circumstances = { vitest, specifications: [], retried: new Set() };
  let hasEnded = false;

  const addError = (error: unknown, more: Omit<RunError, 'message'>): void => {
    const message = formatThrown(error);
    const file = (error as { VITEST_TEST_PATH?: string } | undefined)?.VITEST_TEST_PATH;
    if (!report.errors.some((known) => known.message === message)) report.errors.push({ message, file, ...more });
  };
  const addResults = (modules: readonly TestModule[], unhandled: readonly unknown[]): void => {
    for (const module of modules) addModule(report, module, circumstances);
    const tolerated = vitest.config.dangerouslyIgnoreUnhandledErrors;
    for (const error of unhandled) addError(error, { kind: 'unhandled', tolerated });
    if (vitest.snapshot.summary.updated > 0) report.disabledChecks.push('snapshots were overwritten by the run');
  };

  Object.assign(report, factsOf(vitest, report.args));
  onGlobalSetupError(vitest, (error, kind) => guard(() => addError(error, { kind })));
  onIgnoredError(vitest, (error) => guard(() => addError(error, { kind: 'unhandled', tolerated: true })));
  recording.beforeExit(() => {
    if (!hasEnded) addResults(vitest.state.getTestModules(), vitest.state.getUnhandledErrors());
  });

  return {
    runStarted(specifications) {
      circumstances.specifications = specifications;
      report.filters.push(...fileFilters(vitest));
    },
    tasksUpdated(events) {
      for (const id of retriedIn(events)) circumstances.retried.add(id);
    },
    runEnded(modules, unhandled, reason) {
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
