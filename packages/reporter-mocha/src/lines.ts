import { findCallerLine } from '@test-receipt/record';
import type Mocha from 'mocha';
import type { MochaClass } from './internals.ts';

/** Enough stack frames for `it.only`, which calls `it`, and for a small function of the user's around them. */
const MAX_FRAMES = 4;

const lines = new WeakMap<Mocha.Test, number | undefined>();

export function getLine(test: Mocha.Test): number | undefined {
  return lines.get(test);
}

/** Mocha keeps no line, so it is read from the stack as each test is declared. */
export function keepLines({ Suite }: MochaClass): void {
  const addTest = Reflect.get(Suite.prototype, 'addTest');
  Suite.prototype.addTest = function addTestWithLine(test) {
    if (test.file) lines.set(test, findCallerLine(test.file, addTestWithLine, MAX_FRAMES));
    return addTest.call(this, test);
  };
}
