// A selection starts the runners of a command directly, on some of their files, without the rest of the user's script.
import fs from 'node:fs';
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import { groupBy, type Receipt, type Run, buildRunGroupKey, type Test } from '@test-receipt/receipt';
import type { ChangedTests, ReceiptSet } from '@test-receipt/verify';
import { listFolderChain, type Step } from '@test-receipt/sandbox';
import type { Invocation } from '../run/run-tests.ts';
import { canPickTitles, narrowArguments, type Selection } from './runner-filters.ts';
import { findNearestTests } from './nearest.ts';
import type { ProbePlan } from '../plan.ts';
import type { ClassifiedChange } from '../change/classify.ts';

/**
 * The selections that save something, the quickest first: the new and edited tests with their neighbours; then their files
 * and those named after a changed source file.
 */
export function selectNearTests(
  tests: ChangedTests,
  { sources }: ClassifiedChange,
  head: ReceiptSet,
  plan: ProbePlan,
): Invocation[][] {
  const stems = new Set(sources.map((source) => extractStem(source.path)));
  const touched = [...tests.added, ...tests.edited.flatMap((pair) => [pair.base, pair.head])];
  const namesakes = [...head.collected].filter((file) => stems.has(extractStem(file)));
  const near = new Set([...collectFiles(touched), ...namesakes]);

  const receipts = head.intact.map(({ receipt }) => receipt);
  const runs = receipts.flatMap((receipt) => receipt.runs);
  const inNearFiles = runs.flatMap((run) => run.tests).filter(({ file = '' }) => near.has(file));
  const nearest = runs.every(canPickTitles) && findNearestTests(touched, inNearFiles);
  const titles = nearest ? [...new Set(nearest.map(({ title }) => title.at(-1)!))] : undefined;
  const [run, ...more] = runs;
  const isWholeCommand =
    run && more.length === 0 && findRunnerWords(plan.argv, run) && splitFiles(run, near).others.length === 0;
  return [
    nearest ? selectFiles(collectFiles(nearest), receipts, plan, titles) : [],
    isWholeCommand ? [] : selectFiles(near, receipts, plan),
  ].filter((selection) => selection.length > 0);
}

/** Runs `files` in the way that head's receipts show. Empty if that cannot be done. */
export function selectFiles(
  files: Set<string>,
  receipts: Receipt[],
  { argv, sandbox }: ProbePlan,
  titles?: string[],
): Invocation[] {
  // Node keeps the runner's compiled code there, from version 22 on. It checks each entry against its file's content.
  const cache = { NODE_COMPILE_CACHE: path.join(sandbox.tempDir, '.compiled') };
  return invokeRunners(files, receipts, { argv, root: sandbox.root }, titles).map((invocation) => ({
    ...invocation,
    variables: { ...cache, ...invocation.variables },
  }));
}

/** The same for a checkout at `root`, whose test command is `argv`. */
export function invokeRunners(
  files: Set<string>,
  receipts: Receipt[],
  { argv, root }: { argv: string[]; root: string },
  titles?: string[],
): Step[] {
  const runs = receipts.flatMap((receipt) => receipt.runs);
  const variables = readVariables(receipts);
  const distinct = [...groupBy(runs, (run) => `${buildRunGroupKey(run)}\0${run.files.join()}`).values()].map(
    ([first]) => first!,
  );
  return distinct.flatMap((run) => {
    const selection = { ...splitFiles(run, files), titles };
    const args = selection.wanted.length > 0 && narrowArguments(run.runner, run.args, selection);
    if (!args) return [];
    const program = findRunnerWords(argv, run) ?? findProgram(run, root);
    return {
      argv: [...program, ...args],
      directory: run.directory,
      variables,
    };
  });
}

/** `price` for `price.js`, `price.test.ts`, `test_price.py` and `price_test.py`. */
function extractStem(file: string): string {
  return path.posix.basename(file).replace(/\..*|^(test)?_|_test(?=\.)/g, '');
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
function findRunnerWords(command: string[], { runner }: Run): string[] | undefined {
  const builtInto = findAdapter(runner)?.selection?.builtInto;
  if (builtInto && !command.includes(builtInto.flag)) return undefined;
  const name = builtInto?.program ?? runner;
  // A word with a space in it is a script for a shell, unless it names a file.
  const at = command.findIndex((word) => path.parse(word).name === name && (!/\s/.test(word) || fs.existsSync(word)));
  return at === -1 ? undefined : command.slice(0, at + 1);
}

function findProgram({ runner, directory }: Run, root: string): string[] {
  const builtInto = findAdapter(runner)?.selection?.builtInto;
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
