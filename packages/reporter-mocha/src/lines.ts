import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type Mocha from 'mocha';
import type { MochaClass } from './internals.ts';

/** Enough for `it.only`, which calls `it`, and for a small function of the user's around them. */
const FRAMES = 4;

const lines = new WeakMap<Mocha.Test, number>();

export function lineOf(test: Mocha.Test): number | undefined {
  return lines.get(test);
}

/** Mocha keeps no line, so it is read from the stack as each test is declared. The stack's text obeys source maps. */
export function keepLines({ Suite }: MochaClass): void {
  const addTest = Reflect.get(Suite.prototype, 'addTest');
  let known = { file: '', spellings: [''] };

  function addTestWithLine(this: Mocha.Suite, test: Mocha.Test): Mocha.Suite {
    const { file } = test;
    const limit = Error.stackTraceLimit;
    try {
      if (file) {
        if (file !== known.file) known = { file, spellings: [path.resolve(file), pathToFileURL(file).href] };
        const holder = { stack: '' };
        Error.stackTraceLimit = FRAMES;
        Error.captureStackTrace(holder, addTestWithLine);
        const spelling = known.spellings.find((each) => holder.stack.includes(`${each}:`));
        if (spelling) lines.set(test, parseInt(holder.stack.split(`${spelling}:`, 2)[1]!));
      }
    } catch {
      // The user's own way of formatting stacks failed, and the test goes without a line.
    } finally {
      Error.stackTraceLimit = limit;
    }
    return addTest.call(this, test);
  }
  Suite.prototype.addTest = addTestWithLine;
}
