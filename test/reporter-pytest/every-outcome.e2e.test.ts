import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { inShell } from '../support/platform.ts';
import { dedent } from '../support/dedent.ts';
import { ensureVenv } from '../support/venv.mjs';
import { IS_VERSION_MATRIX, pickVersions } from '../support/versions.ts';
import { bothWays, linesOf, pytestProject, recorded, testIn } from './pytest-project.ts';

const here = import.meta.dirname;
const oldest = () =>
  process.env.TESTS_PYTEST_BIN ?? ensureVenv(path.join(here, '.venv'), path.join(here, 'requirements-oldest.txt'));

const EVERY_OUTCOME = {
  'pytest.ini': '[pytest]\naddopts = --doctest-modules\n',
  'till.py': 'def double(n):\n    """\n    >>> double(2)\n    4\n    """\n    return 2 * n\n',
  'v1.2/conftest.py': `import pytest

@pytest.fixture
def jammed():
    raise RuntimeError("cannot open")

@pytest.fixture
def sticky():
    yield
    raise RuntimeError("cannot close")
`,
  'v1.2/drawer_checks.py': 'class Checks:\n    def test_inherited(self): pass\n',
  'v1.2/test_printer.py': 'import pytest\npytest.skip("no printer", allow_module_level=True)\n',
  'v1.2/test_till.py': `import unittest, pytest
from drawer_checks import Checks

def test_passes(): pass
def test_fails(): assert 1 + 1 == 3
def test_setup(jammed): pass
def test_teardown(sticky): pass
def test_fails_twice(sticky): assert False

@pytest.mark.parametrize("code", ["a::b", "c/d.e]"])
def test_code(code): pass
@pytest.mark.skip(reason="closed today")
def test_skipped(): pass
@pytest.mark.xfail(reason="rounding")
def test_xfail(): assert False
@pytest.mark.xfail
def test_xpass(): pass
@pytest.mark.xfail(strict=True)
def test_strict(): pass

tries = []
@pytest.mark.flaky(reruns=2)
def test_third_time(request):
    tries.append(request.node)
    assert tries.count(request.node) == 3
@pytest.mark.flaky(reruns=1)
def test_gives_up(request):
    if request.node in tries: pytest.skip("tired")
    tries.append(request.node)
    assert False

class TestDrawer(Checks):
    class TestLock:
        def test_nested(self): pass

class Legacy(unittest.TestCase):
    @unittest.expectedFailure
    def test_expected(self): self.fail()
    def test_skips(self): self.skipTest("later")
`,
};

const EVERY_LINE = [
  '::till.double passed',
  'v1.2/test_printer.py::v1.2.test_printer skipped',
  ...[
    'Legacy::test_expected xfail',
    'Legacy::test_skips skipped',
    'TestDrawer::TestLock::test_nested passed',
    'TestDrawer::test_inherited passed',
    'test_code[a::b] passed',
    'test_code[c/d.e]] passed',
    'test_fails failed',
    'test_fails_twice failed',
    'test_gives_up failed on try 2',
    'test_passes passed',
    'test_setup failed',
    'test_skipped skipped',
    'test_strict failed',
    'test_teardown failed',
    'test_third_time passed on try 3',
    'test_xfail xfail',
    'test_xpass passed',
  ].map((line) => `v1.2/test_till.py::${line}`),
];

/** Older versions of pytest-rerunfailures leave no trace of a failed attempt in the XML. */
const WITHOUT_RETRIES = EVERY_LINE.map((line) => line.replace('failed on try 2', 'skipped').replace(' on try 3', ''));

const VERSIONS = pickVersions<[name: string, findBin: () => string | undefined]>({
  usual: [['the current pytest', () => undefined]],
  matrix: [['pytest 7', oldest]],
});

describe.each(VERSIONS)('%s', (_name, bin) => {
  test.each([
    ['alone', []],
    ['under xdist', ['-n', '2']],
  ])('the plugin and import agree on every outcome, %s', async (_how, args) => {
    const { exit, plugin, imported } = await bothWays(pytestProject(EVERY_OUTCOME, bin()), ['-p', 'no:flaky', ...args]);
    expect(exit).toBe(1);
    expect(linesOf(plugin)).toEqual(EVERY_LINE);
    expect(linesOf(imported)).toEqual(bin() ? WITHOUT_RETRIES : EVERY_LINE);
    for (const run of [plugin, imported]) {
      expect(run).toMatchObject({ runner: 'pytest', completed: true, errors: [] });
      expect(run.files).toEqual(['v1.2/test_printer.py', 'v1.2/test_till.py']);
      expect(testIn(run, 'test_fails').failure).toMatch(/^assert \(1 \+ 1\) == 3\n/);
      expect(testIn(run, 'test_skipped').reason).toBe('closed today');
      expect(testIn(run, 'v1.2.test_printer').reason).toBe('no printer');
      expect(testIn(run, 'test_xfail').reason).toBe('rounding');
      expect(testIn(run, 'test_strict').unexpectedPass).toBe(true);
    }
    expect(plugin).toMatchObject({ exitCode: 1, config: 'pytest.ini', runtime: { name: 'python' } });
    expect(plugin.tests.filter((each) => each.rewritten)).toEqual([]);
    expect(testIn(plugin, 'test_xpass').unexpectedPass).toBe(true);
    expect(testIn(plugin, 'test_fails').line).toBe(5);
    expect(testIn(plugin, 'test_inherited').line).toBeUndefined();
  });
});

// These need the environment of pytest 7, which alone has flaky and coverage.
if (IS_VERSION_MATRIX) {
  test('attempts count also where the retry plugin logs none of them', async () => {
    const text = dedent(`
      from flaky import flaky
      tries = []
      @flaky
      def test_a():
          tries.append(1)
          assert tries[1]
    `);
    const project = pytestProject({ 'test_a.py': text }, oldest());
    const { runs } = await recorded(project, ['pytest', '-p', 'no:rerunfailures']);
    expect(linesOf(runs[0]!)).toEqual(['test_a.py::test_a passed on try 2']);
  });

  test('coverage does not count the plugin', async () => {
    const project = pytestProject({ 'test_a.py': 'def test_a(): pass\n' }, oldest());
    const { stdout, runs } = await recorded(project, inShell('coverage run -m pytest >pytest.log && coverage report'));
    expect(stdout.match(/\S+\.py/g)).toEqual(['test_a.py']);
    expect(runs).toHaveLength(1);
  });

  test('xunit1 gives lines, and a suite of another name is still known as pytest', async () => {
    const project = pytestProject({ 'test_a.py': '\n\ndef test_a(): pass\n' }, oldest());
    const { imported } = await bothWays(project, ['-o', 'junit_family=xunit1', '-o', 'junit_suite_name=shop']);
    expect(imported).toMatchObject({ runner: 'pytest', tests: [{ file: 'test_a.py', title: ['test_a'], line: 3 }] });
  });
}
