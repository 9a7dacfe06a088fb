import assert from 'node:assert/strict';
import { ADAPTERS } from '@test-receipt/launch';
import type { Test } from '@test-receipt/receipt';
import { ANY_TEXT, createTestReader, findLine, UnparsableError } from '@test-receipt/source';
import { judge } from '@test-receipt/verify';
import { type Language, mutateText } from '../mutate-text.ts';
import { wrapAsOpened, createReceipt, createRun } from '../receipts.ts';
import { extractFixtures, readTexts } from '../seeds.ts';
import type { Target } from '../target.ts';

const VALUES = [
  '0',
  '-1',
  '1e308',
  '1000000000',
  '""',
  '"__proto__"',
  '"(a+)+$"',
  '"%s %d $a"',
  '[]',
  '{}',
  '[[]]',
  'a.b.c',
  'expect',
  'test',
  'self',
];
const WRAPPERS: Language['wrappers'] = [
  ['(', ')'],
  ['[', ']'],
  ['f(', ')'],
  ['-', ''],
  ['', '.a'],
  ['', '()'],
  ['', ' + 1'],
  ['', ' * 1000'],
  ['{"a": ', '}'],
  ['await ', ''],
];

const SCRIPT: Omit<Language, 'seeds'> = {
  oddities: [
    ...VALUES,
    'null',
    'this',
    '/(a*)*b/',
    '/[/]/v',
    '1n',
    '`${a}`',
    '...a',
    '[,,]',
    'a?.[0]',
    '() => {}',
    '<a b={1} />',
    'Array(1e9).fill(0)',
    '"a".repeat(1e9)',
    'Array.from({ length: 1e9 })',
    'for (let i = 0; i < 1e9; i++) expect(i).toBe(i);',
    'while (true) {}',
    'return;',
    'throw 1;',
    'function f(a) { return f([a, a]) + f(a); }',
    'class A extends A {}',
    'a = [a, a];',
    'a.a = a;',
    'a.push(a);',
    'a += a;',
    'const { a = a, ...b } = a;',
    'require("./a.test")',
    'jest.mock()',
    'test.each()()',
    'expect().not',
  ],
  wrappers: [
    ...WRAPPERS,
    ['!', ''],
    ['() => ', ''],
    ['a ? 1 : ', ''],
    ['', ' && a'],
    ['`${', '}`'],
    ['[1, 2].map((a) => ', ')'],
    ['describe("a", () => {', '})'],
    ['if (a) {', '}'],
    ['try {', '} catch {}'],
    ['for (const a of [1, 2]) {', '}'],
    ['', '.then((a) => a)'],
  ],
};

const PYTHON: Omit<Language, 'seeds'> = {
  oddities: [
    ...VALUES,
    'None',
    '...',
    '*a',
    '**a',
    'f"{a!r:{b}}"',
    'b"\\xff"',
    '0x_f',
    '1j',
    '(a := 1)',
    'a[::2]',
    'range(10 ** 9)',
    '[0] * 10 ** 9',
    '"a" * 1000000000',
    'itertools.product(range(999), range(999), range(999))',
    'for i in range(1000000000): assert i',
    'while True: pass',
    'return',
    'yield',
    'raise',
    'def f(a): return f([a, a]) + f(a)',
    'class A(A): pass',
    'a = [a, a]',
    'a.a = a',
    'a.append(a)',
    'a += a',
    'a, *b = a',
    'from . import *',
    'from test_a import *',
    '@pytest.fixture',
    '@pytest.mark.parametrize("a", range(40))',
    '@pytest.mark.parametrize()',
    'with pytest.raises(): pass',
    'mock.patch()',
  ],
  wrappers: [
    ...WRAPPERS,
    ['not ', ''],
    ['lambda: ', ''],
    ['1 if a else ', ''],
    ['', ' and a'],
    ['', ' < 1'],
    ['[', ' for a in (1, 2)]'],
    ['all(', ' for a in b)'],
  ],
};

/** `base/PATH` and `head/PATH`: a test file before and after an edit. */
export function createTextTarget(outside: string | undefined): Target {
  const scripts = [...extractFixtures('test', /\b(test|it)\b.*=>/), ...readTexts('examples', '**/*.{test,spec}.js')];
  const pythons = [...extractFixtures('test', /^ *def test/m), ...readTexts('examples', '**/test_*.py')];
  const languages = (
    [
      ['test/a.test.js', SCRIPT, scripts],
      ['test/a.test.ts', SCRIPT, readTexts('test', '{verify,junit,record}/*.test.ts')],
      ['test_a.py', PYTHON, pythons],
      ['test/a.test.js', SCRIPT, readTexts(outside, '**/*.{test,spec}.js', '**/test/*.js')],
      ['test/a.test.ts', SCRIPT, readTexts(outside, '**/*.{test,spec}.ts')],
      ['test_a.py', PYTHON, readTexts(outside, '**/test_*.py')],
    ] as const
  ).filter(([, , seeds]) => seeds.length > 0);

  return {
    generateInput(random) {
      const [path, language, seeds] = random.pick(languages);
      const mutated = (text: string): string =>
        random.changed(text, (each) => mutateText(each, random, { ...language, seeds }));
      const base = random.roll(2) ? random.pick(seeds) : mutated(random.pick(seeds));
      return { [`base/${path}`]: base, [`head/${path}`]: random.roll(6) ? addComment(path, base) : mutated(base) };
    },

    async check(input) {
      const path = Object.keys(input)[0]!.slice('base/'.length);
      const [before, after] = Object.values(input).map(String) as [string, string];
      const [base, head] = [await listTests(path, before), await listTests(path, after)];
      const recordText = (text: string, tests: Test[] = [{ title: ['a'], file: path, status: 'passed' }]) =>
        wrapAsOpened(createReceipt([createRun(tests)], { [path]: text }));
      const { verdict, findings } = await judge({
        runners: ADAPTERS,
        base: recordText(before, base),
        head: recordText(after, head ?? base),
        location: '.',
      });

      if (!base || !head) {
        assert(before === after || verdict !== 'clear', 'A file that cannot be read passed as unchanged');
        return false;
      }
      if (after === addComment(path, before)) {
        const rules = findings
          .filter(({ rule, level }) => level !== 'note' && rule !== 'focused')
          .map(({ rule }) => rule);
        assert(rules.length === 0, `A comment gave ${rules[0]}`);
      }
      return true;
    },
  };
}

const addComment = (path: string, text: string): string => `${text}\n${path.endsWith('.py') ? '#' : '//'} A comment.\n`;

/** Stands in for a run of the file. Undefined if it cannot be read. */
async function listTests(file: string, text: string): Promise<Test[] | undefined> {
  const reader = await createTestReader({ paths: [file], readText: (path) => (path === file ? text : undefined) }, [
    file,
  ]);
  const outline = reader.readModel(file);
  if (outline instanceof UnparsableError) {
    // The reader turns its own faults into "cannot be read", which is safe and would hide them here.
    if (outline.cause) throw outline.cause;
    return undefined;
  }
  const declared = outline.declarations.flatMap(({ titles, range }) =>
    titles.map((title) => ({ title: title.map((part) => part.replaceAll(ANY_TEXT, 'x')), line: findLine(range) })),
  );
  return [...declared, { title: ['another'] }].map((test) => ({ ...test, file, status: 'passed' }));
}
