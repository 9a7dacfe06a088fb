import { expect, test } from 'vitest';
import { checkImports } from '../../tools/lint/import-direction.mjs';
import { parsePackages } from './sources.ts';

const lint = (files: Record<string, string>) => checkImports(parsePackages(files));

test.each([
  ['record', "import { judge } from '@test-receipt/verify';", 'not above record'],
  ['record', "import type { Verdict } from '../../verify/src/verdict.ts';", 'not above record'],
  ['record', "await import('@test-receipt/cli');", 'not above record'],
  ['record', 'await import(`../../cli/src/${name}.ts`);', 'not above record'],
  ['record', "export * from '@test-receipt/launch';", 'not above record'],
  ['record', "type Verdict = import('@test-receipt/verify').Verdict;", 'not above record'],
  ['record', "require('../../core/src/index.ts');", 'not above record'],
  ['record', "import '@test-receipt/record';", 'not above record'],
  ['reporter-jest', "import '../../reporter-mocha/src/index.ts';", 'not above reporter-jest'],
  ['unlisted', '', 'unlisted has no row'],
  ['verify', "import { runGit } from '@test-receipt/record';", 'verify may import only receipt and source'],
  ['verify', "import type { Suite } from '@test-receipt/junit';", 'verify may import only receipt and source'],
  ['record', "import '../../junit/src/elements.ts';", 'only through its index, @test-receipt/junit'],
  ['record', "import '@test-receipt/junit/src/elements.ts';", 'only through its index, @test-receipt/junit'],
])('in %s the lint refuses: %s', (name, text, fault) => {
  expect(lint({ [`${name}/src/a.ts`]: text })).toEqual([expect.stringContaining(fault)]);
});

test('a package may import its own files, libraries, and the index of a package above it', () => {
  const files = {
    'record/src/git/a.ts': "import '../b.ts'; import 'node:fs'; import 'picomatch'; import '@test-receipt/junit';",
    'verify/src/a.ts': "import '@test-receipt/receipt'; import '@test-receipt/source';",
  };
  expect(lint(files)).toEqual([]);
});

test.each([
  ["import { a } from '../a.ts';", true],
  ["import { type A } from '../a.ts';", true],
  ["export * from '../a.ts';", true],
  ["await import('../a.ts');", true],
  ["import type { A } from '../a.ts';", false],
  ["export type { A } from '../a.ts';", false],
  ["type A = import('../a.ts').A;", false],
])('%s closes a cycle: %s', (text, isCycle) => {
  const found = lint({
    'core/src/a.ts': "import './b.ts';",
    'core/src/b.ts': "import './deep/c.ts';",
    'core/src/deep/c.ts': text,
    'core/src/index.ts': "import './a.ts';",
  });
  const cycle = 'packages/core/src/a.ts: imports itself by way of packages/core/src/b.ts, packages/core/src/deep/c.ts';
  expect(found).toEqual(isCycle ? [cycle] : []);
});

test("the interpreter's files may import each other, but no cycle may leave their folder", () => {
  const interpreter = {
    'source/src/interpreter/calls.ts': "import './statements.ts';",
    'source/src/interpreter/statements.ts': "import './calls.ts'; import '../libraries/expect.ts';",
  };
  expect(lint(interpreter)).toEqual([]);
  expect(lint({ ...interpreter, 'source/src/libraries/expect.ts': "import '../interpreter/calls.ts';" })).toEqual([
    expect.stringContaining('libraries/expect.ts: imports itself'),
  ]);
});
