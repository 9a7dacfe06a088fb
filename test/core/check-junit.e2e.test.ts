import { expect, it } from 'vitest';
import { COPIER } from '../support/platform.ts';
import { Project, rulesOf } from '../support/project.ts';

const report = (inside: string) =>
  `<testsuite><testcase classname="a" name="adds"/><testcase classname="a" name="rounds">${inside}</testcase></testsuite>`;

it("reads the policy's JUnit XML on both sides, unless --junit is given", async () => {
  const project = new Project({
    ...COPIER,
    '.gitignore': '*.xml\n',
    'report.txt': report(''),
    'test-receipt.json': JSON.stringify({ command: ['node', 'copy.cjs', 'report.txt', 'out.xml'], junit: ['out.xml'] }),
  }).write({ 'report.txt': report('<skipped/>') });
  expect(rulesOf(await project.json(['check']))).toEqual(['newly-skipped']);
  expect((await project.cli(['check', '--junit', 'other.xml'])).stdout).toContain('no JUnit XML at other.xml');
});

it('base does not overwrite a report that is given by absolute path in an ignored folder', async () => {
  const project = new Project({ ...COPIER, '.gitignore': 'out\n', 'out/junit.xml': '', 'report.txt': report('') });
  const file = project.write({ 'report.txt': report('<skipped/>') }).path('out/junit.xml');
  const verdict = await project.json(['check', '--junit', file, '--', 'node', 'copy.cjs', 'report.txt', file]);
  expect(rulesOf(verdict)).toEqual(['newly-skipped']);
  expect(project.read('out/junit.xml')).toBe(report('<skipped/>'));
});
