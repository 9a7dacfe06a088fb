// Loading this module is what records a run, so `--require` and `--reporter` work alike.
import { describeFault, startRecording } from '@test-receipt/record';
import { install } from './install.ts';
import { findRunningMocha } from './internals.ts';

const running = findRunningMocha();
try {
  if (running) install(running);
} catch (error) {
  startRecording({ runner: 'mocha' })?.refuse(describeFault(error));
}

/** As a reporter, it prints like `spec`. */
export default class TestReceiptReporter {
  constructor(runner: object, options?: object) {
    if (!running) {
      const refusal = { cause: 'test-receipt/mocha was loaded before Mocha', nextStep: 'Load mocha first.' };
      startRecording({ runner: 'mocha' })?.refuse(refusal);
    }
    const Spec = findRunningMocha()?.reporters.Spec;
    if (Spec) return new Spec(runner as never, options);
  }
}

// Mocha 10 and 11 take what require() gives for the reporter.
export { TestReceiptReporter as 'module.exports' };
