import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, rulesOf, type RunOptions, temporaryFolder } from '../support/project.ts';
import { finding, FIX, shop, SYMPTOM } from './coupon-fix.ts';

const SUBMODULE = ['-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add'];

/** Applies a fix with a test of its symptom in `folder`, and asks for a probe, which runs base too, and for a check. */
async function verdicts(project: Project, folder: string, options: RunOptions = {}, command: string[] = []) {
  project
    .edit(`${folder}/src/price.js`, 'total - coupon', FIX)
    .edit(`${folder}/test/price.js`, '// more', `it('is new', () => { ${SYMPTOM} });`);
  const ask = (...args) => project.json([...args, '--', ...command], { cwd: folder, ...options });
  const probed = await ask('probe', '--max', '1');
  project.edit(`${folder}/test/other.js`, 'it(', 'it.skip(');
  const checked = await ask('check');
  const placed = ({ findings }) =>
    findings.filter(({ level }) => level !== 'note').map(({ rule, file }) => `${rule} ${file}`);
  return [...placed(probed), ...placed(checked)];
}
const found = (prefix = '') => [`wrong-fix-survived ${prefix}src/price.js`, `newly-skipped ${prefix}test/other.js`];

test('a worktree and a temporary folder with spaces and non-ASCII in their paths', async () => {
  const project = shop();
  const folder = path.relative(project.dir, path.join(temporaryFolder(), 'my café (2)'));
  project.git('worktree', 'add', '--quiet', '--detach', folder);
  fs.symlinkSync(project.path('node_modules'), project.path(`${folder}/node_modules`));
  expect(await verdicts(project, folder, { env: { TMPDIR: temporaryFolder('tëmp 文') } })).toEqual(found());
});

test('a checkout that is reached, and named in the command, through a link', async () => {
  const project = shop({ 'test-receipt.json': null });
  const link = path.join(temporaryFolder(), 'link');
  fs.symlinkSync(project.dir, link);
  const options = { cwd: path.relative(project.dir, link), env: { PWD: link } };
  expect(await verdicts(project, '.', options, ['mocha', `${link}/test`])).toEqual(found());
});

test('a package of a monorepo as the working directory', async () => {
  const project = shop({ 'test-receipt.json': null });
  const folder = 'packages/la boutique é';
  project.write({ [`${folder}/package.json`]: '{ "scripts": { "test": "mocha" } }' }).git('mv', 'src', 'test', folder);
  expect(await verdicts(project.commit(), folder)).toEqual(found(`${folder}/`));
});

test('a submodule as the working directory', async () => {
  const project = new Project({}, ['mocha-12']);
  project.git(...SUBMODULE, shop().dir, 'shop');
  project.commit().git('-C', 'shop', 'checkout', '--quiet', 'main');
  expect(await verdicts(project, 'shop')).toEqual(found());
});

test('a change inside a submodule is named, and a test that it skips is found', async () => {
  const project = shop({ 'test-receipt.json': '{ "command": ["mocha", "test", "inner/test"] }' });
  project.git(...SUBMODULE, shop().dir, 'inner');
  const verdict = await project.commit().edit('inner/test/other.js', 'it(', 'it.skip(').json(['probe']);
  expect(rulesOf(verdict)).toContain('newly-skipped');
  expect(finding(verdict, 'not-probed')).toMatchObject({ level: 'note', file: 'inner' });
});

test("files with spaces and non-ASCII in their names, and git's patch of one", async () => {
  const [source, tests] = ['src/prix à payer.js', 'test/[é] prix.js'];
  const project = shop({ [source]: '', 'test/other.js': null });
  project.write({
    [source]: project.read('src/price.js'),
    'src/price.js': `module.exports = require('../${source}');\n`,
  });
  project.git('mv', 'test/price.js', tests);
  project.commit().edit(source, 'total - coupon', 'Math.abs(total - coupon)');
  const patch = path.join(temporaryFolder(), 'wrong é.patch');
  fs.writeFileSync(patch, project.git('diff'));
  project.edit(source, 'Math.abs(total - coupon)', FIX).edit(tests, '// more', `it('is new', () => { ${SYMPTOM} });`);
  const { findings } = await project.json(['probe', '--max', '1', '--patch', patch]);
  expect(findings.filter(({ rule }) => rule === 'wrong-fix-survived')).toMatchObject([
    { level: 'hold', file: source },
    { level: 'review', file: source },
  ]);
});
