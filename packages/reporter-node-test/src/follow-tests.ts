// Tells a probe which test is running, and skips those that it does without. A hook of our own would start a run in
// any process that loads it, so this wraps the private class of the tests.
import type { Probe } from '@test-receipt/record';

/** The process of a test file sets it, so that a `node --test` which its tests start is left alone. */
const FOLLOWED_VARIABLE = 'TEST_RECEIPT_FOLLOWED';

interface Test {
  name: string;
  parent: Test | null;
  fn: () => void;
  error?: unknown;
  isTodo?: boolean;
  skip(): void;
  run: (this: Test, ...args: unknown[]) => Promise<void>;
  postRun: (this: Test, ...args: unknown[]) => void;
}

export function followTests(probe: Probe): void {
  const [, file] = process.argv;
  if (!file || !process.env.NODE_TEST_CONTEXT || process.env[FOLLOWED_VARIABLE]) return;
  process.env[FOLLOWED_VARIABLE] = '1';
  const leaveFile = probe.enter({ file });
  process.on('exit', () => leaveFile());

  // The root test is the first resource of this type.
  const { createHook } = require('node:async_hooks') as typeof import('node:async_hooks');
  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type !== 'Test') return;
      hook.disable();
      wrapRun(Object.getPrototypeOf(resource) as Test, probe, file);
    },
  }).enable();
}

function wrapRun(prototype: Test, probe: Probe, file: string): void {
  const { run } = prototype;
  const isPlain = (test: Test): boolean => Object.getPrototypeOf(test) === prototype && Boolean(test.parent);
  prototype.run = function (...args) {
    // Hooks and suites are of subclasses. A subtest counts as a part of the test that starts it.
    if (!isPlain(this) || isPlain(this.parent!)) return run.apply(this, args);
    const scope = { file, title: listTitles(this) };
    if (probe.skips(scope)) {
      this.fn = () => {};
      this.skip();
      return run.apply(this, args);
    }
    const leave = probe.enter(scope);
    // This starts the next test, before the promise of this one's run is settled.
    this.postRun = (...own) => {
      leave(Boolean(this.error) && !this.isTodo);
      prototype.postRun.apply(this, own);
    };
    return run.apply(this, args);
  };
}

function listTitles({ name, parent }: Test): string[] {
  return parent ? [...listTitles(parent), name] : [];
}
