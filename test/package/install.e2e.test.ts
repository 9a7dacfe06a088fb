import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { Project, ROOT, rulesOf, temporaryFolder } from '../support/project.ts';

const npm = (cwd: string, ...args: string[]) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const sumTest = (check: string) => `const assert = require('node:assert');\nit('sums', () => { assert.${check}; });\n`;

function tarball() {
  const folder = temporaryFolder('pack');
  // dist/ is built already, and other tests are using it.
  const copy = temporaryFolder('built');
  for (const name of ['dist', 'docs', 'README.md', 'LICENSE'])
    fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  fs.writeFileSync(path.join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  npm(copy, 'pack', '--pack-destination', folder);
  return path.join(folder, fs.readdirSync(folder)[0]!);
}

/** A repository of the working tree, so that what is not committed yet is tested too. */
function gitUrl() {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const files = listed.split('\0').filter((file) => file && fs.existsSync(path.join(ROOT, file)));
  const { dir } = new Project(Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(ROOT, file))])));
  return `git+${pathToFileURL(dir).href}`;
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_, source) => {
  let modules: string;

  beforeAll(() => {
    const folder = temporaryFolder('installed');
    fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }');
    npm(folder, 'install', '--no-audit', '--no-fund', source());
    modules = path.join(folder, 'node_modules');
  });

  function userProject(files: Record<string, string>, runners: string[]) {
    const project = new Project(files, runners);
    for (const [link, target] of [
      ['test-receipt', 'test-receipt'],
      ['.bin/test-receipt', '.bin/test-receipt'],
    ] as const) {
      fs.rmSync(project.path(`node_modules/${link}`));
      fs.symlinkSync(path.join(modules, target), project.path(`node_modules/${link}`));
    }
    return project;
  }

  test.each([
    ['the Node of this run', []],
    ['Node 24', ['node-24']],
  ])('it records, and reads JavaScript and Python, on %s', async (_node, runners) => {
    const files = {
      'test/sum.js': sumTest('equal(Math.max(1, 2), 2)'),
      'test_sum.py': 'def test_sum():\n    assert max(1, 2) == 2\n',
    };
    const project = userProject(files, ['mocha-11', ...runners]);
    const record = async () => {
      const dir = temporaryFolder('receipts');
      await project.run(['mocha', '--require', './node_modules/test-receipt/dist/mocha.js'], {
        env: { TEST_RECEIPT_DIR: dir },
      });
      await project.cli(['run', '--', 'pytest'], { env: { TEST_RECEIPT_DIR: dir, TEST_RECEIPT_NAME: 'python' } });
      return dir;
    };
    const base = await record();
    project.write({ 'test/sum.js': sumTest('ok(Math.max(1, 2))') }).edit('test_sum.py', ' == 2', '');
    const verdict = await project.json(['diff', base, await record()]);
    expect(rulesOf(verdict)).toEqual(['assertion-weakened']);
    expect(verdict.findings.map(({ file }: { file: string }) => file)).toEqual(['test/sum.js', 'test_sum.py']);
  });

  test('its types check in a project that has no other types', async () => {
    const program = `import { diff, openReceipt, type Verdict } from 'test-receipt';
      export { default as Jest } from 'test-receipt/jest';
      export { default as Vitest } from 'test-receipt/vitest';
      export const verdict: Verdict = await diff('base', 'head', { partial: true });
      export const passed: number = (await openReceipt('a.json')).counts.passed;
      // @ts-expect-error: there is no such option
      await diff('base', 'head', { loose: true });`;
    const project = userProject({ 'main.mts': program }, []);
    const flags = ['--noEmit', '--strict', '--module', 'nodenext'];
    const result = await project.run([
      'node',
      path.join(ROOT, 'node_modules/typescript/bin/tsc'),
      ...flags,
      'main.mts',
    ]);
    expect(result).toEqual({ exit: 0, stdout: '', stderr: '' });
  });

  test('publint has nothing to say', async () => {
    expect((await publint({ pkgDir: path.join(modules, 'test-receipt'), strict: true, pack: false })).messages).toEqual(
      [],
    );
  });
});
