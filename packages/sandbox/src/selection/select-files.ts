// A selection starts the runners of a command directly, on some of their files, without the rest of the user's script.
import fs from 'node:fs';
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import { buildRunGroupKey, groupBy, type Receipt, removeShardOption, type Run, type Test } from '@test-receipt/receipt';
import type { Step } from '../build.ts';
import { listFolderChain, type SandboxPaths } from '../paths.ts';
import type { RunOptions } from '../runner.ts';
import { narrowArguments, type Selection } from './runner-filters.ts';

/** The user's command, or one runner of it. */
export interface Invocation extends Pick<RunOptions, 'directory' | 'variables' | 'junit'> {
  argv: string[];
}

/** Runs `files` in the way that the receipts show. Empty if that cannot be done. */
export function selectFiles(
  files: Set<string>,
  receipts: Receipt[],
  { argv, sandbox }: { argv: string[]; sandbox: SandboxPaths },
): Invocation[] {
  // Node keeps the runner's compiled code there, from version 22 on. It checks each entry against its file's content.
  const cache = { NODE_COMPILE_CACHE: path.join(sandbox.tempDir, '.compiled') };
  return invokeRunners(files, receipts, { argv, root: sandbox.root }).map((invocation) => ({
    ...invocation,
    variables: { ...cache, ...invocation.variables },
  }));
}

/** Like `selectFiles`, for a checkout at `root`, whose test command is `argv`. */
export function invokeRunners(
  files: Set<string>,
  receipts: Receipt[],
  { argv, root }: { argv: string[]; root: string },
): Step[] {
  const runs = receipts.flatMap((receipt) => receipt.runs);
  const variables = readVariables(receipts);
  const distinct = [...groupBy(runs, (run) => `${buildRunGroupKey(run)}\0${run.files.join()}`).values()].map(
    ([first]) => first!,
  );
  return distinct.flatMap((run) => {
    const selection = splitFiles(run, files);
    const args = selection.wanted.length > 0 && narrowArguments(run.runner, removeShardOption(run.args), selection);
    if (!args) return [];
    const [named, installed] = [findRunnerWords(argv, run), findProgram(run, root)];
    // npx takes as long to start as Mocha, and would only find the installed program.
    const isFoundByNpx = named?.length === 2 && named[0] === 'npx' && path.isAbsolute(installed[0]!);
    const program = !named || isFoundByNpx ? installed : named;
    return {
      argv: [...program, ...args],
      directory: run.directory,
      variables,
    };
  });
}

function collectFiles(tests: Test[]): Set<string> {
  return new Set(tests.flatMap(({ file }) => file ?? []));
}

function splitFiles({ tests, directory, files: loaded }: Run, files: Set<string>): Selection {
  const withTests = collectFiles(tests);
  const fromRun = (file: string): string => path.posix.relative(directory, file);
  return {
    wanted: [...withTests].filter((file) => files.has(file)).map(fromRun),
    others: [...withTests].filter((file) => !files.has(file)).map(fromRun),
    testless: loaded.filter((file) => !withTests.has(file)).map(fromRun),
  };
}

/** The words up to the runner's name, if the command names it: `uv run pytest`. */
export function findRunnerWords(command: string[], { runner }: Run): string[] | undefined {
  const builtInto = findAdapter(runner)?.selection?.builtInto;
  if (builtInto && !command.includes(builtInto.flag)) return undefined;
  const name = builtInto?.program ?? runner;
  // A word with a space in it is a script for a shell, unless it names a file.
  const at = command.findIndex((word) => path.parse(word).name === name && (!/\s/.test(word) || fs.existsSync(word)));
  return at === -1 ? undefined : command.slice(0, at + 1);
}

function findProgram({ runner, directory }: Run, root: string): string[] {
  const builtInto = findAdapter(runner)?.selection?.builtInto;
  const isPlugNPlay = listFolderChain(directory).some((folder) => fs.existsSync(path.join(root, folder, '.pnp.cjs')));
  // Only Yarn can tell a Node process where the packages lie.
  if (isPlugNPlay && !findAdapter(runner)?.attachByVariables)
    return builtInto ? ['yarn', builtInto.program] : ['yarn', 'run', '--binaries-only', runner];
  if (builtInto) return [builtInto.program];
  const installed = listFolderChain(directory).map((folder) => path.join(root, folder, 'node_modules', '.bin', runner));
  return [installed.find((file) => fs.existsSync(file)) ?? runner];
}

/** A script may have set these for the runner. Several values for one, as of time zones, are joined by a comma. */
function readVariables(receipts: Receipt[]): Record<string, string> {
  const parts = receipts.flatMap(({ environment }) => Object.entries(environment.parts));
  return Object.fromEntries(
    parts.filter(([name]) => name.startsWith('$')).map(([name, value]) => [name.slice(1), value.split(', ')[0]!]),
  );
}
