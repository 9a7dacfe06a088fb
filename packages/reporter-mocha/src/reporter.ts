// Loading this module is what records a run, so `--require` and `--reporter` work alike.
import { install } from './install.ts';
import { runningMocha } from './internals.ts';

const running = runningMocha();
if (running) install(running);

/** As a reporter, it prints like `spec`. */
export default class TestReceiptReporter {
  constructor(runner: object, options?: object) {
    if (!running) console.error('test-receipt: this run was not recorded: load mocha before test-receipt/mocha.');
    const Spec = runningMocha()?.reporters.Spec;
    if (Spec) return new Spec(runner as never, options);
  }
}

// Mocha 10 and 11 take what require() gives for the reporter.
export { TestReceiptReporter as 'module.exports' };
