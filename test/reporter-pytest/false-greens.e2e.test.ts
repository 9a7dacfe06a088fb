import { expect, test } from 'vitest';
import { inShell } from '../support/platform.ts';
import { rulesOf } from '../support/project.ts';
import { bothWays, linesOf, pytestProject, recorded, testIn } from './pytest-project.ts';

const withBody = (body: string) => ({
  'test_a.py': `import os, pytest\ndef test_one(): pass\ndef test_two(): ${body}\ndef test_three(): pass\n`,
});
const FAILING = withBody('assert 1 == 2');
const statuses = (one: string, two: string, three: string) =>
  Object.entries({ one, three, two }).map(([name, status]) => `test_a.py::test_${name} ${status}`);
const wrapper = (hook: string, body: string) =>
  `import pytest\n@pytest.hookimpl(hookwrapper=True, tryfirst=True)\ndef ${hook}():\n    result = yield\n    ${body}\n`;

test.each([
  ['-k', ['-k', 'not two'], {}, ["-k 'not two'"]],
  ['-k under xdist', ['-k', 'not two', '-n', '2'], {}, ["-k 'not two'"]],
  [
    'addopts',
    [],
    { 'pytest.ini': '[pytest]\naddopts = --deselect test_a.py::test_two\n' },
    ['--deselect test_a.py::test_two'],
  ],
  ['a hook', [], { 'conftest.py': 'def pytest_collection_modifyitems(items): del items[1]\n' }, []],
])('a test that %s leaves out is not run', async (_what, args, files, filters) => {
  const { runs } = await recorded(pytestProject({ ...FAILING, ...files }), ['pytest', ...args]);
  expect(linesOf(runs[0]!)).toEqual(statuses('passed', 'notRun', 'passed'));
  expect(runs[0]).toMatchObject({ filters, completed: true, exitCode: 0 });
});

test('--setup-only runs no test, although its XML looks green', async () => {
  const { plugin, imported } = await bothWays(pytestProject(FAILING), ['--setup-only']);
  for (const run of [plugin, imported]) {
    expect(linesOf(run)).toEqual(statuses('notRun', 'notRun', 'notRun'));
    expect(run.filters).toEqual(['--setup-only']);
  }
});

test('--collect-only runs no test', async () => {
  const { plugin, imported } = await bothWays(pytestProject(FAILING), ['--collect-only']);
  expect(linesOf(plugin)).toEqual(statuses('notRun', 'notRun', 'notRun'));
  expect(imported.tests).toEqual([]);
});

test('-x is a finished run whose last tests did not run', async () => {
  const { runs } = await recorded(pytestProject(FAILING), ['pytest', '-x']);
  expect(linesOf(runs[0]!)).toEqual(statuses('passed', 'failed', 'notRun'));
  expect(runs[0]!.completed).toBe(true);
});

test.each([[[]], [['-n', '2']]])('a file that cannot be imported is one error of the run %j', async (args) => {
  const { plugin, imported } = await bothWays(pytestProject({ 'test_a.py': 'import no_such_till\n' }), args);
  for (const run of [plugin, imported]) {
    expect(run.errors).toEqual([{ kind: 'load', file: 'test_a.py', message: expect.stringContaining('no_such_till') }]);
    expect(run).toMatchObject({ tests: [], completed: true });
  }
});

test.each(['pytest.exit("enough", returncode=0)', 'raise KeyboardInterrupt'])(
  '%s leaves it unfinished',
  async (body) => {
    const { plugin, imported } = await bothWays(pytestProject(withBody(body)));
    expect(linesOf(plugin)).toEqual(statuses('passed', 'notRun', 'notRun'));
    expect(linesOf(imported)).toEqual(['test_a.py::test_one passed']);
    expect([plugin.completed, imported.completed]).toEqual([false, false]);
  },
);

test.each([
  ['a test', withBody('os._exit(0)')],
  ['conftest.py', { ...FAILING, 'conftest.py': 'import sys\nsys.exit(0)\n' }],
])('an exit with 0 in %s is incomplete', async (_where, files) => {
  const project = pytestProject(files);
  const { exit, folder } = await recorded(project, ['pytest']);
  expect(exit).toBe(0);
  expect(rulesOf(await project.json(['verify', folder]))).toEqual(['incomplete']);
});

test('an exit after the last test loses nothing', async () => {
  const conftest = 'import os\ndef pytest_sessionfinish(exitstatus): os._exit(exitstatus)\n';
  const { runs } = await recorded(pytestProject({ ...withBody('pass'), 'conftest.py': conftest }), ['pytest']);
  expect(runs[0]).toMatchObject({ completed: true, exitCode: 0, tests: { length: 3 } });
});

test("a worker's crash fails its test", async () => {
  const { runs } = await recorded(pytestProject(withBody('os._exit(0)')), ['pytest', '-n', '1']);
  expect(linesOf(runs[0]!)).toEqual(statuses('passed', 'failed', 'passed'));
});

test('the exit code is the one that hooks leave', async () => {
  const conftest = 'def pytest_sessionfinish(session): session.exitstatus = 7\n';
  const project = pytestProject({ ...withBody('pass'), 'conftest.py': conftest });
  expect((await recorded(project, inShell('pytest || exit 0'))).runs[0]!.exitCode).toBe(7);
});

test.each([
  ['its report', wrapper('pytest_runtest_makereport', 'result.get_result().outcome = "passed"'), []],
  ['its report, under xdist', wrapper('pytest_runtest_makereport', 'result.get_result().outcome = "passed"'), ['-n1']],
  ['the log', 'def pytest_runtest_logreport(report): report.outcome = "passed"\n', []],
  ['the call', wrapper('pytest_runtest_call', 'result.force_result(None)'), []],
  ['the function', wrapper('pytest_pyfunc_call', 'result.force_result(True)'), []],
])('a failure that a hook takes out of %s is seen', async (_where, conftest, args) => {
  const { runs } = await recorded(pytestProject({ ...FAILING, 'conftest.py': conftest }), ['pytest', ...args]);
  expect(runs[0]!.tests.filter((each) => each.rewritten)).toEqual([testIn(runs[0]!, 'test_two')]);
  expect(testIn(runs[0]!, 'test_two')).toMatchObject({ status: 'passed', failure: 'AssertionError: assert 1 == 2' });
});

test('a failure that a hook marks as expected stays a failure', async () => {
  const conftest = wrapper(
    'pytest_runtest_makereport',
    'if result.get_result().failed: result.get_result().wasxfail = ""',
  );
  const { exit, plugin, imported } = await bothWays(pytestProject({ ...FAILING, 'conftest.py': conftest }));
  expect(exit).toBe(0);
  for (const run of [plugin, imported]) expect(linesOf(run)).toEqual(statuses('passed', 'failed', 'passed'));
});

test('stripped asserts are a disabled check', async () => {
  const { exit, runs } = await recorded(pytestProject(FAILING), ['python', '-O', '-m', 'pytest', '--assert=plain']);
  expect(exit).toBe(0);
  expect(runs[0]!.disabledChecks).toEqual(["Python's -O stripped every assert"]);
});
