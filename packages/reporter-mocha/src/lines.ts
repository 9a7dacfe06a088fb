import { findCallerLine } from '@test-receipt/record';
import type Mocha from 'mocha';
import type { MochaClass } from './internals.ts';

/** Enough for `it.only`, which calls `it`, and for a small function of the user's around them. */
const FRAMES = 4;

const lines = new WeakMap<Mocha.Test, number | undefined>();

export function lineOf(test: Mocha.Test): number | undefined {
  return lines.get(test);
}

/** Mocha keeps no line, so it is read from the stack as each test is declared. */
export function keepLines({ Suite }: MochaClass): void {
  const addTest = Reflect.get(Suite.prototype, 'addTest');
  Suite.prototype.addTest = function addTestWithLine(test) {
    if (test.file) lines.set(test, findCallerLine(test.file, addTestWithLine, FRAMES));
    return addTest.call(this, test);
  };
}
