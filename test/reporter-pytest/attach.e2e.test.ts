import { expect, test } from 'vitest';
import { linesOf, pytestProject, receiptIn, recorded } from './pytest-project.ts';
import { inShell, LACKS, withVariables } from '../support/platform.ts';

const ONE_TEST = { 'test_a.py': 'def test_a(): pass\n' };
const PASSED = [['test_a.py::test_a passed']];

test("the output, the exit code, Python's path and the user's XML stay as they are", async () => {
  const project = pytestProject({
    'pytest.ini': '[pytest]\naddopts = --junitxml=own.xml\nfilterwarnings = error\n',
    'test_a.py': 'import sys\ndef test_a():\n    print(sys.path)\n    assert 1 == 2\n',
  });
  const untimed = ({ exit, stdout, stderr }: { exit: unknown; stdout: string; stderr: string }) => ({
    exit,
    output: (stdout + stderr).replace(/=+ 1 failed in .*/, ''),
  });
  const wrapped = await recorded(project, ['pytest']);
  expect(project.read('own.xml')).toContain('name="test_a"');
  expect(untimed(wrapped)).toEqual(untimed(await project.run(['pytest'])));
  expect(linesOf(wrapped.runs[0]!)).toEqual(['test_a.py::test_a failed']);
});

test
  .skipIf(LACKS.posixShell)
  .each([
    'PYTHONPATH=src pytest',
    'env PYTHONPATH=src python -m pytest',
    'PYTHONPATH=src PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 python -m pytest',
    'pytest --version; pytest --fixtures; PYTHONPATH=src:$PYTHONPATH pytest',
  ])('it attaches to: %s', async (script) => {
  const project = pytestProject({ 'src/till.py': '', 'test_a.py': 'def test_a(): import till\n' });
  const { exit, runs, stderr } = await recorded(project, inShell(script));
  expect([exit, runs.map(linesOf)], stderr).toEqual([0, PASSED]);
});

test('a command that shakes it off runs unharmed', async () => {
  const { exit, runs } = await recorded(pytestProject(ONE_TEST), ['python', '-I', '-m', 'pytest']);
  expect([exit, runs]).toEqual([0, []]);
});

test("the project's own sitecustomize still runs, once", async () => {
  const project = pytestProject({ ...ONE_TEST, 'site/sitecustomize.py': 'print("customized")\n' });
  const { stdout, runs } = await recorded(project, ['pytest'], { env: { PYTHONPATH: project.path('site') } });
  expect([stdout.match(/customized/g), runs.map(linesOf)]).toEqual([['customized'], PASSED]);
});

test('a pytest that a test starts records nothing', async () => {
  const text = `pytest_plugins = "pytester"
def test_a(pytester):
    pytester.makepyfile(test_inner="def test_inner(): assert False")
    pytester.runpytest_inprocess().assert_outcomes(failed=1)
    pytester.runpytest_subprocess("-n1").assert_outcomes(failed=1)
`;
  const { runs, stdout } = await recorded(pytestProject({ 'test_a.py': text }), ['pytest']);
  expect(runs.map(linesOf), stdout).toEqual(PASSED);
});

test('each pytest.main() of a script is a run', async () => {
  const { runs } = await recorded(pytestProject(ONE_TEST), [
    'python',
    '-c',
    'import pytest; pytest.main(); pytest.main()',
  ]);
  expect(runs.map(linesOf)).toEqual([...PASSED, ...PASSED]);
});

test('workers that lack the plugin still give their outcomes', async () => {
  const project = pytestProject({ ...ONE_TEST, 'conftest.py': 'import os\nos.environ["PYTHONPATH"] = "."\n' });
  expect((await recorded(project, ['pytest', '-n1'])).runs.map(linesOf)).toEqual(PASSED);
});

test('a spool that cannot be written costs one line, and not the run', async () => {
  const command = inShell(withVariables({ TEST_RECEIPT_SPOOL: 'gone' }, 'pytest'));
  const { exit, stderr, runs } = await recorded(pytestProject(ONE_TEST), command);
  expect([exit, runs]).toEqual([0, []]);
  expect(stderr.match(/^test-receipt: this run was not recorded: .*gone/gm)).toHaveLength(1);
});

test('a plugin module of the project is part of the basis', async () => {
  const project = pytestProject({ ...ONE_TEST, 'conftest.py': 'pytest_plugins = "hooks"\n', 'hooks.py': '' });
  const { basis, environment } = receiptIn((await recorded(project, ['pytest'], { env: { TZ: 'UTC' } })).folder);
  expect(basis.files.filter(({ kind }) => kind === 'setup').map(({ path }) => path)).toEqual([
    'conftest.py',
    'hooks.py',
  ]);
  expect(environment.parts).toMatchObject({ $TZ: 'UTC', pytest: expect.stringMatching(/^\d+\./) });
});

test("it attaches through tox, which still decides on the user's variables", async () => {
  // The environment is left empty, and the pytest outside it is used, so that nothing is downloaded.
  const settings = ['skip_install = true', 'allowlist_externals = pytest', 'commands = pytest', 'pass_env = OWN'];
  const project = pytestProject({
    'tox.ini': ['[testenv:unit]', ...settings, 'set_env = PYTHONPATH = src'].join('\n'),
    'src/till.py': '',
    'test_a.py':
      'import os, till\ndef test_a(): assert os.environ["OWN"] and "outer" not in os.environ["PYTHONPATH"]\n',
  });
  const env = { OWN: '1', PYTHONPATH: 'outer', VIRTUALENV_NO_SEED: '1' };
  const { runs, stdout } = await recorded(project, ['tox', '-e', 'unit', '--no-list-dependencies'], { env });
  expect(runs.map(linesOf), stdout).toEqual(PASSED);
});
