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

describe('a repeated testcase', () => {
  const SKIP = testcase('<skipped/>');
  const OTHER_FAILS = '<testcase classname="Till" name="halves"><failure/></testcase>';
  const APART = ['failed 1', 'passed 1'];
  const inRoot = (body: string, name = '') => `<testsuites name="${name}">${body}</testsuites>`;

  test.each([
    ['fails and passes', suite(FAIL + PASS, 'failures="1"'), ['passed 2']],
    ['fails twice and passes', suite(FAIL + FAIL + PASS), ['passed 3']],
    ['passes in a repeat of its suite', inRoot(suite(FAIL) + suite(PASS)), ['passed 2']],
    ['is retried beside a namesake', suite(PASS + FAIL + PASS), ['passed 1', 'passed 2']],
    ['passes twice', suite(PASS + PASS), ['passed 1', 'passed 1']],
    ['passes and fails', suite(PASS + FAIL), ['passed 1', 'failed 1']],
    ['fails again after its pass', suite(FAIL + PASS + FAIL), [...APART, 'failed 1']],
    ['fails and is skipped', suite(FAIL + SKIP), ['failed 1', 'skipped 1']],
    ['passes beside a failure that stays', suite(FAIL + PASS + OTHER_FAILS), [...APART, 'failed 1']],
    ['passes in another suite', inRoot(`${suite(FAIL)}<testsuite name="firefox">${PASS}</testsuite>`), APART],
    ['is from Surefire', suite(FAIL + PASS, 'xsi:noNamespaceSchemaLocation="surefire.xsd"'), APART],
    ['is from jest-junit', inRoot(suite(FAIL + PASS), 'jest tests'), APART],
    ['is from Node', suite((FAIL + PASS).replaceAll('Till', 'test')), APART],
  ])('that %s, under exit 0', async (_, xml, expected) => {
    expect(await outcomesOf({ 'a.xml': xml }, [], 0)).toEqual(expected);
  });

  test.each([
    [['gradle', 'test'], 1, APART],
    [['gradle', 'test'], null, APART],
    [['sh', '-c', 'gradle test || true'], 0, APART],
    [['sh', '-c', 'rm a.xml || true; gradle test'], 0, ['passed 2']],
  ])('that fails and passes, under %j and exit %s', async (argv, exitCode, expected) => {
    expect(await outcomesOf({ 'a.xml': suite(FAIL + PASS) }, argv, exitCode)).toEqual(expected);
  });

  test('in another report is another test', async () => {
    expect(await outcomesOf({ 'a.xml': suite(FAIL), 'b.xml': suite(PASS) }, [], 0)).toEqual(APART);
  });

  test('is flaky through `run` and through `import`, and holds if base had two tests of its name', async () => {
    const project = new Project({
      '.gitignore': '*.xml\nbase/\n',
      'write.cjs': `require('fs').writeFileSync('a.xml', '${suite(FAIL + PASS)}')`,
    });
    await project.cli(['run', '--junit', 'a.xml', '--', 'node', 'write.cjs']);
    expect(rulesOf(await project.json(['verify']))).toEqual(['newly-flaky']);

    project.write({ 'two.xml': suite(PASS + PASS) });
    await project.cli(['import', 'two.xml', '--exit-code', '0', '--dir', 'base']);
    await project.cli(['import', 'a.xml', '--exit-code', '0', '--dir', 'head']);
    expect(rulesOf(await project.json(['diff', 'base', 'head'])).toSorted()).toEqual(['newly-flaky', 'test-removed']);
  });
});
