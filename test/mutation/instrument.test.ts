// With a switch on, instrumented code does what that mutant does when it is written into the file.
import vm from 'node:vm';
import { expect, test } from 'vitest';
import { suppressChecks } from '../../packages/mutation/src/switches/instrument.ts';
import { SWITCH_KEY } from '../../packages/mutation/src/switches/protocol.ts';
import { instrumentAll } from './instrumented.ts';

const INPUTS = [
  [0, 0],
  [1, 2],
  [2, 1],
  [' a ', null],
  [{ b: () => ({ c: 1 }) }, [1]],
];

function callWithEach(text: string, isOn: (id: number) => boolean = () => false) {
  const context = { process: { [SWITCH_KEY]: isOn } };
  const attempt = (code: string) => {
    try {
      return JSON.stringify(vm.runInContext(code, context));
    } catch (error) {
      return (error as Error).name;
    }
  };
  vm.createContext(context);
  const loaded = attempt(`${text}\n;0`);
  return [loaded, ...INPUTS.map((input) => (Object.assign(context, { input }), attempt('f(...input)')))];
}

test.each([
  [
    'conditions and results',
    'function f(a, b) { if (a < b && b > 1) return a + 1; else if (a) return -1; return b ? 5 : "x"; }',
  ],
  ['a dropped statement before an else', 'function f(a, b) { let n = 0; if (a) n += 2; else n -= 3; return n; }'],
  [
    'no semicolons',
    'function f(a, b) {\n  const list = [a]\n  list.length > 1 || list.push(b)\n  list.reverse()\n  return list\n}',
  ],
  ['an optional chain', 'function f(a, b) { return b?.concat(1).filter(Boolean).length; }'],
  ['arrow functions', 'var f = (a, b) => ({ sum: [a, b].map((n) => n * 2), text: `${a + 1}` });'],
  [
    'a labelled loop',
    'function f(a, b) { let n = 0; all: for (const x of [1, 2]) for (const y of [a, b]) { if (x === y) continue all; n += x; } return n; }',
  ],
  ['a comment inside an operation', 'function f(a, b) {\n  return a // the first\n    || b;\n}'],
  ['a literal that names a method', 'class A { "get"() { return 2; } }\nfunction f(a) { return new A().get() * a; }'],
  [
    'a directive and a constant',
    '"use strict";\nconst RATE = 1.5;\nfunction f(a) { return [this === undefined, /^\\d+$/.test(a * RATE)]; }',
  ],
  [
    'a switch statement',
    'function f(a, b) { switch (a) { case 0: b = 4; case 1: return b; default: throw new RangeError("no"); } }',
  ],
])('%s', async (_, source) => {
  const { text, switched } = await instrumentAll('a.js', source);
  expect(switched.length).toBeGreaterThan(1);
  expect(callWithEach(text)).toEqual(callWithEach(source));
  for (const { id, mutant } of switched) {
    expect([mutant.after, callWithEach(text, (asked) => asked === id)]).toEqual([
      mutant.after,
      callWithEach(mutant.text),
    ]);
  }
});

test('a revert is switched with the whole body of its function', async () => {
  const write = (first: string, second: string) =>
    `function f(a, b) {\n  const x = ${first};\n  b = b || 3;\n  const y = ${second};\n  return [x, y];\n}`;
  const { text, switched } = await instrumentAll('a.js', write('a + 2', 'b * 5'), write('a', 'b'));
  const reverts = switched.filter(({ mutant }) => mutant.mutator === 'hunk reverted');
  expect(reverts.map(({ id }) => callWithEach(text, (asked) => asked === id)[2])).toEqual(['[1,10]', '[3,2]']);
});

test('outside a probe every switch is off', async () => {
  const { text } = await instrumentAll('a.js', 'function f(a) { return a + 1; }');
  expect(vm.runInNewContext(`${text}\nf(1)`)).toBe(2);
});

test.each([
  ['#!/usr/bin/env node\nrun();\n', /^#!\/usr\/bin\/env node\n.*@ts-nocheck\nrun/],
  ['/** @jsx h */\nrun();\n', /^\/\*\* @jsx h \*\/.*@ts-nocheck\n/],
])('what must come first in %j stays first', (text, expected) => {
  expect(suppressChecks('a.ts', text)).toMatch(expected);
});
