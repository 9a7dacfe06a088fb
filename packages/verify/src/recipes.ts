// How to judge the common runners that have no recorder: each can write JUnit XML.
import { formatCommand } from './wording.ts';

export type RecipeName = 'Django' | 'unittest' | 'Bun' | 'AVA' | 'Jasmine';

export interface Recipe {
  runner: RecipeName;
  /** Fits a command line or a script that starts the runner. */
  startedBy: RegExp;
  /** What the user must do once. */
  preparation: string[];
  /** The words that start the runner. */
  start: string[];
  /** The words that make it write XML. Absent if `start` does, which then cannot be the user's own. */
  flags?: string[];
  /** The glob of that XML. */
  junit: string;
  /** A way to have its tests run by a runner that has a recorder. */
  otherwise?: string;
}

const INSTALL_XMLRUNNER = 'pip install unittest-xml-reporting';
const COMMIT_FIRST = 'Commit that to your default branch, since base needs it too';

export const RECIPES: Record<RecipeName, Recipe> = {
  Django: {
    runner: 'Django',
    startedBy: /(manage\.py|django-admin|-m django) test\b/,
    preparation: [INSTALL_XMLRUNNER],
    start: ['python', 'manage.py', 'test'],
    flags: ['--testrunner', 'xmlrunner.extra.djangotestrunner.XMLTestRunner'],
    junit: 'TEST-*.xml',
    otherwise: 'Or set up pytest-django, which needs no XML.',
  },
  unittest: {
    runner: 'unittest',
    startedBy: /-m ?unittest\b/,
    preparation: [INSTALL_XMLRUNNER],
    start: ['python', '-m', 'unittest'],
    flags: ['--output-file', 'junit.xml'],
    junit: 'junit.xml',
    otherwise: 'Or pip install pytest, which runs the same tests and needs no XML.',
  },
  Bun: {
    runner: 'Bun',
    startedBy: /\bbun test\b/,
    preparation: [],
    start: ['bun', 'test'],
    flags: ['--reporter=junit', '--reporter-outfile=junit.xml'],
    junit: 'junit.xml',
  },
  AVA: {
    runner: 'AVA',
    startedBy: /(^|[\s/])ava(\s|$)/,
    // tap-xunit would number the titles, and a new test would then rename the others.
    preparation: ['npm install -D tap-junit', COMMIT_FIRST],
    start: ['npx', '-c', 'ava --tap | tap-junit > junit.xml'],
    junit: 'junit.xml',
  },
  Jasmine: {
    runner: 'Jasmine',
    startedBy: /(^|[\s/])jasmine(\s|$)/,
    preparation: [
      'npm install -D jasmine-reporters',
      "Write junit-reporter.cjs: module.exports = require('jasmine-reporters').JUnitXmlReporter;",
      COMMIT_FIRST,
    ],
    start: ['npx', 'jasmine'],
    flags: ['--reporter=./junit-reporter.cjs'],
    junit: 'junitresults.xml',
  },
};

export function findRecipe(commandLine: string): Recipe | undefined {
  return Object.values(RECIPES).find(({ startedBy }) => startedBy.test(commandLine));
}

/** It keeps the user's own command, with its interpreter and arguments, if that starts the runner directly. */
export function buildRecipeCommand({ startedBy, start, flags }: Recipe, own: string[] = []): string[] {
  if (!flags) return start;
  const isDirect = startedBy.test(own.join(' ')) && !own.some((word) => /\s/.test(word));
  // xmlrunner takes the place of unittest, and its arguments.
  return [...(isDirect ? own : start).map((word) => word.replace(/^(-m)?unittest$/, '$1xmlrunner')), ...flags];
}

export function formatRecipe(recipe: Recipe, own?: string[]): string[] {
  const { runner, preparation, junit, otherwise } = recipe;
  const check = formatCommand(['test-receipt', 'check', '--junit', junit, '--', ...buildRecipeCommand(recipe, own)]);
  const steps = [...preparation, check].map((step) => `  ${step}`);
  return [`${runner} is recorded through JUnit XML:`, ...steps, ...(otherwise ? [otherwise] : [])];
}
