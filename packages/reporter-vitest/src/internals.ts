// The reporter's uses of Vitest's private API. The others are in attach.ts, which adds the reporter.
import type { TestCase, TestModule, TestSuite, Vitest } from 'vitest/node';
import { listProjects } from './settings.ts';

interface Task {
  /** Vitest 5 only. */
  containsOnly?: boolean;
  result?: { pending?: boolean };
  meta: { typecheck?: boolean };
}

const getTask = (reported: TestCase | TestSuite | TestModule): Task => (reported as unknown as { task: Task }).task;

export function containsOnly(suite: TestSuite | TestModule): boolean {
  return getTask(suite).containsOnly === true;
}

/** Only this flag tells a test that called `context.skip()` from one that a hook or --bail kept from running. */
export function hasSkippedItself(test: TestCase): boolean {
  return getTask(test).result?.pending === true;
}

export function isTypecheck(module: TestModule): boolean {
  return getTask(module).meta.typecheck === true;
}

export function listFileFilters(vitest: Vitest): string[] {
  return (vitest as { filenamePattern?: string[] }).filenamePattern ?? [];
}

/** The test file that was running when an unhandled error was thrown. */
export function findErrorFile(error: unknown): string | undefined {
  return (error as { VITEST_TEST_PATH?: string } | undefined)?.VITEST_TEST_PATH;
}

/** What there is of a run whose end no reporter was told of. */
export function readUnfinishedRun({ state }: Vitest): { modules: TestModule[]; unhandled: unknown[] } {
  return { modules: state.getTestModules(), unhandled: state.getUnhandledErrors() };
}

export type TaskEvent = [id: string, event: string];

/** The tests that failed an attempt, from the events of `onTaskUpdate`. A skip on a retry wipes that from the result. */
export function listRetriedTests(events: TaskEvent[]): string[] {
  return events.filter(([, event]) => event === 'test-retried').map(([id]) => id);
}

const GLOBAL_SETUP_METHODS = [
  ['_initializeGlobalSetup', 'hook'],
  ['_teardownGlobalSetup', 'teardown'],
] as const;

/** No reporter hears of the errors of global set-up and teardown, and Vitest 4 exits 0 after the latter. */
export function onGlobalSetupError(
  vitest: Vitest,
  listener: (error: unknown, kind: 'hook' | 'teardown') => void,
): void {
  for (const project of listProjects(vitest)) {
    const methods = project as unknown as Record<string, (() => Promise<unknown>) | undefined>;
    for (const [name, kind] of GLOBAL_SETUP_METHODS) {
      const original = methods[name];
      if (!original) continue;
      methods[name] = () => {
        const running = original.call(project);
        running.catch((error: unknown) => listener(error, kind));
        return running;
      };
    }
  }
}

/** No reporter hears of the errors that the config's `onUnhandledError` waves through. */
export function onIgnoredError({ state }: Vitest, listener: (error: unknown) => void): void {
  const holder = state as { onUnhandledError?: (error: unknown) => unknown };
  const original = holder.onUnhandledError;
  if (!original) return;
  holder.onUnhandledError = (error) => {
    const answer = original.call(state, error);
    if (answer === false) listener(error);
    return answer;
  };
}
