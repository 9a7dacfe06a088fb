import fs from 'node:fs';
import path from 'node:path';
import { findOnPath, isSamePath, type ProjectFolder } from '@test-receipt/record';

const MARKS_A_PYTHON_PROJECT = /^(\.?pytest\.(ini|toml)|pyproject\.toml|setup\.(py|cfg)|tox\.ini|requirements.*\.txt)$/;
const TEST_FILES = ['**/test_*.py', '**/*_test.py', '**/conftest.py'];
/** Python's installer for Windows makes no `python3`, and the one that Windows has only opens Microsoft's Store. */
const PYTHONS = process.platform === 'win32' ? ['python', 'py'] : ['python3'];

export function findPytestCommand(project: ProjectFolder): string[] | undefined {
  if (!usesPytest(project)) return undefined;

  const own = ['.venv', 'venv']
    .flatMap((folder) => [`${folder}/bin/pytest`, `${folder}/Scripts/pytest.exe`])
    .find((file) => fs.existsSync(path.join(project.path, file)));
  const active = findOnPath('pytest');
  // An environment that the user has activated goes before the one that lies in the project.
  if (own && !(active && (process.env.VIRTUAL_ENV || isSamePath(active, path.join(project.path, own))))) return [own];
  return active ? ['pytest'] : [PYTHONS.find((name) => findOnPath(name)) ?? 'python', '-m', 'pytest'];
}

function usesPytest(project: ProjectFolder): boolean {
  const marks = fs.readdirSync(project.path).filter((name) => MARKS_A_PYTHON_PROJECT.test(name));
  if (marks.length === 0 && !project.isRoot) return false;
  if (marks.some((name) => /pytest/.test(name + project.readText(name)))) return true;
  // Django's tests have the same names, and need its settings, which plain pytest does not load.
  const isDjango = fs.existsSync(path.join(project.path, 'manage.py')) && /django/i.test(project.readText('manage.py'));
  return project.hasFiles(isDjango ? ['**/conftest.py'] : TEST_FILES);
}
