import { expect, test } from 'vitest';
import { checkFunctionNames } from '../../tools/lint/function-names.mjs';
import { parsePackages } from './sources.ts';

const lint = (text: string) => checkFunctionNames(parsePackages({ 'core/src/a.ts': text }));

test.each([
  ['factsOf', 'export function factsOf() {}'],
  ['testsIn', 'const testsIn = () => [];'],
  ['fileFor', 'class A { #fileFor() {} }'],
  ['keyOf', 'class A { keyOf = () => 1; }'],
  ['textOf', 'const side = { textOf() {} };'],
])('the lint refuses the function %s', (name, text) => {
  expect(lint(text)).toEqual([expect.stringContaining(`the function ${name} `)]);
});

test('a name with a verb, a value that is no function, and a call of a built-in pass', () => {
  expect(lint('function findOrigin() { const isBuiltIn = true; return [].indexOf(isBuiltIn); }')).toEqual([]);
});
