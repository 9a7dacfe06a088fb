// Turns a runner's arguments into those for some of its test files, and some of the tests in them.
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import { compileGlobs, type Run } from '@test-receipt/receipt';
import escapeStringRegexp from 'escape-string-regexp';

/** Paths from the run's directory. */
export interface Selection {
  wanted: string[];
  /** The rest of the files that hold tests. */
  others: string[];
  /** The files that were loaded as test files, and hold none. */
  testless: string[];
  /** The last titles of the wanted tests. By default all in the wanted files. */
  titles?: string[] | undefined;
}

const COVERAGE = /^--(coverage|collect-?coverage|cov|experimental-test-coverage|test-coverage)(\b|$)/i;
const TAKES_A_PATH = /^--?(\w*(root|dir)\w*|c|config|project)$/i;
const BY_TITLE = /^-[tkg]\b|^\S*(grep|name-?pattern)/i;

/** A filter of ours would take the place of the user's, and bring back tests that they left out. */
export function canPickTitles({ runner, filters }: Run): boolean {
  const canSelectTitles = findAdapter(runner)?.selection?.selectTitles !== undefined;
  return canSelectTitles && !filters.some((filter) => BY_TITLE.test(filter));
}

/** The runner's arguments for just the wanted tests, without coverage. Nothing, for a runner that is not known. */
export function narrowArguments(runner: string, args: string[], selection: Selection): string[] | undefined {
  const selector = findAdapter(runner)?.selection;
  if (!selector) return undefined;

  const { titles, wanted, testless } = selection;
  const byFile = selector.selectFiles(
    args.filter((word) => !COVERAGE.test(word)),
    { wanted, testless, dropFileArguments: (words) => dropFileArguments(words, selection) },
  );
  const byTitle = titles && selector.selectTitles?.({ titles, pattern: buildTitlePattern(titles) });
  return [...byFile, ...(byTitle ?? [])];
}

function buildTitlePattern(titles: string[]): string {
  return `(${titles.map(escapeStringRegexp).join('|').replaceAll('\n', '\\n')})`;
}

/** The arguments, less those that pick test files. */
function dropFileArguments(args: string[], { wanted, others }: Selection): string[] {
  const all = [...wanted, ...others];
  return args.filter((word, at) => {
    if (word.startsWith('-') || TAKES_A_PATH.test(args[at - 1] ?? '')) return true;
    const target = path.posix.normalize(word.split('::')[0]!);
    const matches = compileGlobs([target, `${target}/**`]);
    return target !== '.' && !all.some((file) => matches(file));
  });
}
