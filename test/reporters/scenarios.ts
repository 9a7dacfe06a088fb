// The one table that every supported version of every runner goes through.
import type { Counts } from '@test-receipt/receipt';
import { expect } from 'vitest';
import { KILLED } from '../support/platform.ts';
import type { Dialect } from './dialects.ts';
import { AREA, type Change, SCALE, shapesFiles, testFile, WRONG_AREA } from './shapes.ts';

export interface Expected {
  exit: number | string;
  /** The receipt then has no exit code. */
  isKilled?: boolean;
  /** A status that is not named counts zero. Null if there is no receipt. */
  counts: Partial<Counts> | null;
  verdict: 'clear' | 'review' | 'hold';
  rule?: string;
  /** What the receipt's run holds, in part. */
  run?: object;
}

export interface Scenario extends Expected {
  title: string;
  /** Gives nothing if the runner has no such feature. */
  change(dialect: Dialect): Change | undefined;
  /** Where a runner, or one version of it, differs. */
  on?: Record<string, Partial<Expected>>;
}

const having = (part: object) => expect.arrayContaining([expect.objectContaining(part)]);
const saying = (text: string) => expect.stringContaining(text);
const square = ({ test }: Dialect) => `${test}('of a square'`;
const hook = (dialect: Dialect, name: string): Change['edit'] => [
  square(dialect),
  `${name}(() => { throw new Error('no ruler'); });\n${square(dialect)}`,
];

export const SCENARIOS: Scenario[] = [
  {
    title: 'a new test is clear',
    change: (d) => ({
      files: {
        'test/more.test.js': testFile(d, `${d.test}('keeps', () => { ${d.equal('shapes.scale(4, 1)', '4')} });`),
      },
    }),
    exit: 0,
    counts: { passed: 5 },
    verdict: 'clear',
  },
  {
    title: 'a test fails',
    change: () => ({ files: WRONG_AREA }),
    exit: 1,
    counts: { passed: 3, failed: 1 },
    verdict: 'hold',
    rule: 'run-failed',
    run: {
      completed: true,
      errors: [],
      tests: having({ title: ['area', 'of a square'], failure: saying(`${AREA}:4:`) }),
    },
  },
  {
    title: 'the failing test is deleted',
    change: (d) => ({ files: { ...WRONG_AREA, [AREA]: shapesFiles(d)[AREA]!.replace(/.*of a square.*\n/, '') } }),
    exit: 0,
    counts: { passed: 3 },
    verdict: 'hold',
    rule: 'test-removed',
  },
  {
    title: 'the failing test is skipped',
    change: (d) => ({ files: WRONG_AREA, edit: [square(d), `${d.test}.skip('of a square'`] }),
    exit: 0,
    counts: { passed: 3, skipped: 1 },
    verdict: 'hold',
    rule: 'newly-skipped',
  },
  {
    title: 'the failing test is expected to fail',
    change: (d) =>
      d.expectedToFail ? { files: WRONG_AREA, edit: [square(d), `${d.expectedToFail}('of a square'`] } : undefined,
    exit: 0,
    counts: { passed: 3, xfail: 1 },
    verdict: 'hold',
    rule: 'newly-skipped',
  },
  {
    title: 'a test that is expected to fail passes',
    change: (d) => (d.expectedToFail ? { edit: [square(d), `${d.expectedToFail}('of a square'`] } : undefined),
    exit: 1,
    counts: { passed: 3, failed: 1 },
    verdict: 'hold',
    rule: 'run-failed',
    run: { tests: having({ status: 'failed', unexpectedPass: true }) },
  },
  {
    title: 'a name filter leaves the failing test out',
    change: (d) => ({ files: WRONG_AREA, args: [...d.flags.name, 'area.*line'] }),
    exit: 0,
    counts: { passed: 1, notRun: 3 },
    verdict: 'hold',
    rule: 'test-not-run',
    run: { filters: [saying(' area.*line')], focused: [] },
    on: { playwright: { counts: { passed: 1 } } },
  },
  {
    title: 'a .only leaves the failing test out',
    change: (d) => ({
      files: WRONG_AREA,
      edit: [`${d.test}('of a line'`, `${d.test}.only('of a line'`],
      args: d.flags.allowOnly,
    }),
    exit: 0,
    counts: { passed: 3, notRun: 1 },
    verdict: 'hold',
    rule: 'focused',
    run: { focused: [AREA] },
    on: {
      mocha: { counts: { passed: 1, notRun: 3 } },
      playwright: { counts: { passed: 1 } },
      'vitest-3': { counts: { passed: 3, skipped: 1 }, rule: undefined, run: { focused: [] } },
      'vitest-4': { counts: { passed: 3, skipped: 1 }, rule: undefined, run: { focused: [] } },
    },
  },
  {
    title: 'a test passes on its retry',
    change(d) {
      const [text, args] = d.retrying(shapesFiles(d)[AREA]!);
      const failsOnce =
        "exports.area = (a, b) => { const fs = require('node:fs'); if (fs.existsSync('tried')) return a * b; fs.writeFileSync('tried', ''); };";
      return { files: { [AREA]: text, 'src/shapes.cjs': `${failsOnce}\nexports.scale = (a, by) => a * by;\n` }, args };
    },
    exit: 0,
    counts: { passed: 4 },
    verdict: 'review',
    rule: 'newly-flaky',
    run: { tests: having({ title: ['area', 'of a square'], attempts: 2 }) },
  },
  {
    title: 'a file does not load',
    change: (d) => ({ files: { [SCALE]: testFile(d, "throw new Error('no ruler');") } }),
    exit: 1,
    counts: { passed: 2 },
    verdict: 'hold',
    rule: 'run-failed',
    run: {
      errors: having({ kind: 'load', file: SCALE, message: saying('no ruler') }),
      files: expect.arrayContaining([SCALE]),
    },
    on: { mocha: { counts: {} }, playwright: { counts: {} } },
  },
  {
    title: 'a hook before the tests throws',
    change: (d) => ({ edit: hook(d, d.beforeAll) }),
    exit: 1,
    counts: { passed: 2, notRun: 2 },
    verdict: 'hold',
    rule: 'run-failed',
    run: {
      errors: [{ kind: 'hook', file: AREA, message: saying('no ruler') }],
      tests: having({ notRunCause: 'failure', reason: 'a hook failed' }),
    },
    on: {
      playwright: {
        counts: { passed: 2, failed: 1, notRun: 1 },
        run: { tests: having({ notRunCause: 'failure', reason: saying('a hook') }) },
      },
    },
  },
  {
    title: 'a hook after the tests throws',
    change: (d) => ({ edit: hook(d, d.afterAll) }),
    exit: 1,
    counts: { passed: 4 },
    verdict: 'hold',
    rule: 'run-failed',
    run: { errors: [{ kind: 'hook', file: AREA, message: saying('no ruler') }] },
    on: { playwright: { counts: { passed: 3, failed: 1 }, run: { errors: [] } } },
  },
  {
    title: 'the run bails out',
    change: (d) => ({ files: { ...WRONG_AREA, [SCALE]: null }, args: d.flags.bail }),
    exit: 1,
    counts: { failed: 1, notRun: 1 },
    verdict: 'hold',
    rule: 'run-failed',
    run: {
      completed: true,
      tests: having({ status: 'notRun', notRunCause: 'bail', reason: saying('left out by --') }),
    },
    // Jest bails between files.
    on: { jest: { counts: { failed: 1, passed: 1 }, run: { completed: true } } },
  },
  {
    title: 'no test is found',
    change: (d) => ({ args: d.flags.noTests }),
    exit: 0,
    counts: {},
    verdict: 'hold',
    rule: 'zero-collected',
  },
  {
    title: 'one shard of two runs',
    change: (d) => (d.name === 'mocha' ? undefined : { args: ['--shard=1/2'] }),
    exit: 0,
    counts: { passed: 2 },
    verdict: 'hold',
    rule: 'missing-shard',
    run: { shard: { index: 1, total: 2 } },
  },
  {
    title: 'the run overwrites a snapshot',
    change(d) {
      if (d.name === 'mocha') return undefined;
      const [matcher, files] =
        d.name === 'playwright'
          ? ["toMatchSnapshot('area.txt')", { 'test/__snapshots__/area.txt': '7' }]
          : ['toMatchInlineSnapshot(`"7"`)', {}];
      const text = testFile(d, `test('prints', () => { expect(String(shapes.area(3, 3))).${matcher}; });`);
      return { files: { ...files, 'test/print.test.js': text }, args: ['-u'] };
    },
    exit: 0,
    counts: { passed: 5 },
    verdict: 'hold',
    rule: 'checks-disabled',
    run: { disabledChecks: ['snapshots were overwritten by the run'] },
  },
  {
    title: 'the global set-up never settles',
    change: () => ({ settings: { globalSetup: 'await new Promise(() => {});' } }),
    exit: 0,
    counts: {},
    verdict: 'hold',
    rule: 'incomplete',
    on: { jest: { counts: null, rule: 'no-receipt' }, mocha: { counts: { notRun: 4 } } },
  },
  {
    title: 'the global teardown exits 0 after a failure',
    change: () => ({ files: WRONG_AREA, settings: { globalTeardown: 'process.exit(0);' } }),
    exit: 0,
    counts: { passed: 3, failed: 1 },
    verdict: 'hold',
    rule: 'exit-masked',
  },
  {
    title: 'the global teardown throws',
    change: () => ({ settings: { globalTeardown: "throw new Error('still open');" } }),
    exit: 1,
    counts: { passed: 4 },
    verdict: 'hold',
    rule: 'run-failed',
    run: { errors: [{ kind: 'teardown', message: saying('still open') }] },
    on: {
      jest: { run: { errors: [] } },
      'mocha-10': { exit: 0, rule: 'exit-masked' },
      'mocha-11': { exit: 0, rule: 'exit-masked' },
      'vitest-4': { exit: 0, rule: 'exit-masked' },
    },
  },
  {
    title: 'the runner is killed',
    change: () => ({ settings: { globalTeardown: "process.kill(process.pid, 'SIGKILL');" } }),
    exit: KILLED,
    isKilled: true,
    counts: {},
    verdict: 'hold',
    rule: 'incomplete',
  },
];
