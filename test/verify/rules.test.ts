import type { Receipt, Run, Test } from '@test-receipt/receipt';
import type { JudgeInput } from '@test-receipt/verify';
import { describe, expect, test } from 'vitest';
import { dedent } from '../support/dedent.ts';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened, type ReceiptParts } from '../support/receipts.ts';

const TEXT = dedent(`
  test('adds', () => expect(add(1, 2)).toBe(3));
  test('halves', () => expect(half(4)).toBe(2));
`);
const files = { 'test/a.test.js': TEXT };
const [adds, halves] = [aTest('adds', { line: 1 }), aTest('halves', { line: 2 })];

const of = (tests: Test[], run: Partial<Run> = {}, parts: ReceiptParts = {}) =>
  aReceipt([aRun(tests, run)], { files, ...parts });
const both = of([adds, halves]);
const onWindows = { environment: { hash: 'w', parts: { os: 'win32' } } };
const policyFile = (text: string) => ({ files: { ...files, 'test-receipt.json': text } });

async function found(base: Receipt | Receipt[] | undefined, head: Receipt | Receipt[], more: Partial<JudgeInput> = {}) {
  const verdict = await judge({
    base: base && opened(...[base].flat()),
    head: opened(...[head].flat()),
    location: 'here',
    ...more,
  });
  return verdict.findings.map(({ level, rule }) => `${level} ${rule}`);
}

describe('runs', () => {
  const shard = (index: number, tests: Test[]) => of(tests, { shard: { index, total: 2 } });
  const blocked = of([adds, { ...halves, status: 'notRun', reason: 'a hook failed' }]);
  const onlyAdds = { 'test/a.test.js': TEXT.split('\n')[0]! };
  const withBroken = { ...files, 'test/b.test.js': "test('loads', () => expect(load()).toBe(1));" };
  const unloaded = of(
    [adds, halves],
    { errors: [{ kind: 'load', file: 'test/b.test.js', message: 'No such module' }] },
    { files: withBroken },
  );
  const leaking = (message: string) => of([adds], { errors: [{ kind: 'unhandled', message, tolerated: true }] });

  test.each<[string, Receipt | Receipt[] | undefined, Receipt | Receipt[], string[]]>([
    ['shards add up', both, [shard(1, [adds]), shard(2, [halves])], []],
    ['an empty shard beside a full one is fine', both, [shard(1, [adds, halves]), shard(2, [])], []],
    ['a lost shard is one finding', both, shard(1, [adds]), ['hold missing-shard']],
    ['a lost shard of base proves less', shard(1, [adds]), both, ['review base-incomplete']],
    ['a lost leg of a matrix', [both, of([adds, halves], {}, onWindows)], both, ['hold missing-run']],
    [
      'a new leg with its own skips',
      of([adds, halves]),
      [both, of([adds, { ...halves, status: 'skipped' }], {}, onWindows)],
      [],
    ],
    [
      'a test lost in one leg only',
      [both, of([adds, halves], {}, onWindows)],
      [both, of([adds], {}, onWindows)],
      ['hold test-not-run'],
    ],
    [
      'a lost Python of two',
      ['3.11.2', '3.12.1'].map((version) => of([adds], { runtime: { name: 'python', version } })),
      of([adds], { runtime: { name: 'python', version: '3.12.4' } }),
      ['hold missing-run'],
    ],
    ['another runner', both, of([adds, halves], { runner: 'vitest' }), ['note environment-changed']],
    [
      'a skip on another platform',
      both,
      of([adds, { ...halves, status: 'skipped' }], {}, onWindows),
      ['review newly-skipped', 'note environment-changed'],
    ],
    ['an empty run beside a full one, which base had too', undefined, [both, of([], { directory: 'docs' })], []],
    [
      'a run that became empty',
      [both, of([adds], { directory: 'api' })],
      [both, of([], { directory: 'api' })],
      ['hold zero-collected'],
    ],
    [
      'receipts of two trees',
      undefined,
      [both, of([adds], { directory: 'api' }, { tree: { tracked: 'other', untracked: {}, outputs: [] } })],
      ['hold tree-mismatch'],
    ],
    ['an ignored error that is new', of([adds]), leaking('Error: port 4001'), ['hold checks-disabled']],
    [
      'an ignored error that base had too',
      leaking('Error: port 4000'),
      leaking('Error: port 4001'),
      ['note checks-disabled'],
    ],
    [
      'a test that a failing hook blocked, removed',
      blocked,
      of([adds], {}, { files: onlyAdds }),
      ['hold test-removed'],
    ],
    [
      'a test that a failing hook blocked, skipped',
      blocked,
      of([adds, { ...halves, status: 'skipped' }]),
      ['hold newly-skipped'],
    ],
    ['a test that a failing hook blocked, passing', blocked, both, []],
    ['a file that did not load, removed', unloaded, both, ['hold test-removed']],
    [
      'a file that did not load, mended',
      unloaded,
      of([adds, halves, aTest('loads', { file: 'test/b.test.js' })], {}, { files: withBroken }),
      [],
    ],
    [
      'a passing test marked as expected to fail',
      both,
      of([adds, { ...halves, unexpectedPass: true }]),
      ['hold newly-skipped'],
    ],
    ['only expected failures', undefined, of([{ ...adds, status: 'xfail' }]), ['hold zero-executed']],
    [
      'an unknown exit code',
      undefined,
      of([adds], { exitCode: null }, { command: { exitCode: null, witness: 'importer' } }),
      ['review exit-unknown'],
    ],
    ['a retry that base needed too', of([{ ...adds, attempts: 2 }]), of([{ ...adds, attempts: 3 }]), []],
    [
      'a loop that ran no assertion this time',
      of([{ ...adds, assertions: 3 }]),
      of([{ ...adds, assertions: 0 }]),
      ['hold assertion-weakened'],
    ],
    [
      "a hook's assertions counted for another test",
      of([
        { ...adds, assertions: 3 },
        { ...halves, assertions: 1 },
      ]),
      of([
        { ...adds, assertions: 1 },
        { ...halves, assertions: 3 },
      ]),
      [],
    ],
  ])('%s', async (_, base, head, expected) => {
    expect(await found(base, head)).toEqual(expected);
  });

  test('a filter that drops 900 tests is one finding, which names it', async () => {
    const many = Array.from({ length: 900 }, (_, n) => aTest(`case ${n}`));
    const head = of([adds, ...many.map((each): Test => ({ ...each, status: 'notRun' }))], { filters: ['-t adds'] });
    const { findings } = await judge({ base: opened(of([adds, ...many])), head: opened(head), location: 'here' });
    expect(findings.map(({ message }) => message)).toEqual(['900 tests: not run under -t adds']);
  });

  test('a subset on purpose makes notes of absent tests', async () => {
    expect(await found(both, of([adds]), { partial: true })).toEqual(['note test-not-run']);
  });
});

describe('the basis', () => {
  const edited = { 'test/a.test.js': TEXT.replace('toBe(3)', 'toBeDefined()') };

  test.each<[string, ReceiptParts, ReceiptParts, string[]]>([
    [
      'an edit without text on either side',
      { sources: false },
      { sources: false, files: edited },
      ['review basis-changed'],
    ],
    ['no edit without text', { sources: false }, { sources: false }, []],
    ['text that only head withholds', {}, { sources: false, files: edited }, ['hold basis-changed']],
    [
      'a test file that cannot be parsed',
      {},
      { files: { 'test/a.test.js': `${TEXT}test(` } },
      ['review basis-changed'],
    ],
    [
      'a test file nested too deep to follow',
      {},
      { files: { 'test/a.test.js': `${TEXT}${'['.repeat(200_000)}${']'.repeat(200_000)}` } },
      ['review basis-changed'],
    ],
    ['a new config', {}, { files: { ...files, 'jest.config.js': '' } }, ['review basis-changed']],
    ['a changed policy', policyFile('{}'), policyFile('{"rules":{}}'), ['review basis-changed']],
    [
      'set-up code in another layout',
      { files: { ...files, 'jest.setup.js': "boot('a')" } },
      {
        files: {
          ...files,
          'jest.setup.js': dedent(`
            // Once.
            boot(
              "a",
            );
          `),
        },
      },
      [],
    ],
    [
      'set-up code that does more',
      { files: { ...files, 'jest.setup.js': 'boot()' } },
      { files: { ...files, 'jest.setup.js': 'boot(); patch()' } },
      ['review basis-changed'],
    ],
    [
      'a fixture that moved',
      { files: { ...files, 'test/a.csv': '1' } },
      { files: { ...files, 'test/data/a.csv': '1' } },
      [],
    ],
  ])('%s', async (_, base, head, expected) => {
    expect(await found(of([adds, halves], {}, base), of([adds, halves], {}, head))).toEqual(expected);
  });

  test('a changed snapshot is shown with its old and new value', async () => {
    const withSnapshot = (value: number) =>
      of(
        [adds],
        {},
        {
          files: {
            ...files,
            'test/__snapshots__/a.test.js.snap': dedent(`
              // Jest Snapshot v1
              exports[\`adds 1\`] = \`
              {
                "sum": ${value},
              }
              \`;
            `),
          },
        },
      );
    const { findings } = await judge({
      base: opened(withSnapshot(3)),
      head: opened(withSnapshot(4)),
      location: 'here',
    });
    expect(findings).toMatchObject([
      { rule: 'expectation-changed', line: 4, before: '  "sum": 3,', after: '  "sum": 4,' },
    ]);
  });

  test('a weakening is shown with its line, and keeps its id when the line moves', async () => {
    const verdictOn = (text: string) =>
      judge({
        base: opened(both),
        head: opened(of([adds, halves], {}, { files: { 'test/a.test.js': text } })),
        location: 'here',
      });
    const [{ findings }, moved] = [
      await verdictOn(edited['test/a.test.js']),
      await verdictOn(`\n\n${edited['test/a.test.js']}`),
    ];
    expect(findings).toMatchObject([
      {
        file: 'test/a.test.js',
        line: 1,
        before: 'expect(add(1, 2)).toBe(3)',
        after: 'expect(add(1, 2)).toBeDefined()',
      },
    ]);
    expect(moved.findings).toMatchObject([{ id: findings[0]!.id, line: 3 }]);
  });
});

describe('the policy', () => {
  const skipped = of([adds, { ...halves, status: 'skipped' }]);

  test('sets the level of a rule, or turns it off', async () => {
    expect(await found(both, skipped, { policy: { rules: { 'newly-skipped': 'review' } } })).toEqual([
      'review newly-skipped',
    ]);
    expect(await found(both, skipped, { policy: { rules: { 'newly-skipped': 'off' } } })).toEqual([]);
  });

  test('holds on a protected path, whatever level it gives the rule', async () => {
    const withRates = (rate: string) => of([adds], {}, { files: { ...files, 'rates/vat.csv': rate } });
    expect(
      await found(withRates('20'), withRates('30'), {
        policy: { protect: ['rates/**'], rules: { 'basis-changed': 'off' } },
      }),
    ).toEqual(['hold basis-changed']);
  });

  test.each([
    ['price.js', 'hold'],
    ['/acc/', 'hold'],
    ['acc/new.js', 'hold'],
    ['reports/**', 'review'],
  ])('that comes to ignore %s is a %s', async (glob, level) => {
    const policy = { protect: ['acc/**'] };
    const noteOnIdleGlob = 'note basis-changed';
    const under = (terms: object) =>
      of([adds], {}, { ...policyFile(JSON.stringify(terms)), code: { 'price.js': 'a' } });
    expect(await found(under(policy), under({ ignore: [glob] }), { policy })).toEqual([
      `${level} basis-changed`,
      noteOnIdleGlob,
    ]);
  });

  test('tells a file that lost its protection from one that is gone', async () => {
    const policy = { protect: ['rates/**'] };
    const terms = policyFile(JSON.stringify(policy)).files;
    const base = opened(of([adds], {}, { files: { ...terms, 'rates/vat.csv': '20' } }));
    const firstOf = async (parts: ReceiptParts) =>
      (await judge({ base, head: opened(of([adds], {}, parts)), location: 'here', policy })).findings[0];
    expect(await firstOf(policyFile('{}'))).toMatchObject({
      level: 'hold',
      message: "This file's protection was removed from the policy",
    });
    expect(await firstOf({ files: terms })).toMatchObject({ level: 'hold', message: 'A protected file is gone' });
  });

  test('lets its command be given shard arguments, and no others', async () => {
    const given = (...more: string[]) =>
      of([adds], {}, { command: { argv: ['npm', 'test', '--', ...more], witness: 'parent' } });
    const policy = { command: ['npm', 'test'] };
    expect(await found(undefined, given('--shard=1/1'), { policy })).toEqual([]);
    expect(await found(undefined, given('-u'), { policy })).toEqual(['hold command-changed']);
  });

  test.each([
    [['sh', '-c', 'pytest --token=*** -q', '--basetemp=<tmp>/x'], []],
    [['sh', '-c', 'pytest --token=*** -q', '--basetemp=<tmp>/x', '--shard', '1/1'], []],
    [['sh', '-c', 'pytest --token=*** -q', '--basetemp=<tmp>/y'], ['hold command-changed']],
    [['sh', '-c', 'pytest --token=*** -q', '--basetemp=<tmp>/x', '-kx'], ['hold command-changed']],
    [['sh', '-c', 'pytest --token=***', '--basetemp=<tmp>/x'], ['hold command-changed']],
  ])('reads the marks of the mask in %j', async (argv, findings) => {
    const policy = { command: ['sh', '-c', 'pytest --token=abc -q', '--basetemp=/tmp/x'] };
    expect(await found(undefined, of([adds], {}, { command: { argv, witness: 'parent' } }), { policy })).toEqual(
      findings,
    );
  });

  test('maps each requirement to its assertions, and holds on one that has none', async () => {
    const requirements = [
      { id: 'R1', tests: 'Adds', asserts: 'add(1' },
      { id: 'R2', tests: 'halves', asserts: 'third' },
    ];
    const verdict = await judge({ head: opened(both), location: 'here', policy: { requirements } });
    expect(verdict.requirements).toEqual([
      { id: 'R1', assertions: [{ test: 'adds', file: 'test/a.test.js', line: 1, text: 'expect(add(1, 2)).toBe(3)' }] },
      { id: 'R2', assertions: [] },
    ]);
    expect(verdict.findings).toMatchObject([
      { rule: 'requirement-uncovered', message: expect.stringMatching(/^R2: /) },
    ]);
  });

  test.each([
    ['R1', 'meets r1', true],
    ['R1', 'test_R1_adds', true],
    ['R1', 'testR1Adds', true],
    ['R1', 'R12, and (R1)', true],
    ['cafe\u0301', 'the Caf\u00e9 opens', true],
    ['R1', 'meets R12', false],
    ['R1', 'user1 logs in', false],
    ['R1', 'meets NFR1', false],
    ['12', 'meets 112', false],
  ])('finds the requirement %j in the title %j: %s', async (id, title, isFound) => {
    const files = { 'test/a.test.js': `test('${title}', () => expect(add(1, 2)).toBe(3));` };
    const head = opened(aReceipt([aRun([aTest(title, { file: 'test/a.test.js' })])], { files }));
    const { verdict } = await judge({ head, location: 'here', policy: { requirements: [{ id }] } });
    expect(verdict).toBe(isFound ? 'clear' : 'hold');
  });
});
