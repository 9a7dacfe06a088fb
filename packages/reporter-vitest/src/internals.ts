// Every use of Vitest's private API.
import type { TestCase, TestModule, TestSuite, Vitest } from 'vitest/node';

interface Task {
  /** Vitest 5 only. */
  containsOnly?: boolean;
  result?: { pending?: boolean };
  meta: { typecheck?: boolean };
}

const taskOf = (reported: TestCase | TestSuite | TestModule): Task => (reported as unknown as { task: Task }).task;

export function containsOnly(suite: TestSuite | TestModule): boolean {
  return taskOf(suite).containsOnly === true;
}

/** A test that called `context.skip()` looks like one that a hook or --bail kept from running, but for this. */
export function skippedItself(test: TestCase): boolean {
  return taskOf(test).result?.pending === true;
}

export function isTypecheck(module: TestModule): boolean {
  return taskOf(module).meta.typecheck === true;
}

export function fileFilters(vitest: Vitest): string[] {
  return (vitest as { filenamePattern?: string[] }).filenamePattern ?? [];
}

export type TaskEvent = [id: string, event: string];

/** The tests that failed an attempt, from the events of `onTaskUpdate`. A skip on a retry wipes that from the result. */
export function retriedIn(events: TaskEvent[]): string[] {
  return events.filter(([, event]) => event === 'test-retried').map(([id]) => id);
}

/** No reporter hears of the errors of global set-up and teardown, and Vitest 4 exits 0 after the latter. */
export function onGlobalSetupError(vitest: Vitest, listener: (error: unknown, kind: string) => void): void {
  for (const project of new Set([vitest.getRootProject(), ...vitest.projects])) {
    const methods = project as unknown as Record<string, (() => Promise<unknown>) | undefined>;
    for (const [name, kind] of Object.entries({ _initializeGlobalSetup: 'hook', _teardownGlobalSetup: 'teardown' })) {
      const theirs = methods[name];
      if (!theirs) continue;
      methods[name] = () => {
        const running = theirs.call(project);
        running.catch((error: unknown) => listener(error, kind));
        return running;
      };
    }
  }
}

/** Nor of those that the config's `onUnhandledError` waves through. */
export function onIgnoredError({ state }: Vitest, listener: (error: unknown) => void): void {
  const holder = state as { onUnhandledError?: (error: unknown) => unknown };
  const theirs = holder.onUnhandledError;
  if (!theirs) return;
  holder.onUnhandledError = (error) => {
    const answer = theirs.call(state, error);
    if (answer === false) listener(error);
    return answer;
  };
}
