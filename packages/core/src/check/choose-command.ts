import fs from 'node:fs';
import path from 'node:path';
import { readTextFile, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, toRepoPath, tryGit } from '@test-receipt/record';
import type { Policy } from '@test-receipt/verify';
import type { Step } from '@test-receipt/sandbox';
import { readManifest, findOnPath, chooseScriptRunner } from '@test-receipt/sandbox';
import { listFolderChain } from '@test-receipt/sandbox';

const MARKS_A_PYTHON_PROJECT = /^(\.?pytest\.(ini|toml)|pyproject\.toml|setup\.(py|cfg)|tox\.ini|requirements.*\.txt)$/;
const PYTHON_TESTS = [':(glob)**/test_*.py', ':(glob)**/*_test.py', ':(glob)**/conftest.py'];

/** The given command, here; else the policy's, at the root; else that of the nearest project at or above `cwd`. */
export function chooseCommand({ root }: Checkout, cwd: string, policy: Policy, given: string[] = []): Step {
  const here = toRepoPath(root, fs.realpathSync(cwd));
  if (given.length > 0) return { argv: given, directory: here };
  if (policy.command) return { argv: policy.command, directory: '.' };
  for (const directory of listFolderChain(here)) {
    const argv = findTestScript(root, directory) ?? pytest(root, directory);
    if (argv) return { argv, directory };
  }
  throw new TestReceiptError(
    'usage',
    'There is no "test" script in package.json and no pytest project, so the test command is unknown.',
    'Give it after --, as in "test-receipt check -- npx jest", or as "command" in test-receipt.json.',
  );
}

function findTestScript(root: string, directory: string): string[] | undefined {
  const script = readManifest(path.join(root, directory))?.scripts?.test;
  // `npm init` writes a script that only says that there is none.
  if (typeof script !== 'string' || script.includes('no test specified')) return undefined;
  const manager = chooseScriptRunner(root, directory);
  return manager === 'bun' ? ['bun', 'run', 'test'] : [manager, 'test'];
}

function pytest(root: string, directory: string): string[] | undefined {
  const cwd = path.join(root, directory);
  const marks = fs.readdirSync(cwd).filter((name) => MARKS_A_PYTHON_PROJECT.test(name));
  if (marks.length === 0 && directory !== '.') return undefined;
  const hasTests = tryGit(['ls-files', '--cached', '--others', '--exclude-standard', ...PYTHON_TESTS], { cwd }).stdout;
  if (!hasTests && !marks.some((name) => /pytest/.test(name + readTextFile(path.join(cwd, name))))) return undefined;

  const own = ['.venv', 'venv']
    .flatMap((folder) => [`${folder}/bin/pytest`, `${folder}/Scripts/pytest.exe`])
    .find((file) => fs.existsSync(path.join(cwd, file)));
  const active = findOnPath('pytest');
  // An environment that the user has activated goes before the one that lies in the project.
  if (own && !(active && (process.env.VIRTUAL_ENV || active === path.join(cwd, own)))) return [own];
  return active ? ['pytest'] : [findOnPath('python3') ? 'python3' : 'python', '-m', 'pytest'];
}
