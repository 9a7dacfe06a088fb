import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { packTarball } from '../support/pack.ts';
import { Project, ROOT, rulesOf, temporaryFolder } from '../support/project.ts';
import { copyRepository, installPackage, VERSION } from './distribution.ts';

const sumTest = (check: string) => `const assert = require('node:assert');\nit('sums', () => { assert.${check}; });\n`;

describe.each([
  ['a tarball', packTarball],
  ['a git URL', () => `git+${pathToFileURL(copyRepository()).href}`],
])('installed from %s', (_, source) => {
  let modules: string;

  beforeAll(async () => {
    modules = await installPackage(source());
  });

  function userProject(files: Record<string, string>, runners: string[]) {
    const project = new Project(files, runners);
    fs.unlinkSync(project.path('node_modules/test-receipt'));
    fs.symlinkSync(path.join(modules, 'test-receipt'), project.path('node_modules/test-receipt'), 'junction');
    project.env.PATH = path.join(modules, '.bin') + path.delimiter + project.env.PATH;
    return project;
  }

  test('it tells its version, and has a changelog with a section for it', async () => {
    expect(await userProject({}, []).cli(['--version'])).toEqual({ exit: 0, stdout: `${VERSION}\n`, stderr: '' });
    expect(fs.readFileSync(path.join(modules, 'test-receipt/CHANGELOG.md'), 'utf8')).toContain(`\n## ${VERSION}\n`);
  });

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
