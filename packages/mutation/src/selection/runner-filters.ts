// How each runner is told to run some of its test files, and some of the tests in them.
import path from 'node:path';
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

type Narrowing = (args: string[], selection: Selection) => string[];

const COVERAGE = /^--(coverage|collect-?coverage|cov|experimental-test-coverage|test-coverage)(\b|$)/i;
const TAKES_A_PATH = /^--?(\w*(root|dir)\w*|c|config|project)$/i;
const BY_TITLE = /^-[tkg]\b|^\S*(grep|name-?pattern)/i;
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
  // Mocha adds named files to those of its config, so the rest are ignored: by one pattern, since it compiles each
  // anew for every file. Files with no tests stay, since they may hold root hooks.
  mocha(args, { wanted, testless }) {
    const spellings = [...wanted, ...testless].flatMap((file) => [file, `./${file}`, `/**/${file}`]);
    return [...args, `--ignore=!{${spellings.join()}}`];
  },
  playwright: ([, ...args], selection) => [
    'test',
    ...selection.wanted.map(escapeStringRegexp),
    ...unselected(args, selection),
  ],
  'node-test': byName,
  pytest: byName,
};

const anyOf = (titles: string[]): string => `(${titles.map(escapeStringRegexp).join('|').replaceAll('\n', '\\n')})`;

/** Each may let more tests through than it is given. */
const TITLE_FILTERS: Record<string, (titles: string[]) => string[]> = {
  jest: (titles) => [`--testNamePattern=${anyOf(titles)}$`],
  vitest: (titles) => [`--testNamePattern=${anyOf(titles)}$`],
  mocha: (titles) => [`--grep=${anyOf(titles)}$`],
  // Tags follow the title.
  playwright: (titles) => [`--grep=${anyOf(titles)}( @|$)`],
  // An expression cannot hold every parameter's id.
  pytest: (titles) => ['-k', [...new Set(titles.map((title) => title.replace(/\[.*/s, '')))].join(' or ')],
};

/** A filter of ours would take the place of the user's, and bring back tests that they left out. */
export function canPickTitles({ runner, filters }: Run): boolean {
  return runner in TITLE_FILTERS && !filters.some((filter) => BY_TITLE.test(filter));
}

/** The runner's arguments for just the wanted tests, without coverage. Nothing, for a runner that is not known. */
export function narrowed(runner: string, args: string[], selection: Selection): string[] | undefined {
  const withoutCoverage = args.filter((word) => !COVERAGE.test(word));
  const byTitle = selection.titles ? TITLE_FILTERS[runner]!(selection.titles) : [];
  return NARROWINGS[runner]?.(withoutCoverage, selection).concat(byTitle);
}

/** The arguments, less those that pick test files. */
function unselected(args: string[], { wanted, others }: Selection): string[] {
  const all = [...wanted, ...others];
  return args.filter((word, at) => {
    if (word.startsWith('-') || TAKES_A_PATH.test(args[at - 1] ?? '')) return true;
    const target = path.posix.normalize(word.split('::')[0]!);
    const matches = compileGlobs([target, `${target}/**`]);
    return target !== '.' && !all.some((file) => matches(file));
  });
}
