// The shapes are those that Surefire 3.5.2 and gotestsum 1.13 write.
import { describe, expect, test } from 'vitest';
import { Project, rulesOf } from '../support/project.ts';
import { readAll, suite, testcase } from './reports.ts';

const [PASS, FAIL] = [testcase(), testcase('<failure message="no"/>')];

async function outcomesOf(...args: Parameters<typeof readAll>) {
  const { tests, errors } = await readAll(...args);
  return [...tests.map(({ status, attempts }) => `${status} ${attempts}`), ...errors.map(({ kind }) => kind)];
}

describe('Surefire', () => {
  const report = (name: string, body: string, more = '') =>
    `<testsuite xsi:noNamespaceSchemaLocation="surefire-test-report.xsd" name="${name}" ${more}>${body}</testsuite>`;
  const nested = report('Till$Open', FAIL, 'failures="1"');

  test.each([
    ['a pass', { 'b.xml': report('Till', PASS) }, ['passed 2']],
    ['a pass on its second try', { 'b.xml': report('Till', testcase('<flakyFailure/>')) }, ['passed 3']],
    ['a failure', { 'b.xml': report('Till', FAIL) }, ['failed 2']],
    ['a skip', { 'b.xml': report('Till', testcase('<skipped/>')) }, ['failed 1']],
    ['nothing', {}, ['failed 1']],
    ['a pass in another module', { 'other/b.xml': report('Till', PASS) }, ['failed 1', 'passed 1']],
    ['a pass under a header with a failure', { 'b.xml': report('Till', PASS, 'failures="1"') }, ['passed 2', 'report']],
  ])("a failure in a nested class's report, and then %s", async (_, more, expected) => {
    expect(await outcomesOf({ 'a.xml': nested, ...more })).toEqual(expected);
  });

  test('a failure and a pass in their own report are two tests', async () => {
    expect(await outcomesOf({ 'a.xml': report('Till', FAIL + PASS) })).toEqual(['failed 1', 'passed 1']);
  });
});

describe('gotestsum', () => {
  test.each([
    ['--rerun-fails', FAIL + FAIL + PASS, ['passed 3']],
    ['--rerun-fails=2', FAIL + FAIL + FAIL, ['failed 3']],
    ['--rerun-fails', FAIL + PASS + PASS, ['passed 2']],
    ['-count=2', FAIL + PASS, ['failed 1', 'passed 1']],
  ])('under %s', async (flag, body, expected) => {
    expect(await outcomesOf({ 'a.xml': suite(body) }, ['gotestsum', flag])).toEqual(expected);
  });

  test('`run` tells the reader its command', async () => {
    const project = new Project({ 'write.cjs': `require('fs').writeFileSync('go.xml', '${suite(FAIL + PASS)}')` });
    await project.cli(['run', '--junit', 'go.xml', '--', 'node', 'write.cjs', '--rerun-fails']);
    expect(rulesOf(await project.json(['verify']))).toEqual(['newly-flaky']);
  });
});
