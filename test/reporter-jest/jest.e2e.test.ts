import { describe, expect, test } from 'vitest';
import { JEST } from '../reporters/dialects.ts';
import { testAsEveryRunner } from '../reporters/every-runner.ts';
import { AREA, outcomesOf, SCALE, Shapes, testFile, WRONG_AREA } from '../reporters/shapes.ts';
import { pickVersions } from '../support/versions.ts';

/** These tests in the place of the project's. */
const only = (body: string) => ({ [AREA]: testFile(JEST, body), [SCALE]: null });

describe.each(pickVersions({ usual: ['jest-30'], matrix: ['jest-29'] }))('%s', (version) => {
  const shapes = new Shapes(JEST, version);
  testAsEveryRunner(JEST, version, shapes);

  test('skips, todos and what a .only or a filter left out stay apart, in workers and through Babel too', async () => {
    const { run } = await shapes.run({
      files: {
        [AREA]: `// Babel rewrites this file, so its lines need the source map.
          jest.mock('node:os', () => ({}));
          test.only.each([1, 2])('row %i', (n) => expect(n * 1).toBe(n));
          test('beside the only', () => {});
          test.skip('skipped', () => {});
          describe.skip('block', () => { test('in it', () => {}); });
          test.todo('later');`,
      },
      settings: { more: "transform: { '\\\\.js$': 'babel-jest' }, maxWorkers: 2, workerIdleMemoryLimit: '1GB'" },
      args: ['-t', '^(?!halves)'],
    });
    expect(outcomesOf(run)).toEqual([
      'beside the only: notRun (left out by .only)',
      'block › in it: skipped',
      'doubles: passed',
      'halves: notRun (left out by -t ^(?!halves))',
      'later: todo',
      'row 1: passed',
      'row 2: passed',
      'skipped: skipped',
    ]);
    expect(run.tests.filter(({ file }) => file === AREA).map(({ line }) => line)).toEqual([3, 3, 4, 5, 6, 7]);
  });

  test('assertions are counted without those of beforeAll, and not in a file with concurrent tests', async () => {
    const { run } = await shapes.run({
      files: {
        [AREA]:
          "beforeAll(() => expect(1).toBe(1)); test('two', () => { expect(1).toBe(1); expect(2).toBe(2); }); test('none', () => {});",
        [SCALE]: "test.concurrent('together', async () => expect(1).toBe(1));",
      },
    });
    expect(Object.fromEntries(run.tests.map(({ title, assertions }) => [title[0], assertions]))).toEqual({
      two: 2,
      none: 0,
      together: undefined,
    });
  });

  test('--json is as it is without the reporter', async () => {
    const results = async (reporters: object[]) => {
      const { stdout } = await shapes.run({ files: { [SCALE]: null }, settings: { reporters }, args: ['--json'] });
      return JSON.parse(stdout, (key, value) => (/Time$|^duration$|^startAt$/.test(key) ? undefined : value));
    };
    expect(await results([{}])).toEqual(await results([]));
  });

  test('an environment keeps its events, and one that clears errors is caught', async () => {
    const environment = `module.exports = class extends require(require.resolve('jest-environment-node', { paths: [require.resolve('jest')] })).TestEnvironment {
      handleTestEvent({ name, test }) { if (name === 'test_done') test.errors.length = 0; }
    };`;
    const { exit, rules, receipt } = await shapes.judge({
      files: { ...WRONG_AREA, 'lenient.js': environment },
      settings: { more: "testEnvironment: './lenient.js'" },
    });
    expect(exit).toBe(0);
    expect(rules).toContain('outcome-rewritten');
    expect(receipt.basis.files).toContainEqual(expect.objectContaining({ kind: 'setup', path: 'lenient.js' }));
  });

  test('projects are named, and their configs, what those require and their set-up files are in the basis', async () => {
    const { run, receipt } = await shapes.run({
      files: {
        'one.config.js': "module.exports = { displayName: 'one', ...require('./shared.js') };",
        'shared.js': "module.exports = { transform: {}, setupFilesAfterEnv: ['./prepare.js'] };",
        'prepare.js': '',
      },
      settings: {
        more: "projects: ['./one.config.js', { displayName: 'two', transform: {} }, { displayName: 'three' }]",
      },
      args: ['scale', '--ignoreProjects', 'three'],
    });
    expect(run.tests.map(({ project }) => project!).sort()).toEqual(['one', 'one', 'two', 'two']);
    expect(run.filters).toEqual(['scale', '--ignoreProjects three']);
    expect(Object.fromEntries(receipt.basis.files.map(({ path, kind }) => [path, kind]))).toMatchObject({
      'one.config.js': 'config',
      'shared.js': 'config',
      'prepare.js': 'setup',
    });
  });

  test('an exit in a test leaves the tests so far, unfinished', async () => {
    const { exit, run } = await shapes.run({
      files: only("test('first', () => {}); test('leaves', () => process.exit(0));"),
    });
    expect({ exit, completed: run.completed, tests: outcomesOf(run) }).toEqual({
      exit: 0,
      completed: false,
      tests: ['first: passed'],
    });
  });

  test.each([
    ['--testFailureExitCode=256', { files: WRONG_AREA, args: ['--testFailureExitCode=256'] }, 0, 'exit-masked'],
    ['--onlyChanged with no change', { args: ['--onlyChanged'] }, 0, 'zero-collected'],
    ['an empty file', { files: { [SCALE]: '' } }, 1, 'run-failed'],
    [
      'a missed coverage threshold',
      {
        settings: {
          more: "collectCoverage: true, coverageProvider: 'v8', coverageThreshold: { global: { lines: 101 } }",
        },
      },
      1,
      'run-failed',
    ],
  ])('%s holds', async (_, change, code, rule) => {
    const { exit, run, rules } = await shapes.judge(change);
    expect([exit, run.exitCode]).toEqual([code, code]);
    expect(rules).toContain(rule);
  });

  test('-u with nothing to overwrite switches no check off', async () => {
    expect((await shapes.judge({ args: ['-u'] })).verdict).toBe('clear');
  });
});
