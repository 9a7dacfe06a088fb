import { readAssert } from '../dialects/assert.ts';
import { readExpect } from '../dialects/expect.ts';
import { readMock } from '../dialects/mocks.ts';
import { readSpy } from '../dialects/spies.ts';
import { readSupertest } from '../dialects/supertest.ts';
import type { Expression } from '../syntax/tree.ts';
import { calleeName, term, type Term } from '../term.ts';
import { readConstruction } from './classes.ts';
import { evaluate, evaluateAll } from './expressions.ts';
import { type Call, type Frame, postpone, type Reader, settle } from './frame.ts';
import { closures, invoke, summed } from './functions.ts';
import { readRequire } from './modules.ts';
import { readPromise, readWait } from './promises.ts';
import { readRunnerCall } from './subtests.ts';
import { readIteration } from './tables.ts';
import { touch } from './values.ts';
import { noteSignal, runCallbacks } from './callbacks.ts';
import { readBuiltin } from './builtins.ts';

const MUTATORS =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|append|extend|insert|remove|clear|update|add|set|setdefault|delete)$/;
const TIMERS = /^(setTimeout|setInterval|setImmediate|nextTick|queueMicrotask|requestAnimationFrame)$/;

export function evaluateCall({ parts: [target, ...rest], site }: Expression, frame: Frame): Term {
  const mark = frame.trace.assertions.length;
  const callee = evaluate(target!, frame);
  const beforeArguments = frame.trace.assertions.length;
  const args = evaluateAll(rest, frame);
  // Whoever is handed a promise may wait for it. Promise.all and its like only pass it on.
  if (callee.parts[0]?.key !== 'Promise') settle(beforeArguments, frame);

  const call: Call = { callee, args, site, mark };
  const readers: (Reader | undefined)[] = [
    readHelper,
    readConstruction,
    readRequire,
    frame.declare,
    readRunnerCall,
    readBuiltin,
    readSpy,
    readIteration,
    readExpect,
    readAssert,
    readSupertest,
    readPromise,
    readWait,
  ];
  for (const read of readers) {
    const value = read?.(call, frame);
    if (value) return value;
  }
  return readUnknown(call, frame);
}

function readHelper({ callee, args }: Call, frame: Frame): Term | undefined {
  const inner = (): Frame => ({ ...frame, via: frame.via ?? frame.statement });
  if (callee.kind === 'member' && callee.name === 'call' && closures.has(callee.parts[0]!))
    return invoke(callee.parts[0]!, args.slice(1), inner());
  // A decorator may make anything of a function.
  const isPlain = closures
    .get(callee)
    ?.decorators.every((each) =>
      /^(staticmethod|classmethod|(async)?contextmanager|wraps)$/.test(calleeName(each) ?? each.name),
    );
  return isPlain ? invoke(callee, args, inner()) : undefined;
}

export function callTerm({ callee, args, site }: Call, frame: Frame): Term {
  return term(
    'call',
    '',
    [callee, ...args].map((part) => summed(part, frame)),
    site,
  );
}

/** A call of code that we cannot read: the code under test, or a library. */
function readUnknown(call: Call, frame: Frame): Term {
  const { callee, args, site } = call;

  const value = callTerm(call, frame);
  readMock(value, frame);
  noteSignal(value, frame);
  for (const arg of args) touch(arg, frame);
  if (callee.kind === 'member' && MUTATORS.test(callee.name)) touch(callee.parts[0]!, frame);

  const mark = frame.trace.assertions.length;
  const receiver = term(
    'call',
    '',
    value.parts.filter((part) => part.kind !== 'function'),
    site,
  );
  runCallbacks([callee, ...args], receiver, frame);
  if (callee.key === 'Promise' || (TIMERS.test(callee.name) && !frame.hasDone && !frame.inCallback))
    postpone(mark, frame);
  return value;
}
