import fs from 'node:fs';
import path from 'node:path';
import { ADAPTERS } from '@test-receipt/launch';
import { readTextFile, TestReceiptError } from '@test-receipt/receipt';
import {
  type Checkout,
  type ProjectFolder,
  resolveRealPath,
  splitNulTerminated,
  toRepoPath,
  tryGit,
} from '@test-receipt/record';
import { chooseScriptRunner, listFolderChain, readManifest, type Step } from '@test-receipt/sandbox';
import { formatRecipe, type Policy, type Recipe, RECIPES } from '@test-receipt/verify';

/** Scripts that wait for edits even with no terminal, and the flags that make them run once. Each fits a last command. */
const WATCHERS: [script: RegExp, flags: string[]][] = [
  [/\b(react-scripts|react-app-rewired|craco) test\b(?!.*--watchAll=false)[^&|;]*$/, ['--watchAll=false']],
  [/\bjest\b[^&|;]* --watch(All)?( [^&|;]*)?$/, ['--watch=false', '--watchAll=false']],
  [/\bvitest\b[^&|;]* (--watch|-w|watch|dev)( [^&|;]*)?$/, ['--run']],
];

/** The given command, here; else the policy's, at the root; else that of the nearest project at or above `cwd`. */
export function chooseCommand({ root }: Checkout, cwd: string, policy: Policy, given: string[] = []): Step {
  const here = toRepoPath(root, resolveRealPath(cwd));
  if (given.length > 0) return { argv: given, directory: here };
  if (policy.command) return { argv: policy.command, directory: '.' };
  const step = findProjectCommand(root, here);
  if (step) return step;

  const recipe = findPythonRecipe(root, here);
  throw new TestReceiptError(
    'usage',
    'There is no "test" script in package.json and no pytest project, so the test command is unknown.',
    recipe
      ? formatRecipe(recipe).join('\n')
      : 'Give it after --, as in "test-receipt check -- npx jest", or as "command" in test-receipt.json.',
  );
}

/** The command of the nearest project at or above a repo-relative folder. One that declares itself goes before a guess. */
export function findProjectCommand(root: string, here: string): Step | undefined {
  const findDeclared = (directory: string): string[] | undefined =>
    findTestScript(root, directory, 'test') ?? findRunnerCommand(root, directory, false);
  // create-vue names its script `test:unit`.
  const guess = (directory: string): string[] | undefined =>
    findTestScript(root, directory, 'test:unit') ??
    findWorkspaceCommand(root, directory) ??
    findRunnerCommand(root, directory, directory === '.');
  for (const find of [findDeclared, guess]) {
    for (const directory of listFolderChain(here)) {
      const argv = find(directory);
      if (argv) return { argv, directory };
    }
  }
  return undefined;
}

/** For a folder whose tests are Python's, and not pytest's. */
export function findPythonRecipe(root: string, directory: string): Recipe | undefined {
  const cwd = path.join(root, directory);
  const script = path.join(cwd, 'manage.py');
  if (fs.existsSync(script) && /django/i.test(readTextFile(script))) return RECIPES.Django;
  return listUnignored(cwd, ['**/test*.py']).length > 0 ? RECIPES.unittest : undefined;
}

function readTestScript(folder: string, name: string): string | undefined {
  const script = readManifest(folder)?.scripts?.[name];
  // `npm init` writes a script that only says that there is none.
  return typeof script === 'string' && !script.includes('no test specified') ? script : undefined;
}

function findTestScript(root: string, directory: string, name: string): string[] | undefined {
  const script = readTestScript(path.join(root, directory), name);
  if (script === undefined) return undefined;
  const manager = chooseScriptRunner(root, directory);
  const words = name === 'test' && manager !== 'bun' ? [manager, name] : [manager, 'run', name];
  const once = WATCHERS.find(([watcher]) => watcher.test(script))?.[1];
  return once ? [...words, ...(manager === 'npm' ? ['--'] : []), ...once] : words;
}

/** For the top of a monorepo that has no test script of its own. */
function findWorkspaceCommand(root: string, directory: string): string[] | undefined {
  const cwd = path.join(root, directory);
  const isPnpm = fs.existsSync(path.join(cwd, 'pnpm-workspace.yaml'));
  if (!isPnpm && !readManifest(cwd)?.workspaces) return undefined;
  const packages = listUnignored(cwd, ['*/**/package.json']).map((file) => path.join(cwd, path.dirname(file)));
  if (!packages.some((folder) => readTestScript(folder, 'test'))) return undefined;

  if (isPnpm) return ['pnpm', '--recursive', '--no-bail', 'test'];
  const isModernYarn = fs.existsSync(path.join(cwd, '.yarnrc.yml'));
  return isModernYarn
    ? ['yarn', 'workspaces', 'foreach', '--all', 'run', 'test']
    : ['npm', 'test', '--workspaces', '--if-present'];
}

/** With `isRoot`, test files are enough, and the folder needs no file that marks a project. */
function findRunnerCommand(root: string, directory: string, isRoot: boolean): string[] | undefined {
  const cwd = path.join(root, directory);
  const project: ProjectFolder = {
    path: cwd,
    isRoot,
    readText: (name) => readTextFile(path.join(cwd, name)),
    hasFiles: (globs) => listUnignored(cwd, globs).length > 0,
  };
  return ADAPTERS.map((adapter) => adapter.findCommand?.(project)).find(Boolean);
}

/** The files in a folder that fit one of the globs, and that git does not ignore. */
export function listUnignored(cwd: string, globs: string[]): string[] {
  const pathspecs = globs.map((glob) => `:(glob)${glob}`);
  const { stdout } = tryGit(['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...pathspecs], { cwd });
  return splitNulTerminated(stdout);
}
