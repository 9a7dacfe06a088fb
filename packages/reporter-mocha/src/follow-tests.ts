// Tells a probe which test is running, and removes those that it does without.
import type { Probe, Scope } from '@test-receipt/record';
import type Mocha from 'mocha';

export function followTests(runner: Mocha.Runner, probe: Probe): void {
  const locate = (test: Mocha.Test): Scope => ({ file: test.file, title: test.titlePath() });
  // Mocha runs no hook of a suite that has no test left.
  const prune = (suite: Mocha.Suite): void => {
    suite.tests = suite.tests.filter((test) => !probe.skips(locate(test)));
    suite.suites.forEach(prune);
  };

  const leaveRun = probe.enter({});
  let leave: (() => void) | undefined;
  // A test's scope lasts until something else begins, since Mocha runs `afterEach` after it has said that a test ended.
  const moveTo = (scope?: Scope): void => {
    leave?.();
    leave = scope && probe.enter(scope);
  };
  runner.on('start', () => prune(runner.suite));
  runner.on('test', (test) => moveTo(locate(test)));
  runner.on('hook', ({ title, file, parent }) => {
    if (/^"(before|after) all"/.test(title)) moveTo(parent?.root ? undefined : { file });
  });
  runner.on('fail', () => {
    if (probe.bails) runner.abort();
  });
  runner.on('end', () => {
    moveTo();
    leaveRun();
  });
}
