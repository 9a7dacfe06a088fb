// Each runner on 5,000 trivial tests in 25 files: alone, with our reporter, and with its JUnit reporter.
// BENCH_RUNNERS=mocha,jest chooses some.
import fs from 'node:fs';
import path from 'node:path';
import { binOf, ensureVenv } from '../../test/support/venv.mjs';
import { reportOverhead, type Figure } from '../figures.ts';
import { type Command, measureSideBySide } from '../measure.ts';
import { CLI, makeRepository, ROOT, times } from '../project.ts';

const [FILES, TESTS_PER_FILE] = [25, 200];

interface Runner {
  /** The folder of test/runners that holds it. */
  installed?: string;
  files: Record<string, string>;
  alone: string[];
  ours: string[];
  junit: string[];
  /** Short runs need more, to be told from the machine's noise. */
  rounds: number;
}

function generateScriptTests(
  extension: string,
  head: string,
  check: (actual: string, expected: number) => string,
): Runner['files'] {
  const test = (file: number, n: number): string =>
    `  test('adds the fee to an order of ${n} items', () => {\n    ${check(`${n} + fee`, n + file)};\n  });\n`;
  const text = (file: number): string =>
    `${head}\nconst fee = ${file};\ndescribe('module ${file}', () => {\n${times(TESTS_PER_FILE, (n) => test(file, n)).join('\n')}});\n`;
  return Object.fromEntries(times(FILES, (file) => [`test/module-${file}.test.${extension}`, text(file)]));
}

function generatePythonTests(): Runner['files'] {
  const test = (file: number, n: number): string =>
    `def test_adds_the_fee_to_${n}():\n    assert ${n} + FEE == ${n + file}\n`;
  const text = (file: number): string =>
    [`FEE = ${file}\n`, ...times(TESTS_PER_FILE, (n) => test(file, n))].join('\n\n');
  return Object.fromEntries(times(FILES, (file) => [`tests/test_module_${file}.py`, text(file)]));
}

const byExpect = (actual: string, expected: number): string => `expect(${actual}).toBe(${expected})`;
const byAssert = (actual: string, expected: number): string => `assert.strictEqual(${actual}, ${expected})`;
const ASSERT = "const assert = require('node:assert');";

/** The three commands, from the bare one and what each side adds to it. */
function buildCommands(alone: string[], ours: string[], junit: string[]): Pick<Runner, 'alone' | 'ours' | 'junit'> {
  return { alone, ours: [...alone, ...ours], junit: [...alone, ...junit] };
}

const node = (...args: string[]): string[] => [process.execPath, ...args];
const nodeReporter = (name: string, to: string): string[] => [
  `--test-reporter=${name}`,
  `--test-reporter-destination=${to}`,
];
const VENV = path.join(ROOT, 'test/.venv');
const PYTEST = [path.join(binOf(VENV), 'pytest'), '-q'];

const RUNNERS: Record<string, Runner> = {
  jest: {
    installed: 'jest-30',
    files: generateScriptTests('js', '', byExpect),
    ...buildCommands(
      node('node_modules/jest/bin/jest.js', '--reporters=default'),
      ['--reporters=test-receipt/jest'],
      [`--reporters=${path.join(ROOT, 'bench/node_modules/jest-junit')}`],
    ),
    rounds: 16,
  },
  vitest: {
    installed: 'vitest-4',
    files: generateScriptTests('mjs', "import { describe, expect, test } from 'vitest';", byExpect),
    ...buildCommands(
      node('node_modules/vitest/vitest.mjs', 'run', '--reporter=default'),
      ['--reporter=test-receipt/vitest'],
      ['--reporter=junit', '--outputFile.junit=junit.xml'],
    ),
    rounds: 16,
  },
  mocha: {
    installed: 'mocha-11',
    files: generateScriptTests('js', `${ASSERT}\nconst test = it;`, byAssert),
    // Mocha takes one reporter, so the JUnit one stands in the place of `dot`.
    alone: node('node_modules/mocha/bin/mocha.js', '--reporter=dot'),
    // It looks for a package from where it is installed, which here is outside the project.
    ours: node(
      'node_modules/mocha/bin/mocha.js',
      '--reporter=dot',
      '--require=node_modules/test-receipt/dist/mocha.js',
    ),
    junit: node('node_modules/mocha/bin/mocha.js', '--reporter=xunit', '--reporter-option=output=junit.xml'),
    rounds: 40,
  },
  playwright: {
    installed: 'playwright',
    files: generateScriptTests(
      'js',
      "const { expect, test } = require('@playwright/test');\nconst { describe } = test;",
      byExpect,
    ),
    ...buildCommands(
      node('node_modules/@playwright/test/cli.js', 'test'),
      ['--reporter=dot,test-receipt/playwright'],
      ['--reporter=dot,junit'],
    ),
    rounds: 16,
  },
  'node:test': {
    files: generateScriptTests('js', `${ASSERT}\nconst { describe, test } = require('node:test');`, byAssert),
    ...buildCommands(
      node('--test', ...nodeReporter('dot', 'stdout')),
      nodeReporter('test-receipt/node-test', 'stdout'),
      nodeReporter('junit', 'junit.xml'),
    ),
    rounds: 16,
  },
  // The plugin comes only with `run`, whose whole process is counted.
  pytest: {
    files: generatePythonTests(),
    alone: PYTEST,
    ours: [...CLI, 'run', '--', ...PYTEST],
    junit: [...PYTEST, '--junitxml=junit.xml'],
    rounds: 16,
  },
};

function writeProject(folder: string, { installed, files }: Runner): string {
  const cwd = makeRepository(folder, files);
  const modules = path.join(cwd, 'node_modules');
  fs.mkdirSync(modules);
  fs.symlinkSync(ROOT, path.join(modules, 'test-receipt'));
  const theirs = installed && path.join(ROOT, 'test/runners', installed, 'node_modules');
  for (const name of theirs ? fs.readdirSync(theirs) : []) {
    if (!name.startsWith('.')) fs.symlinkSync(path.join(theirs!, name), path.join(modules, name));
  }
  return cwd;
}

export function* benchmark(folder: string): Iterable<Figure> {
  ensureVenv(VENV, path.join(ROOT, 'test/requirements.txt'));
  for (const name of process.env.BENCH_RUNNERS?.split(',') ?? Object.keys(RUNNERS)) {
    const runner = RUNNERS[name]!;
    const cwd = writeProject(path.join(folder, name.replace(':', '-')), runner);
    const command = (argv: string[]): Command => ({ argv, cwd, env: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: 'junit.xml' } });
    const { alone, ours, junit } = measureSideBySide(
      { alone: command(runner.alone), ours: command(runner.ours), junit: command(runner.junit) },
      runner.rounds,
    );
    yield reportOverhead(`${name}, 5,000 tests`, ours, alone, junit, 300);
  }
}
