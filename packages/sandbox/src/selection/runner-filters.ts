// Turns a runner's arguments into those for some of its test files.
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import { compileGlobs } from '@test-receipt/receipt';

/** Paths from the run's directory. */
export interface Selection {
  wanted: string[];
  /** The rest of the files that hold tests. */
  others: string[];
  /** The files that were loaded as test files, and hold none. */
  testless: string[];
}

const COVERAGE = /^--(coverage|collect-?coverage|cov|experimental-test-coverage|test-coverage)(\b|$)/i;
const TAKES_A_PATH = /^--?(\w*(root|dir)\w*|c|config|project)$/i;

/** The runner's arguments for just the wanted tests, without coverage. Nothing, for a runner that is not known. */
export function narrowArguments(runner: string, args: string[], selection: Selection): string[] | undefined {
  const selector = findAdapter(runner)?.selection;
  if (!selector) return undefined;

  const { wanted, testless } = selection;
  return selector.selectFiles(
    args.filter((word) => !COVERAGE.test(word)),
    { wanted, testless, dropFileArguments: (words) => dropFileArguments(words, selection) },
  );
}

/** The arguments, less those that pick test files. */
function dropFileArguments(args: string[], { wanted, others }: Selection): string[] {
  const all = [...wanted, ...others];
  return args.filter((word, at) => {
    if (word.startsWith('-') || TAKES_A_PATH.test(args[at - 1] ?? '')) return true;
    const target = path.posix.normalize(word.split('::')[0]!.replaceAll(path.sep, '/'));
    const matches = compileGlobs([target, `${target}/**`]);
    return target !== '.' && !all.some((file) => matches(file));
  });
}
