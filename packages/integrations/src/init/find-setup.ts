// What a fresh machine must install in order to run a project's tests.
import fs from 'node:fs';
import path from 'node:path';
import { readTextFile } from '@test-receipt/receipt';
import { detectManager, listFolderChain, LOCKFILES, readManifest } from '@test-receipt/sandbox';
import { parse as parseToml } from 'smol-toml';
import type { NodeSetup, PythonSetup } from '../jobs/project.ts';
import { describeCommand, type Tests } from './find-tests.ts';

const STARTS_PYTHON = /\b(pytest|python[\d.]*|tox|nox|uv run|poetry run)\b/;
const PYTHON_LOCKFILES: Record<string, PythonSetup['manager']> = {
  'uv.lock': 'uv',
  'poetry.lock': 'poetry',
  Pipfile: 'pipenv',
};
const REQUIREMENTS =
  /^(requirements\/(base|dev|tests?)|((dev|test)[-_])?requirements([-_.](dev|tests?|testing))?)\.txt$/;
const GROUPS_FOR_TESTS = ['test', 'tests', 'testing', 'dev'];
/** By the major version of its lockfile, the latest pnpm that is known to read it. */
const PNPM_BY_LOCKFILE: Record<string, string> = { 5: '7', 6: '8', 9: '10' };

/** Empty for a missing file. */
function readText(root: string, ...names: string[]): string {
  const file = path.join(root, ...names);
  return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? readTextFile(file) : '';
}

export function findNodeSetup(root: string, { directory }: Tests): NodeSetup | undefined {
  const chain = listFolderChain(directory);
  const has = (folder: string, name: string): boolean => fs.existsSync(path.join(root, folder, name));
  const locked = chain.find((folder) => Object.keys(LOCKFILES).some((name) => has(folder, name)));
  const folder =
    locked ??
    chain.find((each) => readManifest(path.join(root, each))?.workspaces || has(each, 'pnpm-workspace.yaml')) ??
    chain.find((each) => has(each, 'package.json'));
  if (folder === undefined || !has(folder, 'package.json')) return undefined;

  const manager = detectManager(root, folder);
  const pinned = /@(\d[\d.]*)/.exec(String(readManifest(path.join(root, folder))?.packageManager))?.[1];
  const isBerry = manager === 'yarn' && (parseInt(pinned ?? '1') > 1 || has(folder, '.yarnrc.yml'));
  const lockfileVersion = /^lockfileVersion: '?(\d+)/.exec(readText(root, folder, 'pnpm-lock.yaml'))?.[1] ?? '';
  return {
    manager: isBerry ? 'yarn-berry' : manager,
    folder,
    hasLockfile: locked !== undefined,
    managerVersion: pinned ?? (manager === 'pnpm' ? PNPM_BY_LOCKFILE[lockfileVersion] : undefined),
    version: chooseNodeVersion(root, chain),
  };
}

/** The major version that the project names, if test-receipt runs on it, and else the one that is running. */
function chooseNodeVersion(root: string, folders: string[]): string {
  const named = folders.flatMap((folder) => ['.nvmrc', '.node-version'].map((name) => readText(root, folder, name)));
  const majors = [...named, process.version].map((text) => Number(/^\s*v?(\d+)/.exec(text)?.[1]));
  return String(majors.find((major) => major === 20 || major >= 22));
}

export function findPythonSetup(root: string, tests: Tests): PythonSetup | undefined {
  if (!STARTS_PYTHON.test(describeCommand(root, tests))) return undefined;
  const chain = listFolderChain(tests.directory);
  const version = chain
    .flatMap((folder) => ['.python-version', '.venv/pyvenv.cfg', 'venv/pyvenv.cfg'].map((name) => [folder, name]))
    .map((names) => /^(?:version(?:_info)? = )?(3\.\d+)/m.exec(readText(root, ...names))?.[1])
    .find(Boolean);
  for (const folder of chain) {
    const lockfile = Object.keys(PYTHON_LOCKFILES).find((name) => fs.existsSync(path.join(root, folder, name)));
    if (lockfile) return { manager: PYTHON_LOCKFILES[lockfile]!, folder, version };
  }
  const runner = tests.recipe ? 'unittest-xml-reporting' : 'pytest';
  const pipArguments = [...listPipArguments(path.join(root, tests.directory)), runner];
  return { manager: 'pip', folder: tests.directory, pipArguments, version };
}

function listPipArguments(folder: string): string[] {
  const nested = fs.statSync(path.join(folder, 'requirements'), { throwIfNoEntry: false })?.isDirectory()
    ? fs.readdirSync(path.join(folder, 'requirements')).map((name) => `requirements/${name}`)
    : [];
  const lists = [...fs.readdirSync(folder), ...nested].filter((name) => REQUIREMENTS.test(name)).sort();
  const { project, tool, 'dependency-groups': groups } = readPyproject(folder);
  const isPackage = Boolean(project ?? tool?.poetry) || fs.existsSync(path.join(folder, 'setup.py'));
  // An application that pins its packages runs from its folder, and often cannot be built.
  const runsInPlace = lists.includes('requirements.txt') && !fs.existsSync(path.join(folder, 'src'));
  const extra = GROUPS_FOR_TESTS.find((name) => project?.['optional-dependencies']?.[name]);
  const group = GROUPS_FOR_TESTS.find((name) => groups?.[name]);
  return [
    ...lists.flatMap((name) => ['-r', name]),
    ...(isPackage && !runsInPlace ? ['-e', extra ? `.[${extra}]` : '.'] : []),
    ...(group ? ['--group', group] : []),
  ];
}

interface Pyproject {
  project?: { 'optional-dependencies'?: Record<string, unknown> };
  tool?: { poetry?: unknown };
  'dependency-groups'?: Record<string, unknown>;
}

/** A faulty one is for pip to complain of. */
function readPyproject(folder: string): Pyproject {
  try {
    return parseToml(readText(folder, 'pyproject.toml'));
  } catch {
    return {};
  }
}
