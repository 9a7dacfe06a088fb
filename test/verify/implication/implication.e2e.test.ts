// Holds each "same" and "stronger" that the matcher tables give against the real libraries: where head passes, base must.
import nodeAssert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ASSERT } from '../../../packages/source/src/libraries/matchers/assert.ts';
import { CHAI_CALLS, CHAI_PROPERTIES } from '../../../packages/source/src/libraries/matchers/chai.ts';
import { EXPECT, EXPECT_ELEMENT } from '../../../packages/source/src/libraries/matchers/expect.ts';
import { PYTHON, PYTHON_MOCK } from '../../../packages/source/src/libraries/matchers/python.ts';
import { ensureVenv } from '../../support/venv.mjs';
import { findCounterexamples, type Search } from './counterexamples.ts';
import { JS_EXCEPTIONS, PYTHON_EXCEPTIONS } from './exceptions.ts';
import { joinArguments, JS_ARGUMENTS, PYTHON_ARGUMENTS, spellTable, WILDCARDS } from './spellings.ts';

const LIBRARIES = path.join(import.meta.dirname, '../../runners/assertion-libraries');
const require = createRequire(path.join(LIBRARIES, 'package.json'));
const load = (name: string) => import(pathToFileURL(require.resolve(name)).href);
const jestExpect = require('expect').expect;
const chai = await load('chai');

/** These are written alike in both languages. */
const VALUES = [
  '0',
  '1',
  '2',
  '5',
  '-1',
  '0.01',
  '5.000001',
  '5.003',
  '5.04',
  '5.08',
  '5.3',
  '5.6',
  '""',
  '"a"',
  '"A"',
  '"ab"',
  '"ba"',
  '"a b"',
  '"a+"',
  '"5"',
  '[]',
  '[1]',
  '[1, 2]',
  '[2, 1]',
  '["ab"]',
  '[{"a": 1}]',
  '{}',
  '{"a": 1}',
  '{"a": 5}',
  '{"a": 5.3}',
  '{"a": "ab"}',
  '{"a": 1, "b": 2}',
  '{"b": 1}',
  '{"a": [1]}',
  '{"a": [1, 2]}',
  '{"a": {"b": 1}}',
  '{"a": {"b": 1, "c": 2}}',
  ...fc
    .sample(fc.oneof(fc.stringMatching(/^[ab5 ]{2,4}$/), fc.array(fc.nat(2), { maxLength: 3 })), {
      seed: 1,
      numRuns: 6,
    })
    .map((value) => JSON.stringify(value)),
];
const SPIES = [
  'spy()',
  'spy([])',
  'spy([1])',
  'spy([2])',
  'spy([1, 2])',
  'spy([1], [2])',
  'spy([2], [1])',
  'spy([1], [1])',
];
const ELEMENTS = [
  '',
  '<p>ab</p>',
  '<p a="ab">a b</p>',
  '<p a="1" hidden>a</p>',
  '<input disabled a>',
  '<input value="ab">',
];

function createSpy(...calls: unknown[][]) {
  const spy = vi.fn();
  for (const args of calls) spy(...args);
  return spy;
}

const isAboutSpy = ({ check }: { check: string }) => check.startsWith('called');
const filterTable = <Row>(table: Map<string, Row>, keeps: (row: Row, name: string) => boolean) =>
  new Map([...table].filter(([name, row]) => keeps(row, name)));
const writeExpect = (subject: string) => (name: string, args: string) =>
  ['', '.not'].map((not) => `expect(${subject})${not}.${name}(${args})`);

/** Some assertions, and the names by which they reach their library. */
type Suite = [assertions: string[], names: Record<string, unknown>];

async function checkJs(
  suites: Suite[],
  values: string[],
  makeValue: (text: string) => unknown,
  exceptions: Search['exceptions'],
) {
  const trials = suites.flatMap(([assertions, names]) =>
    assertions.map((text) => {
      const run = compileFunction(text, ['x', ...Object.keys(names)]);
      return { text, passes: values.map((value) => passes(() => run(makeValue(value), ...Object.values(names)))) };
    }),
  );
  const tests = trials.map(({ text }, n) => `test('${n}', () => { const x = act(); ${text} });`);
  const text = ["import assert from 'node:assert';", "import * as chai from 'chai';", ...tests].join('\n');
  return findCounterexamples({ file: { path: 'a.test.js', text }, trials, values, exceptions });
}

function passes(assertion: () => void): boolean {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    assertion();
    return true;
  } catch {
    return false;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

const evaluateValue = (text: string): unknown => compileFunction(`return ${text}`, ['spy'])(createSpy);
const SOUND = { unexcused: [], unusedExceptions: [] };

test('Jest, Vitest, chai and node:assert', async () => {
  const onValues = filterTable(EXPECT, (row) => !isAboutSpy(row));
  const jestOnly = filterTable(onValues, (_, name) => name in jestExpect(0));
  const inVitest = filterTable(onValues, (_, name) => name in expect(0));
  const chaiCalls = filterTable(CHAI_CALLS, (row, name) => !isAboutSpy(row) && name in chai.expect(0));
  const chaiProperties = filterTable(CHAI_PROPERTIES, (row, name) => !isAboutSpy(row) && name in chai.expect(0));
  const spellAssert = (owner: string, library: object) =>
    spellTable(
      filterTable(ASSERT, (_, name) => name in library && name !== 'partialDeepStrictEqual'),
      JS_ARGUMENTS,
      (name, args) => [`${owner}.${name}(${joinArguments('x', args)})`],
    );
  const conditions = [
    'x === 5',
    'x == 5',
    'x != null',
    'x !== undefined',
    'x > 0',
    '!x',
    'x.length > 0',
    'x.length',
    'x.a === 1',
    'x.includes("a")',
    'x.startsWith("a")',
    'x.endsWith("a")',
    'x.indexOf(1) !== -1',
    'x === 1 || x === 5',
    'typeof x === "object"',
    'typeof x === "string"',
    'Array.isArray(x)',
    'x instanceof Date',
    'x?.a === undefined',
  ];

  const result = await checkJs(
    [
      [spellTable(jestOnly, JS_ARGUMENTS, writeExpect('x')), { expect: jestExpect }],
      [WILDCARDS.flatMap((args) => writeExpect('x')('toEqual', args)), { expect: jestExpect }],
      [spellTable(inVitest, JS_ARGUMENTS, writeExpect('x')), { expect }],
      [
        spellTable(chaiCalls, JS_ARGUMENTS, (name, args, { mode }) =>
          [
            'to',
            'not.to',
            ...(mode ? ['to.deep'] : []),
            ...(mode === 'unordered' ? ['to.include', 'to.have.any'] : []),
          ].map((words) => `expect(x).${words}.${name}(${args})`),
        ),
        { expect: chai.expect },
      ],
      [
        spellTable(chaiProperties, JS_ARGUMENTS, (name) => [`expect(x).to.be.${name}`, `expect(x).not.to.be.${name}`]),
        { expect: chai.expect },
      ],
      [spellAssert('chai.assert', chai.assert), { chai }],
      [[...spellAssert('assert', nodeAssert), ...conditions.map((each) => `assert(${each})`)], { assert: nodeAssert }],
    ],
    [...VALUES, 'undefined', 'null', 'true', 'false', 'NaN', '{ a: undefined }', '{ a: null }', 'new Date(0)'],
    evaluateValue,
    JS_EXCEPTIONS,
  );
  expect(result).toMatchObject(SOUND);
  expect(result.implications).toBeGreaterThan(10_000);
});

test('the spies of Jest and Vitest', async () => {
  const spell = (subject: object) =>
    spellTable(
      filterTable(EXPECT, (row, name) => isAboutSpy(row) && name in subject),
      JS_ARGUMENTS,
      writeExpect('x'),
    );
  const reads = [
    'calls).toEqual([[1]])',
    'calls).toEqual([[1], [2]])',
    'calls[0]).toEqual([1])',
    'lastCall).toEqual([1])',
  ];
  const suites: Suite[] = [
    [[...spell(jestExpect(0)), ...reads.map((each) => `expect(x.mock.${each}`)], { expect: jestExpect }],
    [spell(expect(0)), { expect }],
  ];
  const result = await checkJs(suites, SPIES, evaluateValue, {});
  expect(result).toMatchObject(SOUND);
  expect(result.implications).toBeGreaterThan(100);
});

test('Testing Library and jest-dom', async () => {
  const { Window } = await load('happy-dom');
  const { document } = new Window();
  const matchers = require('@testing-library/jest-dom/matchers');
  jestExpect.extend(matchers);
  const { within } = require('@testing-library/dom');

  const table = new Map([
    ...filterTable(EXPECT_ELEMENT, (_, name) => name in matchers),
    ...filterTable(EXPECT, ({ is, check }, name) => (is !== undefined || check === 'truthy') && name in jestExpect(0)),
  ]);
  const queries = ['get', 'query', 'getAll', 'queryAll'].map((variant) => `within(x).${variant}ByTestId("it")`);
  const lengths = ['toHaveLength(0)', 'not.toHaveLength(0)', 'toHaveLength(1)'].flatMap((matcher) =>
    queries.slice(2).map((query) => `expect(${query}).${matcher}`),
  );
  const assertions = [
    ...queries,
    ...lengths,
    ...queries.flatMap((query) => spellTable(table, JS_ARGUMENTS, writeExpect(query))),
  ];
  const render = (html: string) => {
    document.body.innerHTML = html.replace(/^<\w+/, '$& data-testid="it"');
    return document.body;
  };

  const result = await checkJs([[assertions, { expect: jestExpect, within }]], ELEMENTS, render, {});
  expect(result).toMatchObject(SOUND);
  expect(result.implications).toBeGreaterThan(100);
});

test('assert, unittest, unittest.mock, pytest.approx and NumPy', async () => {
  const spellComparisons = (check: keyof typeof PYTHON_ARGUMENTS, write: (args: string) => string[]) =>
    PYTHON_ARGUMENTS[check]!.flatMap(write).flatMap((condition) => [
      `assert ${condition}`,
      `assert not (${condition})`,
    ]);
  const assertions = [
    ...spellTable(PYTHON, PYTHON_ARGUMENTS, (name, args, { flipped }) => {
      const owner = name.startsWith('assert_') ? 'np.testing' : 'self';
      return [`${owner}.${name}(${flipped ? joinArguments(args, 'x') : joinArguments('x', args)})`];
    }),
    ...spellTable(PYTHON_MOCK, PYTHON_ARGUMENTS, (name, args) => [`x.${name}(${args})`]),
    ...spellComparisons('truthy', () => [
      'x',
      'x is None',
      'x is True',
      'len(x) == 0',
      'len(x) > 0',
      'len(x) >= 0',
      'x[0] == 1',
    ]),
    ...spellComparisons('truthy', () => [
      'x.get("a") is None',
      'x.startswith("a")',
      'x.endswith("a")',
      'x.call_count == 1',
      'isinstance(x, (int, str))',
    ]),
    ...spellComparisons('equal', (value) => [`x == ${value}`]),
    ...spellComparisons('above', (bound) => [`x > ${bound}`, `x <= ${bound}`]),
    ...spellComparisons('contains', (part) => [`${part} in x`]),
    ...spellComparisons('oneOf', (list) => [`x in ${list}`]),
    ...spellComparisons('type', (type) => [`isinstance(x, ${type})`, `type(x) is ${type}`]),
    ...spellComparisons('matches', (pattern) =>
      ['search', 'match', 'fullmatch'].map((name) => `re.${name}(${pattern}, x)`),
    ),
    ...spellComparisons('truthy', () => [
      ...['', ', 0.01', ', rel=0.1', ', abs=0.1', ', abs=1e-12', ', rel=0.001, abs=0.1'].map(
        (rest) => `x == approx(5${rest})`,
      ),
      'math.isclose(x, 5)',
      'math.isclose(x, 5, abs_tol=0.1)',
      'np.allclose(x, 5)',
      'np.isclose(x, 5, atol=0.1)',
    ]),
  ];
  const values = [...VALUES, ...SPIES, 'None', 'True', 'False', 'math.nan', '5.0'];

  const bin = ensureVenv(path.join(LIBRARIES, '.venv'), path.join(LIBRARIES, 'requirements.txt'));
  const output = execFileSync(path.join(bin, 'python'), [path.join(import.meta.dirname, 'run_python.py')], {
    input: JSON.stringify({ assertions, values }),
    encoding: 'utf8',
  });
  const trials = (JSON.parse(output) as boolean[][]).map((passes, n) => ({ text: assertions[n]!, passes }));
  const tests = assertions.map((text, n) => `def test_${n}():\n    x = act()\n    ${text}`);
  const text = ['import math', 'import re', 'import numpy as np', ...tests].join('\n');

  const result = await findCounterexamples({
    file: { path: 'test_a.py', text },
    trials,
    values,
    exceptions: PYTHON_EXCEPTIONS,
  });
  expect(result).toMatchObject(SOUND);
  expect(result.implications).toBeGreaterThan(1000);
});
