import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { type Files, Project } from '../support/project.ts';
import { pickVersions } from '../support/versions.ts';
import { JEST, MOCHA, NODE_TEST, PLAYWRIGHT, VITEST } from './one-test.ts';
import { run, runsOf } from './wrapped.ts';

/** Runners print some times only when they are long. */
function timeless(text: string) {
  const lines = stripVTControlCharacters(text).split('\n');
  return lines
    .filter((line) => !/Time:|Duration|Start at|duration_ms|faster/.test(line))
    .map((line) => line.replace(/ \(?\d[\d.]* ?m?s\)?$/, ''));
}

const CASES = pickVersions<[runner: string, installed: string, files: Files, argv: string[]]>({
  usual: [
    ['jest', 'jest-30', JEST, ['jest']],
    ['vitest', 'vitest-5 node-24', VITEST, ['vitest', 'run']],
    ['mocha', 'mocha-12 node-24', MOCHA, ['mocha']],
    ['playwright', 'playwright', PLAYWRIGHT, ['playwright', 'test']],
    ['node-test', '', NODE_TEST, ['node', '--test']],
    ['node-test', 'node-24', NODE_TEST, ['node', '--test', '--test-reporter=dot']],
    ['node-test', '', NODE_TEST, ['node', 'a.test.js']],
  ],
  matrix: [
    ['jest', 'jest-29', JEST, ['jest']],
    ['vitest', 'vitest-3', VITEST, ['vitest', 'run']],
    ['vitest', 'vitest-4', VITEST, ['vitest', 'run', '--reporter=dot']],
    ['mocha', 'mocha-10', MOCHA, ['mocha', '--reporter', 'tap']],
    ['mocha', 'mocha-11', MOCHA, ['mocha', '--node-option', 'no-experimental-require-module']],
  ],
});

describe.concurrent('with no config, a runner is recorded and prints what it would have', () => {
  test.for(CASES)('%s (%s) %$', async ([runner, installed, files, argv]) => {
    const project = new Project(files, installed.split(' ').filter(Boolean));
    const [bare, wrapped] = [await project.run(argv), await run(project, argv)];
    expect(wrapped.exit).toBe(0);
    expect([wrapped.stdout, wrapped.stderr].map(timeless)).toEqual([bare.stdout, bare.stderr].map(timeless));
    expect(runsOf(project)).toEqual([`${runner} passed`]);
  });
});
