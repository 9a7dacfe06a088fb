// Every runner, in the places where projects really lie. The package is installed there too, and not linked.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { linkProgram } from '../support/platform.ts';
import { copyFolder, copyPackage, type Files, Project, ROOT, temporaryFolder } from '../support/project.ts';
import { receiptsIn } from './recordings.ts';

const ODD = "Zoë's 作業 (1) & $x";
const PACKAGE = 'packages/café bar';

const script = (header: string, name = 'test') =>
  `${header}\n${name}('sums', () => {\n  assert.equal(Math.max(1, 2), 2);\n});\n`;
const ASSERT = "const assert = require('node:assert');";
const WEAKER = ['assert.equal(Math.max(1, 2), 2)', 'assert.ok(Math.max(1, 2))'];

const RUNNERS: [command: string, folder: string[], file: string, text: string, weaker?: string[]][] = [
  ['jest', ['jest-30'], 'test/ü x.test.js', script(ASSERT)],
  ['vitest run', ['vitest-4'], 'test/ü x.test.mjs', script("import { assert, test } from 'vitest';")],
  ['mocha', ['mocha-12'], 'test/ü x.js', script(ASSERT, 'it')],
  [
    'playwright test',
    ['playwright'],
    'test/ü x.spec.js',
    script(`${ASSERT} const { test } = require('@playwright/test');`),
  ],
  ['node --test', [], 'test/ü x.test.js', script(`${ASSERT} const test = require('node:test');`)],
  ['pytest', [], 'ü x/test_ü.py', '# Sums.\ndef test_sums():\n    assert max(1, 2) == 2\n', [' == 2', '']],
];

function installed(files: Files, runners: string[]) {
  const project = new Project(files, runners, ODD);
  const ours = project.path('node_modules/test-receipt');
  fs.unlinkSync(ours);
  copyPackage(ours);
  linkProgram(project.path('node_modules'), 'test-receipt', 'test-receipt', 'dist/bin.cjs');
  fs.symlinkSync(path.join(ROOT, 'node_modules/oxc-parser'), project.path('node_modules/oxc-parser'));
  project.env.TMPDIR = temporaryFolder(ODD);
  return project;
}

function linkToProject(project: Project) {
  const link = path.join(temporaryFolder('links'), ODD);
  fs.symlinkSync(project.dir, link);
  return path.relative(project.dir, link);
}

/** To a runner, a worktree and a submodule are alike: a checkout with a .git file, inside another that has the packages. */
const HARDEST_PLACE = 'a worktree in a folder with an odd name, through a link';

/** Each gives the root of a checkout of the project's commit, from the project's own. */
const PLACES: Record<string, (project: Project) => string> = {
  [HARDEST_PLACE](project) {
    project.git('worktree', 'add', '--quiet', '--detach', 'other tree');
    return `${linkToProject(project)}/other tree`;
  },
  'a folder with an odd name, through a link': linkToProject,
  'a submodule'(project) {
    project.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', project.dir, 'inner ü');
    return 'inner ü';
  },
};

describe.concurrent.for(Object.keys(PLACES))('a package of a monorepo in %s', (place) => {
  const tried = RUNNERS.filter(([command]) => place === HARDEST_PLACE || ['mocha', 'pytest'].includes(command));

  test.for(tried)('%s', async ([command, runners, name, text, [from, to] = WEAKER]) => {
    const file = `${PACKAGE}/${name}`;
    const project = installed({ [file]: text, [`${PACKAGE}/package.json`]: '{ "private": true }' }, runners);
    const root = PLACES[place]!(project);
    const where = { cwd: `${root}/${PACKAGE}`, env: { PWD: project.path(`${root}/${PACKAGE}`) } };
    const record = async () => {
      const { exit, stdout, stderr } = await project.cli(['run', '--', ...command.split(' ')], where);
      expect(exit, stdout + stderr).toBe(0);
    };

    await record();
    const base = temporaryFolder(ODD);
    copyFolder(project.path(`${root}/test-receipts`), base);
    const [receipt] = receiptsIn(base);
    expect(receipt).toMatchObject({ command: { directory: PACKAGE }, runs: [{ files: [file], tests: [{ file }] }] });
    expect(JSON.stringify(receipt)).not.toContain('作業');

    project.edit(`${root}/${file}`, from!, to!);
    expect(await project.json(['verify'], where)).toMatchObject({ findings: [{ rule: 'tree-mismatch' }] });
    await record();
    expect(await project.json(['diff', base, '../../test-receipts'], where)).toMatchObject({
      verdict: 'hold',
      findings: [{ rule: 'assertion-weakened', file, line: 3 }],
    });
  });
});

test("a submodule's tests are recorded from above, and another commit of it is another tree", async () => {
  const inner = new Project({ 'a.test.js': script(`${ASSERT} const test = require('node:test');`) });
  const project = new Project();
  project.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', inner.dir, 'tests');
  await project.commit().cli(['run', '--', 'node', '--test', 'tests/a.test.js']);
  expect(receiptsIn(project.path('test-receipts'))).toMatchObject([
    { runs: [{ tests: [{ file: 'tests/a.test.js' }] }] },
  ]);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear' });
  project.git('-C', 'tests', 'commit', '--quiet', '--allow-empty', '--message=later');
  expect(await project.json(['verify'])).toMatchObject({ findings: [{ rule: 'tree-mismatch' }] });
});
