import { describe, expect, test } from 'vitest';
import { MOCHA } from '../reporters/dialects.ts';
import { testAsEveryRunner } from '../reporters/every-runner.ts';
import { AREA, outcomesOf, SCALE, Shapes, testFile, WRONG_AREA } from '../reporters/shapes.ts';
import { pickVersions } from '../support/versions.ts';

/** These tests in the place of the project's. */
const only = (body: string) => ({ [AREA]: testFile(MOCHA, body), [SCALE]: null });
const MOCHA_CLASS = "require('mocha').Mocha ?? require('mocha')";
const PARALLEL = ['--parallel', '--jobs=2'];

describe.each(pickVersions({ usual: ['mocha-12'], matrix: ['mocha-10', 'mocha-11'] }))('%s', (version) => {
  const shapes = new Shapes(MOCHA, version);
  testAsEveryRunner(MOCHA, version, shapes);

  test('as the reporter it prints like spec, and as a plugin it keeps the reporter', async () => {
    const asReporter = await shapes.run({ settings: { reporters: [] }, args: ['--reporter=test-receipt/mocha'] });
    expect(asReporter.stdout).toMatch(/area\n\s+[✔√] of a square/);
    expect(asReporter.receipt.counts.passed).toBe(4);
    const asPlugin = await shapes.run({ args: ['--reporter=json', '--reporter-option=dir=theirs'] });
    expect(JSON.parse(asPlugin.stdout).stats.passes).toBe(4);
    expect(asPlugin.receipt.counts.passed).toBe(4);
  });

  test('workers tell of lines, filtered tests and blocked tests', async () => {
    const { run } = await shapes.run({
      edit: ["it('of a square'", "before(() => { throw new Error('no ruler'); }); it('of a square'"],
      settings: { reporters: [] },
      args: [...PARALLEL, '--reporter=test-receipt/mocha', '--fgrep=halves', '--invert'],
    });
    expect(outcomesOf(run)).toEqual([
      'area › of a line: notRun (a hook failed)',
      'area › of a square: notRun (a hook failed)',
      'doubles: passed',
      'halves: notRun (left out by --fgrep halves --invert)',
    ]);
    expect(run).toMatchObject({ exitCode: 1, completed: true, errors: [{ kind: 'hook', file: AREA }] });
    expect(run.tests.find(({ status }) => status === 'passed')).toMatchObject({ file: SCALE, line: 3 });
  });

  test('a worker that exits is an error', async () => {
    const { rules, run } = await shapes.judge({
      files: { [SCALE]: "it('leaves', () => process.exit(0));" },
      args: PARALLEL,
    });
    expect(run).toMatchObject({ exitCode: 1, files: [AREA, SCALE], errors: [{ kind: 'load' }] });
    expect(rules).toContain('run-failed');
  });

  test('outcomes that Mocha tells badly', async () => {
    const { run } = await shapes.run({
      files: only(`
        it('has no body');
        it('skips itself', function () { this.skip(); });
        it('skips on its retry', function () { this.retries(1); if (this.test.currentRetry()) this.skip(); throw new Error('no'); });
        it('declares', () => { it('inside a test', () => {}); });
        for (const n of [1, 2]) it('shares a title', () => assert.ok(n));
        it('is done twice', (done) => { done(); done(); });`),
    });
    expect(outcomesOf(run)).toEqual([
      'declares: passed',
      'has no body: skipped',
      expect.stringMatching(/^inside a test: notRun/),
      'is done twice: failed',
      'shares a title: passed',
      'shares a title: passed',
      'skips itself: skipped (this.skip())',
      'skips on its retry: failed (it failed, and skipped itself on a retry)',
    ]);
  });

  test('a rejection that Mocha drops is tolerated, and one that a test listens for is no error', async () => {
    const { exit, run } = await shapes.run({
      files: only(`
        it('drops', () => { Promise.reject(new Error('dropped')); });
        it('listens', (done) => { process.once('unhandledRejection', () => done()); Promise.reject(new Error('heard')); });`),
    });
    expect(exit).toBe(0);
    expect(run.errors).toEqual([{ kind: 'unhandled', message: expect.stringContaining('dropped'), tolerated: true }]);
  });

  test('an error after the end is recorded, though no exit listener runs', async () => {
    const late = "process.once('beforeExit', () => setTimeout(() => { throw new Error('too late'); }));";
    const { exit, run, rules } = await shapes.judge({ edit: ["describe('area'", `${late} describe('area'`] });
    expect(exit).toBe(7);
    expect(run.errors).toMatchObject([{ message: expect.stringContaining('too late') }]);
    expect(rules).toContain('run-failed');
  });

  test.each([
    ['--dry-run', { args: ['--dry-run'] }, 'checks-disabled'],
    ['--pass-on-failing-test-suite', { files: WRONG_AREA, args: ['--pass-on-failing-test-suite'] }, 'exit-masked'],
    ['--delay without run()', { args: ['--delay'] }, 'incomplete'],
    ['an exit while a file loads', { files: { [SCALE]: 'process.exit(0);' } }, 'incomplete'],
    ['an exit in a test', { files: { [SCALE]: "it('leaves', () => process.exit(0));" } }, 'incomplete'],
    [
      'an exit in a required file',
      { files: { 'up.js': 'process.exit(0);' }, settings: { globalSetup: '1;' } },
      'incomplete',
    ],
  ])('%s exits 0 and holds', async (_, change, rule) => {
    const { exit, rules } = await shapes.judge(change);
    expect(exit).toBe(0);
    expect(rules).toContain(rule);
  });

  test('a .only among tests that --delay declares late is seen', async () => {
    const files = only("setTimeout(() => { it.only('a', () => {}); it('b', () => {}); run(); });");
    const { run } = await shapes.run({ files, args: ['--delay'] });
    expect(outcomesOf(run)).toEqual(['a: passed', 'b: notRun (left out by .only)']);
  });

  test('a restart for a flag of Node keeps the slot', async () => {
    const { run, verdict } = await shapes.judge({ args: ['--expose-gc'] });
    expect([run.config, verdict]).toEqual(['.mocharc.cjs', 'clear']);
  });

  test('a Mocha that a test starts, as a process or an object, records nothing', async () => {
    const { receipts } = await shapes.run({
      files: {
        'inner.js': "it('inner', () => {});",
        ...only(`
          it('spawns', () => void require('node:child_process').execSync('mocha inner.js'));
          it('builds', (done) => void new (${MOCHA_CLASS})({ reporter: 'min' }).addFile('inner.js').run(() => done()));`),
      },
    });
    expect(receipts.map(({ runs }) => runs.flatMap(outcomesOf))).toEqual([['builds: passed', 'spawns: passed']]);
  });

  test('a program that runs Mocha itself is recorded', async () => {
    await shapes.run({ settings: { reporters: [] } });
    const program = `const mocha = new (${MOCHA_CLASS})({ reporter: 'test-receipt/mocha' }); mocha.addFile('${AREA}').run();`;
    await shapes.project.run(['node', '--eval', program]);
    expect(await shapes.project.json(['show'])).toMatchObject({ counts: { passed: 2 }, completed: true, exitCode: 0 });
  });

  test('tests that leave the clock and the folder changed are recorded', async () => {
    const { receipt, stderr } = await shapes.run({
      files: only(`it('meddles', () => {
        process.chdir('src');
        globalThis.Date = class extends Date { static now() { return 0; } };
      });`),
    });
    expect(stderr).toBe('');
    expect(receipt).toMatchObject({ counts: { passed: 1 }, command: { completed: true }, runs: [{ files: [AREA] }] });
  });
});
