import { describe, expect, test } from 'vitest';
import { VITEST } from '../reporters/dialects.ts';
import { testAsEveryRunner } from '../reporters/every-runner.ts';
import { AREA, outcomesOf, receiptsIn, SCALE, Shapes, testFile } from '../reporters/shapes.ts';
import { pickVersions } from '../support/versions.ts';

/** These tests in the place of the project's. */
const only = (body: string) => ({ [AREA]: testFile(VITEST, body), [SCALE]: null });
const REJECTS: [string, string] = ['toBe(0);', "toBe(0); void Promise.reject(new Error('dropped'));"];

describe.each(pickVersions({ usual: [5], matrix: [3, 4] }))('vitest-%i', (major) => {
  const shapes = new Shapes(VITEST, `vitest-${major}`);
  testAsEveryRunner(VITEST, `vitest-${major}`, shapes);

  test('outcomes that Vitest tells badly', async () => {
    const { run } = await shapes.run({
      files: only(`
        test.todo('later');
        test.skipIf(true)('elsewhere', () => {});
        test('skips itself', (context) => context.skip('no ruler'));
        let tries = 0;
        test('skips on its retry', { retry: 1 }, (context) => { if (tries++) context.skip(); throw new Error('no'); });
        describe('closing', () => { afterAll(() => { throw new Error('stuck'); }); test('skips', (context) => context.skip()); });
        describe('lenient', () => {
          afterEach(({ task }) => { task.result.state = 'pass'; });
          test('is overruled', () => expect(1).toBe(2));
        });`),
    });
    expect(outcomesOf(run)).toEqual([
      'closing › skips: skipped',
      'elsewhere: skipped',
      'later: todo',
      'lenient › is overruled: passed',
      'skips itself: skipped (no ruler)',
      'skips on its retry: failed (it failed, and skipped itself on a retry)',
    ]);
    expect(run.tests.filter(({ rewritten }) => rewritten)).toMatchObject([
      { failure: expect.stringContaining('expected 1 to be 2') },
    ]);
  });

  test.each([
    ['fails the run', '', 1, 'run-failed'],
    ['is ignored by a setting', 'dangerouslyIgnoreUnhandledErrors: true', 0, 'checks-disabled'],
    ...(major > 3
      ? [['is ignored by a callback', 'onUnhandledError: () => false', 0, 'checks-disabled'] as const]
      : []),
  ] as const)('an unhandled rejection %s', async (_, more, code, rule) => {
    const { exit, run, rules } = await shapes.judge({ edit: REJECTS, settings: { more } });
    expect([exit, run.exitCode]).toEqual([code, code]);
    expect(run.errors).toMatchObject([{ kind: 'unhandled', file: AREA, message: expect.stringContaining('dropped') }]);
    expect(rules).toContain(rule);
  });

  test('a killed worker leaves the run unfinished, even where errors are ignored', async () => {
    const { exit, run } = await shapes.run({
      files: only("test('dies', () => process.kill(process.pid, 'SIGKILL')); test('waits', () => {});"),
      settings: { more: 'dangerouslyIgnoreUnhandledErrors: true' },
    });
    expect(run).toMatchObject({ completed: false, exitCode: exit });
  });

  test('a global set-up that throws is an error', async () => {
    const { run } = await shapes.run({ settings: { globalSetup: "throw new Error('no database');" } });
    expect(run).toMatchObject({
      exitCode: 1,
      errors: [{ kind: 'hook', message: expect.stringContaining('no database') }],
    });
  });

  test('a missed coverage threshold is in the exit code', async () => {
    const { run } = await shapes.run({
      args: ['area'],
      settings: { more: 'coverage: { enabled: true, thresholds: { functions: 100 } }' },
    });
    expect(run).toMatchObject({ exitCode: 1, completed: true, filters: ['area'] });
  });

  test('projects are named, and their configs, what those import and their set-up files are in the basis', async () => {
    const { run, receipt } = await shapes.run({
      files: {
        'vitest.one.config.mjs':
          "import shared from './shared.mjs'; export default { test: { name: 'one', ...shared } };",
        'shared.mjs': "export default { setupFiles: './prepare.mjs' };",
        'prepare.mjs': '',
      },
      settings: { more: "projects: ['./vitest.one.config.mjs', { test: { name: 'two' } }]" },
      args: [`${SCALE}:3`],
    });
    expect(run.tests.map(({ project, status }) => `${project} ${status}`).sort()).toEqual([
      'one notRun',
      'one passed',
      'two notRun',
      'two passed',
    ]);
    expect(Object.fromEntries(receipt.basis.files.map(({ path, kind }) => [path, kind]))).toMatchObject({
      'vitest.one.config.mjs': 'config',
      'shared.mjs': 'config',
      'prepare.mjs': 'setup',
    });
  });

  test('a merge that lacks a shard is an error', async () => {
    await shapes.run({ args: ['--shard=1/2', '--reporter=blob'] });
    await shapes.project.run(['vitest', '--merge-reports']);
    const [merged] = await receiptsIn(shapes.project.path('test-receipts'));
    expect(merged!.runs[0]!.errors).toEqual([
      { kind: 'report', message: 'The reports of only 1 of 2 shards were merged.' },
    ]);
  });

  if (major > 3) {
    test('a tag filter leaves tests out, not skipped', async () => {
      const { run } = await shapes.run({
        files: only("test('quick', { tags: ['quick'] }, () => {}); test('slow', () => {});"),
        settings: { more: "tags: [{ name: 'quick' }]" },
        args: ['--tagsFilter=quick'],
      });
      expect(outcomesOf(run)).toEqual(['quick: passed', 'slow: notRun (left out by --tagsFilter quick)']);
    });
  }
});
