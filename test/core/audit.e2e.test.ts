import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import type { Audit } from '../../packages/core/src/index.ts';
import { killGroup } from '../support/processes.ts';
import { LACKS } from '../support/platform.ts';
import { type Files, type Project, type Result, rulesOf, temporaryFolder } from '../support/project.ts';
import {
  breakSource,
  checked,
  countingRuns,
  listKeptCopies,
  manifest,
  PRICE,
  scratchesOf,
  shop,
  skipOne,
  stateOf,
  testsOf,
} from './checked-project.ts';

const audited = (project: Project, ...flags: string[]): Promise<Audit & { exit: number }> =>
  project.json(['audit', ...flags, '--', 'mocha']);

/** For each commit its verdict and rules, or its cause. */
const outline = ({ commits }: Audit) =>
  commits.map((commit) => commit.cause ?? [commit.verdict, ...rulesOf(commit)].join(' '));

const resolve = (project: Project, ref: string) => project.git('rev-parse', ref).trim();

describe('audit', () => {
  it("judges each first-parent commit, runs each tree once, and leaves the checkout and check's store alone", async () => {
    const { files, runs } = countingRuns();
    const project = shop(files);
    project.git('switch', '--quiet', '--create', 'side');
    project.write({ 'README.md': 'A shop.\n' }).commit();
    skipOne(project).commit().git('switch', '--quiet', 'main');
    project.git('merge', '--quiet', '--no-ff', '--message=Merge \x1b[31mthe side', 'side');
    breakSource(project).commit().git('revert', '--no-edit', 'HEAD');
    await checked(project.edit('test/price.js', "it('adds", "it.skip('adds"));
    const ofCheck = () =>
      ['.git/test-receipt-bases', 'test-receipts'].map((each) => fs.readdirSync(project.path(each)));
    const snapshot = () => [stateOf(project), ofCheck(), project.read('.git/test-receipt-verdict.json')];
    const [before, runsOfCheck] = [snapshot(), runs()];

    const first = await audited(project);
    expect(outline(first)).toEqual(['clear', 'hold newly-skipped', 'hold run-failed', 'clear']);
    expect(first).toMatchObject({ exit: 0, summary: { clear: 2, hold: 2, raised: { tests: 1, run: 1 } } });
    expect(first.commits[1]?.subject).toBe('Merge \x1b[31mthe side');
    // The merge and the revert have one tree, which check has run.
    expect(runs() - runsOfCheck).toBe(2);

    const saved = temporaryFolder('receipts');
    const edits = await audited(project, '--edited-tests', '--save-receipts', saved);
    expect(edits.commits).toEqual([first.commits[1]]);
    const pair = ['HEAD~3', 'HEAD~2'].map((ref) => path.join(saved, `${resolve(project, ref)}.json`));
    expect([runs() - runsOfCheck, snapshot(), scratchesOf(project)]).toEqual([2, before, []]);
    expect((await project.json(['diff', ...pair])).findings).toEqual(first.commits[1]?.findings);

    const ranges = [['HEAD~2..'], ['HEAD~1'], ['HEAD~1', '--max-count', '2'], ['HEAD..HEAD']];
    const chosen = await Promise.all(ranges.map(async (range) => (await audited(project, ...range)).commits));
    expect(chosen).toEqual([first.commits.slice(2), first.commits.slice(2, 3), first.commits.slice(1, 3), []]);
  });

  it("judges by the parent's policy and the commit's own accepted findings, or by --policy", async () => {
    const project = shop();
    const [{ id }] = (await checked(skipOne(project))).findings;
    await project.cli(['accept', id, '--reason', 'Rounding moves']);
    const policy = JSON.stringify({ rules: { 'test-removed': 'review' } });
    project.commit().write({ '.test-receipt-accepted.json': null, 'test-receipt.json': policy }).commit();
    project.edit(
      'test/price.js',
      "it('adds tax', () => assert.equal(withTax(100), 120));",
      "it('is', () => assert.ok(withTax));",
    );
    project.write({ 'test-receipt.json': '{' }).commit().write({ 'test-receipt.json': '{}' }).commit();

    const { commits } = await audited(project, 'HEAD~4..');
    const findRemoved = ({ findings }: Audit['commits'][number]) =>
      findings.find(({ rule }) => rule === 'test-removed');
    expect(commits[0]?.findings).toMatchObject([{ id, accepted: 'Rounding moves' }]);
    expect(commits.map((commit) => findRemoved(commit)?.level)).toEqual([undefined, undefined, 'review', undefined]);
    expect(commits[3]?.cause).toMatch(/^Its parent's test-receipt\.json is faulty/);

    const given = await audited(project, 'HEAD~1', '--policy', 'test-receipt.json');
    expect(given.commits.map((commit) => findRemoved(commit)?.level)).toEqual(['hold']);
  });

  it('gives the cause for a commit that does not build, and lets no build reach the next', async () => {
    const copy = "const fs = require('node:fs');\nfs.cpSync('src', 'dist', { recursive: true, force: false });\n";
    const project = shop({
      '.gitignore': 'node_modules\ndist\n',
      'package.json': manifest({ scripts: { build: 'node build.js' } }),
      'build.js': copy,
      'test/price.js': testsOf('../dist/price'),
    });
    breakSource(project).commit();
    project.write({ 'build.js': "console.log('no compiler');\nprocess.exit(1);\n" }).commit();
    project.write({ 'build.js': copy, 'src/price.js': PRICE }).commit();
    expect(outline(await audited(project))).toEqual([
      'clear',
      'hold run-failed',
      expect.stringMatching(/^The build npm run build failed[^]*no compiler/),
      expect.stringMatching(/^Its parent could not be recorded\. The build/),
    ]);
  });

  it('installs once for each lockfile, and lets no write to node_modules reach the next commit', async () => {
    const litter = `it('finds no litter', () => {
  require('node:fs').writeFileSync('node_modules/price/litter', '', { flag: 'wx' });
});
`;
    const project = shop({ 'test/price.js': testsOf('price'), 'test/litter.js': litter });
    const mocha = fs.realpathSync(project.path('node_modules/mocha/bin/mocha.js'));
    const lock = (version: string): Files => {
      const own = { name: 'shop', version, dependencies: { price: 'file:price-1.0.0.tgz' } };
      const price = { version: '1.0.0', resolved: 'file:price-1.0.0.tgz' };
      const packages = { '': own, 'node_modules/price': price };
      return {
        'package.json': JSON.stringify(own),
        'package-lock.json': JSON.stringify({ name: 'shop', version, lockfileVersion: 3, packages }, null, 2),
      };
    };
    project.write({ 'src/package.json': '{ "name": "price", "version": "1.0.0", "main": "price.js" }' });
    await project.run(['npm', 'pack', './src']);
    project.write(lock('1.0.0')).commit().write(lock('1.0.1')).commit();
    project.write({ 'package-lock.json': '<<<<<<<' }).commit().write({ 'README.md': 'A shop.\n' }).commit();
    project.write(lock('1.0.2')).commit();
    skipOne(project).commit().write({ 'package-lock.json': '{}' });

    const { stdout, stderr } = await project.cli(['audit', 'HEAD~5..', '--format', 'json', '--', 'node', mocha]);
    const notInstalled = expect.stringMatching(/npm ci.* failed/);
    expect(outline(JSON.parse(stdout))).toEqual([
      'clear',
      notInstalled,
      notInstalled,
      notInstalled,
      'hold newly-skipped',
    ]);
    expect(stderr.match(/Installing/g)).toHaveLength(2);
    expect([scratchesOf(project), listKeptCopies(project.env.TMPDIR!)]).toEqual([[], []]);
  });

  it('with --no-install, runs a commit with another lockfile on the packages that are there', async () => {
    const project = shop({ 'package-lock.json': '<<<<<<<' });
    skipOne(project).commit().write({ 'package-lock.json': '{}' });

    const { stdout, stderr } = await project.cli(['audit', 'HEAD', '--no-install', '--format', 'json']);
    expect(outline(JSON.parse(stdout))).toEqual(['hold newly-skipped']);
    expect(stderr).not.toContain('Installing');
  });

  /** A project whose second commit hangs in its first run. `marker` is written when it does. */
  function hangOnce() {
    const { files, runs } = countingRuns();
    const marker = path.join(temporaryFolder('marker'), 'hangs');
    const hangs = `it('waits', function (done) {
  this.timeout(0);
  require('node:fs').writeFile(${JSON.stringify(marker)}, '', { flag: 'wx' }, (isAgain) => {
    if (isAgain) done();
    else setInterval(() => {}, 1000);
  });
});
`;
    return { project: shop(files).write({ 'test/wait.js': hangs }).commit(), marker, runs };
  }

  it.for(['SIGINT', 'SIGKILL'])('goes on where %s stopped it', async (signal, { skip }) => {
    skip(signal === 'SIGINT' && LACKS.signals);
    const { project, marker, runs } = hangOnce();
    const child = project.startGroup(['test-receipt', 'audit', '--', 'mocha']);
    const ended = once(child, 'exit');
    await vi.waitUntil(() => fs.existsSync(marker), { timeout: 120_000 });
    if (signal === 'SIGKILL') killGroup(child.pid!);
    else process.kill(-child.pid!, signal);
    expect(await ended).toEqual(LACKS.signals ? [1, null] : [null, signal]);
    if (signal === 'SIGINT') expect(scratchesOf(project)).toEqual([]);

    const { commits } = await audited(project);
    expect(commits.map(({ head }) => head?.counts.passed)).toEqual([2, 3]);
    expect([runs(), scratchesOf(project)]).toEqual([3, []]);
  });

  it('stops a run that hangs, and tries it again only with a longer limit', async () => {
    const args = ['--', 'node', '-e', 'setInterval(() => {}, 1000)'];
    const project = shop({}, []);
    const tries: Result[] = [];
    for (const limit of ['1', '1', '2']) tries.push(await project.cli(['audit', '--timeout', limit, ...args]));
    expect(tries.map(({ stdout }) => /stopped after \d s/.exec(stdout)?.[0].at(-3))).toEqual(['1', '1', '2']);
    expect(tries.map(({ stderr }) => stderr.includes('Running the tests'))).toEqual([true, false, true]);
  });

  it('refuses bad usage, and says that a shallow clone lacks a parent', async () => {
    const project = shop().commit();
    fs.writeFileSync(project.path('.git/shallow'), `${resolve(project, 'HEAD')}\n`);
    expect(outline(await audited(project))).toEqual([expect.stringMatching(/parent is not in this shallow clone/)]);
    const refused = await Promise.all(
      [['HEAD~5..'], ['npx', 'mocha'], ['--max-count', '0']].map((args) => project.cli(['audit', ...args])),
    );
    expect(refused).toMatchObject([
      { exit: 2, stderr: expect.stringMatching(/"HEAD~5\.\." is no commit or range.*\n.*--unshallow/) },
      { exit: 2, stderr: expect.stringContaining('The test command goes after --') },
      { exit: 2, stderr: expect.stringContaining('1 or more') },
    ]);
  });
});
