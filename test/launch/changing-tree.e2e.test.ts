// Commands that write to the tree that they test, under real runners.
import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { run } from './wrapped.ts';

const TEST = `const assert = require('node:assert');
it('adds', () => {
  assert.equal(require('../sum.js')(1, 2), 3);
});
`;
/** The start of the project's script. `rewrite` puts a new file in the place of the old, as editors and build tools do. */
const PRELUDE = `const fs = require('node:fs');
const run = (line) => require('node:child_process').execSync(line, { stdio: 'inherit' });
function rewrite(file, change = (text) => text) {
  fs.writeFileSync('copy', change(fs.readFileSync(file, 'utf8')));
  fs.renameSync('copy', file);
}
`;
const WEAKEN = "rewrite('test/sum.js', (text) => text.replace('assert.equal', 'assert.ok'))";

function aProject(script: string) {
  const files = { 'sum.js': 'module.exports = (a, b) => a + b;\n', 'test/sum.js': TEST, 'last-run.log': '' };
  return new Project({ ...files, 'check.js': PRELUDE + script }, ['mocha-12']);
}

const inDoubt = (...details: string[]) => ({
  verdict: 'review',
  findings: [{ rule: 'tree-mismatch', level: 'review', details }],
});

test('check asks for a review of a command that comes to rewrite a test, whether or not it puts it back', async () => {
  const project = aProject("run('mocha')");
  const check = (script: string) =>
    project.write({ 'check.js': PRELUDE + script }).json(['check', '--', 'node', 'check.js']);
  expect(await check(`${WEAKEN}; run('mocha'); run('git checkout -q test')`)).toMatchObject(
    inDoubt('test/sum.js was written to, and ended as it began'),
  );
  expect(await check(`${WEAKEN}; run('mocha')`)).toMatchObject(inDoubt('test/sum.js was edited'));
});

test('a build that writes the same bytes, and a tracked log, give no finding', async () => {
  const project = aProject("rewrite('sum.js'); rewrite('test/sum.js'); run('mocha >last-run.log')");
  await run(project, ['node', 'check.js']);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear', findings: [] });
});

test('a conftest.py that is there only while pytest runs is seen', async () => {
  const script = "fs.writeFileSync('conftest.py', ''); run('pytest'); fs.rmSync('conftest.py')";
  const project = new Project({
    'test_a.py': 'def test_a():\n    assert max(1, 2) == 2\n',
    'check.js': PRELUDE + script,
  });
  await run(project, ['node', 'check.js']);
  expect(await project.json(['verify'])).toMatchObject(inDoubt('conftest.py appeared'));
});

test('a reporter that is named in a config sees source change under its run', async () => {
  const project = aProject('').write({ 'test/edit.js': "require('node:fs').appendFileSync('sum.js', '// more');" });
  expect(await project.run(['mocha', '--require', './node_modules/test-receipt/dist/mocha.js'])).toMatchObject({
    exit: 0,
    stderr: '',
  });
  project.git('checkout', '--quiet', 'sum.js');
  expect(await project.json(['verify'])).toMatchObject(inDoubt('sum.js was edited'));
});
