import { expect, test } from 'vitest';
import { bothWays, linesOf, pytestProject } from './pytest-project.ts';

test('a failed subtest fails its test', async () => {
  const text = `def test_rows(subtests):
    for n in (1, 2):
        with subtests.test(n=n): assert n == 1
def test_fine(subtests):
    for n in (1, 2):
        with subtests.test(n=n): assert n
`;
  const { plugin, imported } = await bothWays(pytestProject({ 'test_a.py': text }));
  for (const run of [plugin, imported]) {
    expect(linesOf(run)).toEqual(['test_a.py::test_fine passed', 'test_a.py::test_rows failed']);
  }
});

test('a test that is run twice on purpose is two tests, and not a retry', async () => {
  const project = pytestProject({ 'test_a.py': 'def test_a(): pass\n' });
  const { plugin, imported } = await bothWays(project, ['--keep-duplicates', 'test_a.py', 'test_a.py']);
  for (const run of [plugin, imported]) expect(linesOf(run)).toEqual(Array(2).fill('test_a.py::test_a passed'));
});

test.each([
  ['above the working directory', { 'pytest.ini': '' }, [], 'shop/tests'],
  ['below it, beside a package with the same file name', { 'shop/pytest.ini': '' }, ['shop'], '.'],
  ['hidden by a prefix', { 'pytest.ini': '' }, ['shop', '--junit-prefix=ci.linux'], '.'],
])('files are found with the rootdir %s', async (_where, config, args, cwd) => {
  const other = { 'tests/test_api.py': 'def test_other(): pass\n' };
  const project = pytestProject({ ...config, ...other, 'shop/tests/test_api.py': 'def test_shop(): pass\n' });
  const { plugin, imported } = await bothWays(project, args, { cwd });
  for (const run of [plugin, imported]) expect(linesOf(run)).toEqual(['shop/tests/test_api.py::test_shop passed']);
});
