import fs from 'node:fs';
import path from 'node:path';
import { ADAPTERS } from '@test-receipt/launch';
import { readTextFile, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, type ProjectFolder, toRepoPath, tryGit } from '@test-receipt/record';
import type { Policy } from '@test-receipt/verify';
import type { Step } from '@test-receipt/sandbox';
import { readManifest, findOnPath, chooseScriptRunner } from '@test-receipt/sandbox';
import { listFolderChain } from '@test-receipt/sandbox';

/** The given command, here; else the policy's, at the root; else that of the nearest project at or above `cwd`. */
export function chooseCommand({ root }: Checkout, cwd: string, policy: Policy, given: string[] = []): Step {
  const here = toRepoPath(root, fs.realpathSync(cwd));
  if (given.length > 0) return { argv: given, directory: here };
  if (policy.command) return { argv: policy.command, directory: '.' };
  for (const directory of listFolderChain(here)) {
    const argv = findTestScript(root, directory) ?? findRunnerCommand(root, directory);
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

function findRunnerCommand(root: string, directory: string): string[] | undefined {
  const cwd = path.join(root, directory);
  const project: ProjectFolder = {
    path: cwd,
    isRoot: directory === '.',
    readText: (name) => readTextFile(path.join(cwd, name)),
    hasFiles(globs) {
      const pathspecs = globs.map((glob) => `:(glob)${glob}`);
      return Boolean(tryGit(['ls-files', '--cached', '--others', '--exclude-standard', ...pathspecs], { cwd }).stdout);
    },
    findOnPath,
  };
  return ADAPTERS.map((adapter) => adapter.findCommand?.(project)).find(Boolean);
}
