import fs from 'node:fs';
import path from 'node:path';
import { groupBy, type Receipt, type Run, slotOf } from '@test-receipt/receipt';
import { matcherOf } from '@test-receipt/record';
import type { ChangedTests, Side } from '@test-receipt/verify';
import { upFrom } from '../scratch/place.ts';
import type { SortedChange } from './sort-change.ts';

/** One runner, started directly on some of its files, without the rest of the user's command. */
export interface Invocation {
  argv: string[];
  directory: string;
  variables: Record<string, string>;
}

/** `files` are the ones to run and `others` the rest of those with tests, both from the run's directory. */
type Narrowing = (args: string[], files: string[], others: string[]) => string[];

const COVERAGE = /^--(coverage|collect-?coverage|cov|experimental-test-coverage|test-coverage)(\b|$)/i;
const literally = (file: string): string => file.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const NARROWINGS: Record<string, Narrowing> = {
  jest: (...given) => [...unselected(...given), '--coverage=false', '--runTestsByPath', ...given[1]],
  vitest: ([first, ...args], files, others) => [
    'run',
    ...files,
    ...unselected(first === undefined || first === 'run' ? args : [first, ...args], files, others).filter(
      (word) => word !== '--run',
    ),
    '--coverage.enabled=false',
  ],
  // Mocha adds named files to those of its config. Files with no tests stay too, since they may hold root hooks.
  mocha: (args, _files, others) => [...args, ...others.map((file) => `--ignore={./,}${file}`)],
  playwright: ([, ...args], files, others) => ['test', ...files.map(literally), ...unselected(args, files, others)],
  'node-test': (...given) => [...unselected(...given), ...given[1]],
  pytest: (...given) => [...unselected(...given), ...given[1]],
};

/** The files of the new and edited tests, and those that are named after a changed source file. */
export function filesNear({ added, edited }: ChangedTests, { sources }: SortedChange, head: Side): Set<string> {
  const stemOf = (file: string): string => path.posix.basename(file).replace(/\..*|^(test)?_|_test(?=\.)/g, '');
  const stems = new Set(sources.map((source) => stemOf(source.path)));
  const touched = [...added, ...edited.flatMap((pair) => [pair.base, pair.head])].flatMap(({ file }) => file ?? []);
  return new Set([...touched, ...[...head.collected].filter((file) => stems.has(stemOf(file)))]);
}

/** How to run just `wanted` of the test files in head's receipts. Empty if that cannot be done, or would save nothing. */
export function shortcutTo(wanted: Set<string>, receipts: Receipt[], command: string[], root: string): Invocation[] {
  const runs = receipts.flatMap((receipt) => receipt.runs);
  return [...groupBy(runs, (run) => `${slotOf(run)}\0${run.files.join()}`).values()].flatMap(([first]) => {
    const run = first!;
    const withTests = new Set(run.tests.flatMap(({ file }) => file ?? []));
    const [files, others] = [true, false].map((isWanted) =>
      [...withTests]
        .filter((file) => wanted.has(file) === isWanted)
        .map((file) => path.posix.relative(run.directory, file)),
    ) as [string[], string[]];
    const narrow = NARROWINGS[run.runner];
    const given = startIn(command, run);
    if (!narrow || files.length === 0 || (given && others.length === 0 && runs.length === 1)) return [];
    const args = narrow(
      run.args.filter((word) => !COVERAGE.test(word)),
      files,
      others,
    );
    return [
      {
        argv: [...(given ?? programOf(run, root)), ...args],
        directory: run.directory,
        variables: variablesOf(receipts),
      },
    ];
  });
}

/** The words up to the runner's name, if the command names it: `uv run pytest`. */
function startIn(command: string[], { runner }: Run): string[] | undefined {
  const name = runner === 'node-test' ? 'node' : runner;
  const at = command.findIndex((word) => !/\s/.test(word) && path.parse(word).name === name);
  return at === -1 || (runner === 'node-test' && !command.includes('--test')) ? undefined : command.slice(0, at + 1);
}

function programOf({ runner, directory }: Run, root: string): string[] {
  if (runner === 'node-test') return ['node'];
  const installed = upFrom(directory).map((folder) => path.join(root, folder, 'node_modules', '.bin', runner));
  return [installed.find((file) => fs.existsSync(file)) ?? runner];
}

/** A script may have set these for the runner. Several values for one, as of time zones, are joined by a comma. */
function variablesOf(receipts: Receipt[]): Record<string, string> {
  const parts = receipts.flatMap(({ environment }) => Object.entries(environment.parts));
  return Object.fromEntries(
    parts.filter(([name]) => name.startsWith('$')).map(([name, value]) => [name.slice(1), value.split(', ')[0]!]),
  );
}

/** The arguments, less those that pick test files. */
function unselected(args: string[], files: string[], others: string[]): string[] {
  const all = [...files, ...others];
  return args.filter((word, at) => {
    if (word.startsWith('-') || /^--?(\w*(root|dir)\w*|c|config|project)$/i.test(args[at - 1] ?? '')) return true;
    const target = path.posix.normalize(word.split('::')[0]!);
    const matches = matcherOf([target, `${target}/**`]);
    return target !== '.' && !all.some((file) => matches(file));
  });
}
