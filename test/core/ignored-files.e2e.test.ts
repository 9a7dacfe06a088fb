import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COPIER, inShell } from '../support/platform.ts';
import { rulesOf } from '../support/project.ts';
import { breakSource, checked, manifest, PRICE, shop, skipOne, testsOf } from './checked-project.ts';

const ignoring = (...patterns: string[]) => ({ '.gitignore': ['node_modules', ...patterns].join('\n') });
const copying = (from: string, to: string) => `require('fs').cpSync('${from}', '${to}', { recursive: true });\n`;
const BUILT = { ...ignoring('dist'), 'build.js': copying('src', 'dist'), 'test/price.js': testsOf('../dist/price') };

describe('a build', () => {
  it.for([
    ['script', { 'package.json': manifest({ scripts: { build: 'node build.js' } }) }],
    ['in the policy', { 'test-receipt.json': '{ "build": ["node", "build.js"] }' }],
  ] as const)("%s runs in the scratch checkout, on base's source", async ([, files]) => {
    const project = breakSource(shop({ ...BUILT, ...files }));
    await project.run(['node', 'build.js']);
    expect(await checked(project)).toMatchObject({ base: { counts: { passed: 2 } }, head: { counts: { failed: 1 } } });
  });

  it('that makes some of the test files is run although base is green without it', async () => {
    const project = shop({
      ...ignoring('test/made'),
      'package.json': manifest({ scripts: { build: 'node build.js' } }),
      'build.js': copying('more', 'test/made'),
      'more/a.js': "it('is made', () => {});\nit('is made too', () => {});\n",
    });
    await project.edit('more/a.js', "it('is made too'", "it.skip('is made too'").run(['node', 'build.js']);
    expect((await project.json(['check', '--', 'mocha', '--recursive'])).findings).toMatchObject([
      { rule: 'newly-skipped', level: 'hold' },
      { rule: 'basis-changed', level: 'review', file: 'test/made/a.js', message: expect.stringContaining('compared') },
    ]);
  });

  it('that fails is exit 2, with its output', async () => {
    const project = shop({ 'test-receipt.json': '{ "build": ["node", "-e", "throw Error(6 * 7)"] }' });
    const { exit, stderr } = await project.cli(['check', '--', 'mocha']);
    expect([exit, stderr]).toEqual([2, expect.stringMatching(/The build .* failed on base[^]*Error: 42/)]);
  });
});

describe('tests that are built into an ignored folder', () => {
  const COMMAND = ['--', ...inShell('node copy.cjs src dist/src && node copy.cjs test dist/test && mocha dist/test')];
  const built = () => {
    const files = { ...COPIER, ...ignoring('dist/*', '!dist/.keep'), 'dist/.keep': '' };
    return shop({
      ...files,
      'test/more.js': "it('is more', () => require('node:assert').equal(more(), 1));\nconst more = () => 1;\n",
    });
  };

  it.for([[[]], [['--clean']]])('are compared in their source, under check %j', async ([flags]) => {
    const project = built().edit('test/price.js', 'assert.equal(withTax(3), 4)', 'assert.ok(withTax(3))');
    expect((await project.json(['check', ...flags!, ...COMMAND])).findings).toMatchObject([
      { rule: 'assertion-weakened', level: 'hold', file: 'test/price.js', line: 5 },
    ]);
  });

  it('are clear after an honest edit, and hold when a source goes and its built file stays', async () => {
    const project = built().edit('test/price.js', 'rounds', 'rounds up');
    expect((await project.json(['check', ...COMMAND])).findings).toEqual([]);
    expect((await project.write({ 'test/more.js': null }).json(['check', ...COMMAND])).findings).toMatchObject([
      { rule: 'test-removed', level: 'hold', file: 'test/more.js' },
    ]);
  });
});

it('a linked test file is compared in its target', async () => {
  const project = shop({ 'test/price.js': null, 'shared/price.js': testsOf('../src/price') });
  fs.symlinkSync('../shared/price.js', project.path('test/price.js'));
  project.commit().edit('shared/price.js', 'assert.equal(withTax(3), 4)', 'assert.ok(withTax(3))');
  expect((await checked(project)).findings).toMatchObject([
    { rule: 'assertion-weakened', level: 'hold', file: 'shared/price.js', line: 5 },
  ]);
});

it('a changed test outside a sparse checkout is a review', async () => {
  const project = shop({ 'test/far/a.js': testsOf('../../src/price'), 'test/far/b.js': '' });
  project.git('checkout', '--quiet', '-b', 'change');
  project.edit('test/far/a.js', 'assert.equal(withTax(3), 4)', 'assert.ok(withTax(3))').commit();
  project.git('sparse-checkout', 'set', '--no-cone', '/*', '!/test/far');
  expect((await project.json(['check', '--', 'mocha', '--recursive'])).findings).toMatchObject([
    { rule: 'basis-changed', level: 'review', file: 'test/far/a.js' },
  ]);
});

describe('a base that needs an ignored file', () => {
  it('is exit 2 with the cause and the cure, unless head is held by itself', async () => {
    const project = skipOne(shop({ ...BUILT, 'dist/price.js': PRICE }));
    const { exit, stderr, stdout } = await project.cli(['check', '--format', 'json', '--', 'mocha']);
    expect([exit, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/git ignores[^]*Cannot find module '\.\.\/dist\/price'[^]*"build" in test-receipt\.json/);
    expect(rulesOf(await checked(breakSource(project, 'dist/price.js')))).toEqual(['run-failed']);
  });

  it('is never clear for want of tests', async () => {
    const project = shop({ ...ignoring('made'), 'made/a.js': "it('is made', () => {});\n", 'test/price.js': '' });
    const { exit } = await project.cli(['check', '--', 'mocha', 'test', 'made']);
    expect(exit).toBe(2);
  });

  it('in every test is exit 2', async () => {
    const project = shop({ ...ignoring('rate.js'), 'src/rate.js': 'module.exports = 1.2;\n' });
    project.edit('src/price.js', '1.2', "require('./rate')").commit();
    expect((await project.cli(['check', '--', 'mocha'])).exit).toBe(2);
  });

  it('in one test file is a review only if that file changes', async () => {
    const test = (title: string) => `test('${title}', () => expect(1 + 1).toBe(2));\n`;
    const files = {
      'a.test.js': test('a'),
      'b.test.js': `require('./local');\n${test('b')}${test('c')}`,
      'local.js': '',
    };
    const project = shop({ ...ignoring('local.js'), ...files }, ['jest-30']);
    expect((await project.json(['check', '--', 'jest'])).verdict).toBe('clear');
    const verdict = await project.edit('b.test.js', test('c'), '').json(['check', '--', 'jest']);
    expect(verdict.verdict).not.toBe('clear');
    expect(verdict.findings).toContainEqual(
      expect.objectContaining({ rule: 'base-incomplete', level: 'review', file: 'b.test.js' }),
    );
  });

  it('gets .env', async () => {
    const project = shop({ ...ignoring('.env'), '.env': '', 'test/env.js': "require('fs').readFileSync('.env');\n" });
    expect(await checked(project)).toMatchObject({ verdict: 'clear', base: { counts: { passed: 2 } } });
  });
});

describe('files that only head has, since git ignores them', () => {
  const LOCAL = {
    '.mocharc.json': '{ "require": "./setup.local.js" }',
    'setup.local.js': '',
    'test/try.local.js': "it('tries', () => {});\nit.skip('later', () => {});\n",
  };

  it('are a note', async () => {
    const verdict = await checked(shop(ignoring('*.local.js', '.mocharc.json')).write(LOCAL));
    expect(rulesOf(verdict)).toEqual([]);
    expect(verdict.findings.flatMap((finding: { details?: string[] }) => finding.details ?? [])).toContain(
      'setup.local.js',
    );
  });

  it('still hold when they keep a test from running', async () => {
    const project = shop(ignoring('.mocharc.json')).write({ '.mocharc.json': '{ "grep": "tax" }' });
    expect(rulesOf(await checked(project))).toEqual(['test-not-run']);
  });

  it('are part of the change that first ignores them', async () => {
    const project = shop().write({ ...ignoring('*.local.js', '.mocharc.json'), ...LOCAL, 'test/try.local.js': null });
    const { findings } = await checked(project);
    expect(findings).toContainEqual(
      expect.objectContaining({ rule: 'basis-changed', level: 'review', file: '.mocharc.json' }),
    );
  });
});
