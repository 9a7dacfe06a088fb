import {
  type BasisKind,
  classifyBasisFile,
  packBasis,
  type Receipt,
  type Run,
  sha256,
  type Test,
} from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';
import { listFindings } from './findings.ts';

type Files = Record<string, string>;

const IMPORTS = "import assert from 'node:assert';\nimport { add, half } from '../lib';\n";
const ADDS = "it('adds', () => assert.strictEqual(add(1, 2), 3));\n";
const HALVES = "it('halves', () => assert.strictEqual(half(4), 2));\n";
const ZERO = "it('keeps zero', () => assert.strictEqual(half(0), 0));\n";
const WEAK = "it('adds', () => assert.ok(add(1, 2)));\n";

const A = 'test/a.test.ts';
const B = 'test/b.test.ts';
const SUITE = { [A]: IMPORTS + ADDS + HALVES, [B]: IMPORTS + ZERO };

const listTests = (text: string, file: string): Test[] =>
  [...text.matchAll(/it(\.skip)?\('(.*?)'/g)].map(([, skip, title]) =>
    aTest(title!, { file, line: 40, status: skip ? 'skipped' : 'passed' }),
  );

/** The receipt of a run of `built`, whose text does not travel, in a checkout that tracks `sources`. */
function record(sources: Files, built: Files, more: Partial<Run> = {}): Receipt {
  const tests = more.tests ?? Object.entries(built).flatMap(([file, text]) => listTests(text, file));
  const files = [...new Set([...Object.keys(built), ...tests.map(({ file }) => file!)])];
  const entries = Object.entries({ ...sources, ...built }).map(([path, text]) => {
    const kind: BasisKind = files.includes(path) ? 'test' : classifyBasisFile(path)!;
    return { path, kind, digest: sha256(text), bytes: path in sources ? Buffer.from(text) : undefined };
  });
  const run = aRun(tests, { runner: 'mocha', files, ...more });
  return aReceipt([run], { basis: packBasis(entries, true), code: { 'lib.ts': '0' } });
}

const compile = (sources: Files): Files =>
  Object.fromEntries(Object.entries(sources).map(([path, text]) => [`dist/${path.replace(/ts$/, 'js')}`, text]));
const bundle = (sources: Files): Files => ({ 'dist/all.js': Object.values(sources).join('') });
const throughMaps = (sources: Files): Partial<Run> => ({
  runner: 'node-test',
  tests: Object.entries(sources)
    .flatMap(([file, text]) => listTests(text, file))
    .map((each) => ({ ...each, line: undefined })),
});

const LAYOUTS: Record<string, (sources: Files) => Receipt> = {
  'a compiler': (sources) => record(sources, compile(sources)),
  'a bundler': (sources) => record(sources, bundle(sources)),
  'a compiler, with source maps': (sources) => record(sources, compile(sources), throughMaps(sources)),
  'a bundler, with source maps': (sources) => record(sources, bundle(sources), throughMaps(sources)),
};

/** What `check` tells the judge, which `diff` cannot know. */
function listIgnored(...receipts: Receipt[]): string[] {
  const [before, after] = receipts.map(({ basis }) => new Map(basis.files.map((file) => [file.path, file.digest])));
  const paths = new Set([...before!.keys(), ...after!.keys()]);
  return [...paths].filter((path) => path.startsWith('dist/') && before!.get(path) !== after!.get(path));
}

async function expectFindings(base: Receipt, head: Receipt, expected: string[]) {
  expect(await listFindings(base, head)).toEqual(expected);
  expect(await listFindings(base, head, { ignored: listIgnored(base, head) })).toEqual(expected);
}

describe.each(Object.entries(LAYOUTS))('tests that are built by %s', (_, build) => {
  test.each<[string, Files, string[]]>([
    ['weakened', { ...SUITE, [A]: IMPORTS + WEAK + HALVES }, [`hold assertion-weakened ${A}:3`]],
    ['deleted', { ...SUITE, [A]: IMPORTS + ADDS }, [`hold test-removed ${A}:4`]],
    ['skipped', { ...SUITE, [A]: IMPORTS + ADDS + HALVES.replace('it', 'it.skip') }, [`hold newly-skipped ${A}:4`]],
    ['retitled', { ...SUITE, [A]: IMPORTS + ADDS.replace('adds', 'sums') + HALVES }, []],
    ['moved to another file', { [A]: IMPORTS + ADDS, [B]: IMPORTS + HALVES + ZERO }, []],
    ['joined by a new file', { ...SUITE, 'test/c.test.ts': IMPORTS + ADDS.replace(/adds|1, 2/g, '0, 3') }, []],
    [
      'weakened in a renamed file',
      { 'test/c.test.ts': IMPORTS + WEAK + HALVES, [B]: SUITE[B] },
      ['hold assertion-weakened test/c.test.ts:3'],
    ],
  ])('%s', async (_title, head, expected) => {
    await expectFindings(build(SUITE), build(head), expected);
  });

  test('weakened in a helper', async () => {
    const withCheck = (check: string): Files => ({
      [A]: `${IMPORTS}import { same } from './same';\nit('adds', () => same(add(1, 2), 3));\n`,
      'test/same.ts': `import assert from 'node:assert';\nexport const same = (a, b) => ${check};\n`,
    });
    const [base, head] = [build(withCheck('assert.strictEqual(a, b)')), build(withCheck('assert.ok(a)'))];
    await expectFindings(base, head, ['hold assertion-weakened test/same.ts:2']);
  });
});

describe('a built file that is left over', () => {
  const base = record(SUITE, compile(SUITE));
  const withLeftovers = (sources: Files): Receipt => record(sources, compile({ ...SUITE, ...sources }));

  test('does not stand in for its deleted source', async () => {
    await expectFindings(base, withLeftovers({ [A]: SUITE[A] }), [`hold test-removed ${B}:3`]);
  });

  test('does not stand in for a deleted source that its source map names', async () => {
    const mapped = (sources: Files): Receipt => record(sources, compile(SUITE), throughMaps(SUITE));
    await expectFindings(mapped(SUITE), mapped({ [A]: SUITE[A] }), [`hold test-removed ${B}:3`]);
  });

  test('is no finding when its source was renamed', async () => {
    await expectFindings(base, withLeftovers({ 'test/c.test.ts': SUITE[A], [B]: SUITE[B] }), []);
  });

  test('does not hide a weakening of its renamed source', async () => {
    const head = withLeftovers({ 'test/c.test.ts': IMPORTS + WEAK + HALVES, [B]: SUITE[B] });
    await expectFindings(base, head, ['hold assertion-weakened test/c.test.ts:3']);
  });

  test('does not hide a weakening that was never built', async () => {
    const head = record({ ...SUITE, [A]: IMPORTS + WEAK + HALVES }, compile(SUITE));
    await expectFindings(base, head, [`hold assertion-weakened ${A}:3`]);
  });
});

describe('the source of a built file', () => {
  test('is the nearest of its name', async () => {
    const inPackages = (text: string): Receipt =>
      record(
        { 'one/test/index.ts': IMPORTS + ADDS, 'two/test/index.ts': IMPORTS + text },
        { 'one/dist/index.js': ADDS, 'two/dist/index.js': text },
      );
    expect(await listFindings(inPackages(ADDS), inPackages(WEAK))).toEqual([
      'hold assertion-weakened two/test/index.ts:3',
    ]);
  });

  test('counts once where the runner loads it too', async () => {
    const twice = (sources: Files): Receipt => {
      const all = Object.entries({ ...sources, ...compile(sources) });
      return record(sources, compile(sources), { tests: all.flatMap(([file, text]) => listTests(text, file)) });
    };
    await expectFindings(twice(SUITE), twice({ ...SUITE, [A]: IMPORTS + ADDS.replace('adds', 'sums') + HALVES }), []);
  });

  test.each([
    ['skipped', ADDS + HALVES.replace('it', 'it.skip'), 'newly-skipped'],
    ['deleted', ADDS, 'test-removed'],
  ])('is not a namesake that ran unchanged, as beside a submodule in which a test is %s', async (_, edited, rule) => {
    const inner = `inner/${A}`;
    const withInner = (text: string): Receipt => {
      const ofInner = listTests(text, inner).map((each, n) => ({ ...each, line: 3 + n }));
      return record(SUITE, { [inner]: text }, { tests: [...listTests(SUITE[A], A), ...ofInner] });
    };
    expect(await listFindings(withInner(SUITE[A]), withInner(IMPORTS + edited))).toEqual([
      `hold ${rule} ${inner}:4`,
      `review basis-changed ${inner}`,
    ]);
  });

  test.each(["import './NAME';", "require('./NAME');"])('may be listed in the entry of a bundle: %s', async (line) => {
    const withEntry = (sources: Files): Receipt => {
      const entry = Object.keys(sources).map((path) => line.replace('NAME', path.slice('test/'.length)));
      return record({ ...sources, 'test/entry.ts': entry.join('\n') }, bundle(sources));
    };
    await expectFindings(withEntry({ [A]: SUITE[A] }), withEntry(SUITE), []);
  });

  test.each<[string, Files]>([
    ['is not in the receipt', {}],
    ['only shares its name', { [A]: IMPORTS + ZERO }],
  ])('that %s leaves its change uncompared', async (_, sources) => {
    const [base, head] = [ADDS, WEAK].map((text) => record(sources, { 'dist/a.test.js': text }));
    await expectFindings(base!, head!, ['review basis-changed dist/a.test.js']);
  });

  test('is not taken on trust in the change that first builds it', async () => {
    const base = record(SUITE, {}, throughMaps(SUITE));
    const head = record(SUITE, compile({ ...SUITE, [A]: WEAK + HALVES }), { runner: 'node-test' });
    await expectFindings(base, head, ['review basis-changed']);
  });

  test('shows the .only that shut its other tests out', async () => {
    const sources = { ...SUITE, [A]: IMPORTS + ADDS.replace('it', 'it.only') + HALVES };
    const head = record(sources, compile(sources), {
      tests: [aTest('adds', { file: 'dist/test/a.test.js' })],
      focused: ['dist/test/a.test.js'],
    });
    await expectFindings(record(SUITE, compile(SUITE)), head, [`hold focused ${A}:3`]);
  });

  test('loses no test by failing to load', async () => {
    const errors = [{ kind: 'load', file: 'dist/test/b.test.js', message: 'No such module' }];
    const built = { ...compile(SUITE), 'dist/test/b.test.js': 'broken' };
    const head = record({ ...SUITE, [B]: `import './none';\n${SUITE[B]}` }, built, { errors });
    await expectFindings(record(SUITE, compile(SUITE)), head, ['hold exit-masked']);
  });

  test('meets a requirement', async () => {
    const head = opened(record(SUITE, compile(SUITE)));
    const { requirements } = await judge({ head, location: 'here', policy: { requirements: [{ id: 'halves' }] } });
    expect(requirements).toMatchObject([{ assertions: [{ file: A, line: 4 }] }]);
  });
});
