// How each runner is told to run some of its test files.
import path from 'node:path';
import { matcherOf } from '@test-receipt/record';
import { literally } from '../scratch/place.ts';

/** Paths from the run's directory. */
export interface Selection {
  wanted: string[];
  /** The rest of the files that hold tests. */
  others: string[];
}

type Narrowing = (args: string[], selection: Selection) => string[];

const COVERAGE = /^--(coverage|collect-?coverage|cov|experimental-test-coverage|test-coverage)(\b|$)/i;
const TAKES_A_PATH = /^--?(\w*(root|dir)\w*|c|config|project)$/i;
const byName: Narrowing = (args, selection) => [...unselected(args, selection), ...selection.wanted];

const NARROWINGS: Record<string, Narrowing> = {
  jest: (args, selection) => [
    ...unselected(args, selection),
    '--coverage=false',
    '--runTestsByPath',
    ...selection.wanted,
  ],
  vitest(args, selection) {
    const flags = (args[0] === 'run' ? args.slice(1) : args).filter((word) => word !== '--run');
    return ['run', ...selection.wanted, ...unselected(flags, selection), '--coverage.enabled=false'];
  },
  // Mocha adds named files to those of its config. Files with no tests stay too, since they may hold root hooks.
  mocha: (args, { others }) => [...args, ...others.map((file) => `--ignore={./,}${file}`)],
  playwright: ([, ...args], selection) => ['test', ...selection.wanted.map(literally), ...unselected(args, selection)],
  'node-test': byName,
  pytest: byName,
};

/** The runner's arguments for just the wanted files, without coverage. Nothing, for a runner that is not known. */
export function narrowed(runner: string, args: string[], selection: Selection): string[] | undefined {
  const withoutCoverage = args.filter((word) => !COVERAGE.test(word));
  return NARROWINGS[runner]?.(withoutCoverage, selection);
}

/** The arguments, less those that pick test files. */
function unselected(args: string[], { wanted, others }: Selection): string[] {
  const all = [...wanted, ...others];
  return args.filter((word, at) => {
    if (word.startsWith('-') || TAKES_A_PATH.test(args[at - 1] ?? '')) return true;
    const target = path.posix.normalize(word.split('::')[0]!);
    const matches = matcherOf([target, `${target}/**`]);
    return target !== '.' && !all.some((file) => matches(file));
  });
}
