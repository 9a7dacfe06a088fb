// The notation of the tables in this folder: one function of a small project, an edit of it, and the tests that pass.
import { isPython } from '@test-receipt/source';
import type { Facts, Finding, Verdict } from '@test-receipt/verify';
import { judge } from '../../support/judge.ts';
import { aReceiptOfCheckout, aRun, opened } from '../../support/receipts.ts';
import { reportTests } from '../edits/support/reported-tests.ts';

export interface Case {
  /** Code that head has above the function `f(a, b)`. */
  top?: string;
  /** Code that head has at the start of `f`, before it computes its result. */
  first?: string;
  /** The whole source file, where `top` and `first` cannot say it. Null for a side that lacks it. */
  base?: string | null;
  head?: string;
  /** The body of each new test. */
  tests?: string[];
  /** Base had those tests too, and they failed. */
  wasRed?: true;
  /** Further files, with their text in base and in head. */
  files?: Record<string, [base: string | null, head: string | null]>;
  twins?: NonNullable<Facts['change']>['twins'];
}

export interface Language {
  runner: 'jest' | 'pytest';
  source: string;
  testFile: string;
  writeSource(top?: string, first?: string): string;
  writeTests(bodies: string[]): string;
}

const indent = (code: string): string => code.replace(/^/gm, '    ');

export const JS: Language = {
  runner: 'jest',
  source: 'src/shop.ts',
  testFile: 'test/shop.test.ts',
  writeSource: (top = '', first = '') => `${top}\nexport function f(a, b) {\n${first}\n  return compute(a, b);\n}\n`,
  writeTests: (bodies) =>
    `import { f, Cart } from '../src/shop';\n${bodies.map((body, n) => `test('case ${n}', async () => {\n  ${body}\n});\n`).join('')}`,
};

export const PYTHON: Language = {
  runner: 'pytest',
  source: 'shop.py',
  testFile: 'tests/test_shop.py',
  writeSource: (top = '', first = '') => `${top}\ndef f(a, b=None):\n${indent(first)}\n    return compute(a, b)\n`,
  writeTests: (bodies) =>
    `import pytest\nfrom shop import f, Cart\n${bodies.map((body, n) => `def test_case_${n}():\n${indent(body)}\n`).join('')}`,
};

export function judgeCase(language: Language, row: Case): Promise<Verdict> {
  const { runner, source, testFile } = language;
  const old = isPython(source) ? 'assert f(0) == 0' : 'expect(f(0)).toBe(0);';
  const tests = [...(row.tests ?? []), old];
  const files: NonNullable<Case['files']> = {
    [source]: [
      row.base === undefined ? language.writeSource() : row.base,
      row.head ?? language.writeSource(row.top, row.first),
    ],
    [testFile]: [language.writeTests(row.wasRed ? tests : [old]), language.writeTests(tests)],
    ...row.files,
  };
  const record = (side: 0 | 1) => {
    const texts = Object.entries(files).flatMap(([path, sides]) => (sides[side] === null ? [] : [[path, sides[side]]]));
    const reported = reportTests(runner, testFile, files[testFile]![side] ?? '');
    if (side === 0 && row.wasRed) for (const test of reported.slice(0, -1)) test.status = 'failed';
    return opened(aReceiptOfCheckout([aRun(reported, { runner })], Object.fromEntries(texts)));
  };
  const toVersion = (path: string, text: string | null) => (text === null ? undefined : { path, text });
  const changed = Object.entries(files)
    .filter(([, [base, head]]) => base !== head)
    .map(([path, [base, head]]) => ({ base: toVersion(path, base), head: toVersion(path, head) }));
  return judge({ base: record(0), head: record(1), location: '.', change: { files: changed, twins: row.twins } });
}

export async function findFitted(language: Language, row: Case): Promise<Finding[]> {
  return (await judgeCase(language, row)).findings.filter(({ rule }) => rule === 'source-fitted');
}
