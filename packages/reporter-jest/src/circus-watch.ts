// A `testRunner` for Jest that runs jest-circus, listens to its events, and adds what they tell to the file's result.
// It runs beside the tests, in their worker, but outside their sandbox. Every worker loads it, so it imports little.
import { findCallerLine, findProbe, formatThrown } from '@test-receipt/record';
import { followTests } from './circus-probe.ts';
import type { FileDetails, Mode, TestDetails, WatchedConfig, WatchedResult } from './internals.ts';

/** Enough stack frames to get from the handler back through circus, `test.each` and a small function of the user's. */
const MAX_FRAMES = 12;

export interface Entry {
  type: 'test' | 'describeBlock';
  name: string;
  mode?: Mode;
  failing?: boolean;
  concurrent?: boolean;
  numPassingAsserts?: number;
  children?: Entry[];
  parent?: Entry;
  errors?: unknown[];
}

export interface Event {
  name: string;
  test: Entry;
  describeBlock: Entry;
  hook: { type: string };
  error: unknown;
  runtimeGlobals: { expect: { getState(): { numPassingAsserts: number } } };
}

export interface State {
  rootDescribeBlock: Entry;
  currentDescribeBlock: Entry;
  hasFocusedTests: boolean;
}

interface Environment {
  global: object;
  handleTestEvent?: (event: Event, state: State) => unknown;
}

type Arguments = [globalConfig: unknown, WatchedConfig, Environment, runtime: unknown, file: string, ...unknown[]];

export default function runWatched(
  ...[globalConfig, watched, environment, ...rest]: Arguments
): Promise<WatchedResult> {
  const { watchedTestRunner: testRunner, ...config } = watched;
  const circus = require(testRunner!) as { default?: unknown };
  const run = (circus.default ?? circus) as (...args: unknown[]) => Promise<WatchedResult>;
  const finish = listen(environment, rest[1]);
  // No await, which would put this function in the stack that Jest prints for a file that fails to load.
  return run(globalConfig, { ...config, testRunner }, environment, ...rest).then((result) =>
    Object.assign(result, { testReceipt: finish() }),
  );
}

function listen(environment: Environment, file: string): () => FileDetails | undefined {
  const seen = new Map<Entry, Omit<TestDetails, 'title'> & { assertedBefore?: number }>();
  const hookErrors: string[] = [];
  let expect: Event['runtimeGlobals']['expect'];
  let details: FileDetails | undefined;
  let isBroken = false;
  const note = (test: Entry, more: object): unknown => seen.set(test, { ...seen.get(test), ...more });

  const handleEvent = (event: Event, state: State): void => {
    if (event.name === 'setup') ({ expect } = event.runtimeGlobals);
    else if (event.name === 'add_test') {
      note(state.currentDescribeBlock.children!.at(-1)!, { line: findCallerLine(file, handleTestEvent, MAX_FRAMES) });
    } else if (event.name === 'test_start') {
      // Jest gives the assertions of a `beforeAll` to whichever test comes first.
      note(event.test, { thrown: undefined, assertedBefore: expect.getState().numPassingAsserts });
    } else if (event.name === 'test_fn_failure') note(event.test, { thrown: formatThrown(event.error) });
    else if (event.name === 'hook_failure' && event.hook.type === 'beforeAll') {
      hookErrors.push(formatThrown(event.error));
      for (const test of listTests(event.describeBlock)) note(test, { blocked: true });
    } else if (event.name === 'run_finish') {
      const all = listTests(state.rootDescribeBlock);
      // Concurrent tests share one counter.
      const isCounted = !all.some((test) => test.concurrent);
      const tests = all.map((test): TestDetails => {
        const { assertedBefore = 0, ...known } = seen.get(test) ?? {};
        const assertions = isCounted ? test.numPassingAsserts! - assertedBefore : undefined;
        return { ...known, title: test.name, mode: test.mode, failing: test.failing, assertions };
      });
      details = { tests, hasOnly: state.hasFocusedTests, hookErrors };
      seen.clear();
    }
  };

  const probe = findProbe();
  const tellProbe = probe && followTests(probe, file, environment.global);
  const original = environment.handleTestEvent;
  function handleTestEvent(event: Event, state: State): unknown {
    try {
      handleEvent(event, state);
      tellProbe?.(event, state);
    } catch {
      // The reporter then goes by what Jest tells every reporter.
      isBroken = true;
    }
    return original?.call(environment, event, state);
  }
  Reflect.set(environment, 'handleTestEvent', handleTestEvent);
  return () => (isBroken ? undefined : details);
}

function listTests(entry: Entry): Entry[] {
  return entry.children?.flatMap(listTests) ?? [entry];
}
