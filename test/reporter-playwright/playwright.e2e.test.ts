import { describe, expect, test } from 'vitest';
import { PLAYWRIGHT } from '../reporters/dialects.ts';
import { testAsEveryRunner } from '../reporters/every-runner.ts';
import { AREA, outcomesOf, SCALE, Shapes, testFile, WRONG_AREA } from '../reporters/shapes.ts';

/** These tests in the place of the project's. */
const only = (body: string) => ({ [AREA]: testFile(PLAYWRIGHT, body), [SCALE]: null });

describe('playwright', () => {
  const shapes = new Shapes(PLAYWRIGHT, 'playwright');
  testAsEveryRunner(PLAYWRIGHT, 'playwright', shapes);

  test('an expect that is caught, polled or retried is no rewritten outcome, and counts once', async () => {
    const { exit, run } = await shapes.run({
      files: only(`
        test.beforeEach(() => expect(1).toBe(1));
        let n = 0;
        test('catches', () => { expect(() => expect(1).toBe(2)).toThrow(); });
        test('polls', () => expect.poll(() => ++n, { intervals: [1] }).toBe(3));
        test('tries', () => expect(() => expect(++n).toBe(6)).toPass({ intervals: [1] }));
        test('steps', () => test.step('one', () => { expect(1).toBe(1); expect(2).toBe(2); }));`),
    });
    expect(exit).toBe(0);
    expect(run.tests.map(({ title, assertions, rewritten }) => [title[0], assertions, rewritten])).toEqual([
      ['catches', expect.any(Number), undefined],
      ['polls', 1, undefined],
      ['tries', 1, undefined],
      ['steps', 2, undefined],
    ]);
  });

  test.each([
    "info.status = 'passed';",
    "info.status = info.expectedStatus = 'skipped';",
    'info.expectedStatus = info.status;',
  ])('a hook with %s rewrites the outcome', async (overrule) => {
    const edit: [string, string] = [
      "test('of a square'",
      `test.afterEach(({}, info) => { ${overrule} }); test('of a square'`,
    ];
    const { exit, rules } = await shapes.judge({ files: WRONG_AREA, edit });
    expect(exit).toBe(0);
    expect(rules).toContain('outcome-rewritten');
  });

  test('outcomes that Playwright tells badly', async () => {
    const { run } = await shapes.run({
      files: only(`
        test.fixme('broken', () => {});
        test('skips itself', () => test.skip(true, 'no ruler'));
        test('skips on its retry', ({}, { retry }) => { test.skip(retry > 0); throw new Error('no'); });
        test.describe.serial('steps', () => {
          test('first', () => {});
          test('second', ({}, { retry }) => expect(retry).toBe(1));
          test('third', () => {});
        });`),
      args: ['--retries=1'],
    });
    expect(outcomesOf(run)).toEqual([
      'broken: skipped (fixme)',
      'skips itself: skipped (no ruler)',
      'skips on its retry: failed (it failed, and was skipped on a retry)',
      'steps › first: passed',
      'steps › second: passed',
      'steps › third: passed',
    ]);
    expect(run.tests.filter(({ attempts }) => attempts).map(({ title }) => title.at(-1))).toEqual(['second']);
  });

  test('the tests behind a failed dependency are not run', async () => {
    const projects =
      "projects: [{ name: 'first', testMatch: 'area*' }, { name: 'then', testMatch: 'scale*', dependencies: ['first'] }]";
    const { run } = await shapes.run({ files: WRONG_AREA, settings: { more: projects }, args: ['--project', 'then'] });
    expect(run.tests.map(({ project, status }) => `${project} ${status}`)).toEqual([
      'first failed',
      'first passed',
      'then notRun',
      'then notRun',
    ]);
    expect(run.filters).toEqual(['--project then']);
  });

  test('--ignore-snapshots switches a check off only where there is a snapshot', async () => {
    const args = ['--ignore-snapshots'];
    expect((await shapes.run({ args })).run.disabledChecks).toEqual([]);
    const { run } = await shapes.run({
      args,
      files: only("test('prints', () => expect('9').toMatchSnapshot('area.txt'));"),
    });
    expect(run.disabledChecks).toEqual(['snapshots were ignored']);
  });

  test('--list runs nothing', async () => {
    const { exit, receipt, rules } = await shapes.judge({ args: ['--list'] });
    expect([exit, receipt.counts.notRun]).toEqual([0, 4]);
    expect(rules).toContain('checks-disabled');
  });

  test('a reporter that overrules the status is caught, and is in the basis', async () => {
    const { exit, rules, receipt } = await shapes.judge({
      files: { ...WRONG_AREA, 'kind.js': "module.exports = class { onEnd() { return { status: 'passed' }; } };" },
      settings: { more: "reporter: [['./kind.js'], ['test-receipt/playwright']]" },
    });
    expect(exit).toBe(0);
    expect(rules).toContain('exit-masked');
    expect(receipt.basis.files).toContainEqual(expect.objectContaining({ kind: 'setup', path: 'kind.js' }));
  });

  test('named alone, it leaves the console to Playwright', async () => {
    const { stdout, receipt } = await shapes.run({ args: ['--reporter=test-receipt/playwright'] });
    expect(stdout).toContain('4 passed');
    expect(receipt.counts.passed).toBe(4);
  });
});
