// A runner that ran and could not be recorded.
import { describe, expect, test } from 'vitest';
import { expand, inShell, withVariables } from '../support/platform.ts';
import { CLI, type Files, Project } from '../support/project.ts';
import { IS_VERSION_MATRIX, pickVersions } from '../support/versions.ts';
import { receiptOf } from './wrapped.ts';

const TESTS = {
  '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\ntest-results\n*.xml\n',
  'recorded.js': "require('node:test')('is recorded', () => {});\n",
  'unit/a.test.js': "test('sums', () => expect(1 + 2).toBe(3));\ntest('halves', () => expect(4 / 2).toBe(2));\n",
  'test/a.js': "it('sums', () => {});\n",
  'e2e/a.spec.js': "require('@playwright/test').test('sums', () => {});\n",
  'test_a.py': 'def test_sums():\n    assert 1 + 2 == 3\n',
};

/** A preload under which a runner's own code has another name for something, as after a refactoring. */
const renaming = (from: string) => `
  const { prototype } = require('node:module');
  const compile = prototype._compile;
  prototype._compile = function (text, file, ...rest) {
    const isOurs = file.includes(require('node:path').normalize('/dist/'));
    return compile.call(this, isOurs ? text : text.replaceAll('${from}', '${from}Renamed'), file, ...rest);
  };
`;

/** A preload that stands in for an old Node, which would weigh over 100 MB: its version, and built-ins that it lacks. */
const oldNode = (version: string) => `
  Object.defineProperty(process.versions, 'node', { value: '${version}' });
  for (const name of ['toSorted', 'toReversed', 'toSpliced', 'findLast']) delete Array.prototype[name];
  delete process.getBuiltinModule;
`;

const BREAKS_THE_PLUGIN = `
import sys

def pytest_collection_finish():
    sys.modules["_test_receipt.witness"].locate_item = None
`;

const PROGRAMS = {
  'moved-scheduler.cjs': renaming('_setupReporters'),
  'moved-variable.cjs': renaming('PW_TEST_REPORTER'),
  'moved-only.cjs': renaming('_onlyTests'),
  'node-16.cjs': oldNode('16.20.2'),
  'node-12.cjs': oldNode('12.22.12'),
  'own-reporter.cjs': 'module.exports = class {};\n',
  'start.mjs': "await (await import('vitest/node')).startVitest('test', ['unit'], { run: true, globals: true });\n",
  'breaking.py': BREAKS_THE_PLUGIN,
  'pytest6.py': 'import pytest\ndel pytest.Stash\npytest.__version__ = "6.2.5"\nraise SystemExit(pytest.main())\n',
};

/** Runs a command with a preload that loads before that of `run`. */
const under = (preload: string, command: string) =>
  withVariables({ NODE_OPTIONS: `-r ./${preload} ${expand('NODE_OPTIONS')}` }, command);
const VITEST = 'vitest run --globals unit';

function createProject(runners: string, more: Files = {}) {
  return new Project({ ...TESTS, ...PROGRAMS, ...more }, runners.split(' ').filter(Boolean));
}

/** Past the .cmd file of Windows, whose own shell could expand the line's variables too early. */
const runLine = (project: Project, line: string) => project.run(['node', CLI, 'run', '--', ...inShell(line)]);

async function listFindings(project: Project, args = ['verify']) {
  const { findings } = await project.json(args);
  return findings.map(({ level, rule, message }: Record<string, string>) => `${level} ${rule}: ${message}`);
}

describe.concurrent('beside a runner that is recorded, the verdict names the cause', () => {
  const unknown = 'is built in a way that test-receipt does not know';

  const cases = pickVersions<[runner: string, installed: string, command: string, cause: string]>({
    usual: [
      ['vitest', 'vitest-4', 'node start.mjs', 'Vitest was started by another program'],
      [
        'playwright',
        'playwright',
        withVariables({ PW_TEST_REPORTER: `${expand('PWD')}/own-reporter.cjs` }, 'playwright test e2e'),
        'PW_TEST_REPORTER names',
      ],
      ['jest', 'jest-30', under('moved-scheduler.cjs', 'jest unit'), `this Jest ${unknown}`],
      ['mocha', 'mocha-11', under('moved-only.cjs', 'mocha'), 'the recorder failed: '],
      ['mocha', 'mocha-11', under('node-16.cjs', 'mocha'), 'Node 16.20.2 is too old'],
      ['mocha', 'mocha-11', under('node-12.cjs', 'mocha'), 'Node 12.22.12 is too old'],
      ['pytest', '', 'python pytest6.py', 'pytest 6.2.5 is too old'],
      ['pytest', '', 'python -m pytest -p breaking', 'the recorder failed: TypeError'],
      ['pytest', '', 'python -m pytest -p breaking -n1', 'the recorder failed: TypeError'],
    ],
    matrix: [
      ['vitest', 'too-old', VITEST, 'Vitest 2.1.9 is too old'],
      ['vitest', 'too-old', `${VITEST} --reporter=test-receipt/vitest`, 'Vitest 2.1.9 is too old'],
      ['playwright', 'too-old', 'playwright test e2e', 'Playwright 1.40.1 is too old'],
      ['playwright', 'too-old', under('moved-variable.cjs', 'playwright test e2e'), `this Playwright ${unknown}`],
    ],
  });

  test.for(cases)('%s (%s): %s', async ([runner, installed, command, cause]) => {
    const project = createProject(installed);
    const { exit, stdout, stderr } = await runLine(project, `node recorded.js && ${command}`);

    expect(exit, stdout + stderr).toBe(0);
    expect(stderr.match(/^test-receipt:.*/gm)).toEqual([
      expect.stringContaining(`${runner} was not recorded: ${cause}`),
    ]);
    expect(await listFindings(project)).toEqual([
      expect.stringContaining(`hold no-receipt: ${runner} could not be recorded: ${cause}`),
    ]);
  });
});

describe.concurrent('a reporter in the config, without run, leaves the cause in its receipt', () => {
  const cases = pickVersions<[installed: string, command: string, cause: string]>({
    usual: [
      [
        'mocha-11',
        withVariables(
          { NODE_OPTIONS: '-r ./node-16.cjs' },
          'mocha --require ./node_modules/test-receipt/dist/mocha.js',
        ),
        'Node 16.20.2 is too old',
      ],
    ],
    matrix: [
      ['too-old', `${VITEST} --reporter=test-receipt/vitest`, 'Vitest 2.1.9 is too old'],
      ['too-old', 'playwright test e2e --reporter=test-receipt/playwright', 'Playwright 1.40.1 is too old'],
    ],
  });

  test.for(cases)('%s: %s', async ([installed, command, cause]) => {
    const project = createProject(installed);
    const { exit, stderr } = await project.run(inShell(command));

    expect([exit, stderr.match(/^test-receipt:.*/gm)]).toEqual([0, [expect.stringContaining(cause)]]);
    expect(receiptOf(project)).toMatchObject({
      command: { completed: true, exitCode: 0 },
      runs: [{ completed: false, tests: [], refusal: { cause, nextStep: expect.stringContaining('--junit') } }],
    });
  });
});

if (IS_VERSION_MATRIX) {
  test.concurrent('a runner that runs no test, or that a test starts, is no refusal', async () => {
    const starts = `require('node:test')('starts', () => void require('node:child_process').execSync('${VITEST}'));`;
    const script = [
      'node starts.js',
      'vitest --version',
      'playwright --version',
      'python pytest6.py --help',
      under('node-16.cjs', 'mocha --version'),
      under('node-12.cjs', 'mocha --version'),
    ];
    const project = createProject('too-old mocha-11', { 'starts.js': starts });

    expect(await runLine(project, script.join(' && '))).toMatchObject({ exit: 0, stderr: '' });
    expect(receiptOf(project).runs).toMatchObject([{ runner: 'node-test', completed: true }]);
  });

  test.concurrent('through --junit an old runner is compared, and without it the same change holds', async () => {
    const script = `node recorded.js && ${VITEST} --reporter=junit --outputFile=out.xml`;
    const project = createProject('too-old', { 'package.json': JSON.stringify({ scripts: { test: script } }) });
    project.edit('unit/a.test.js', 'test(', 'test.skip(');

    expect(await listFindings(project, ['check'])).toEqual([
      'hold no-receipt: vitest could not be recorded: Vitest 2.1.9 is too old',
      expect.stringMatching(/^review newly-skipped: /),
      'note basis-changed: A test file that no recorded runner ran changed',
    ]);
    expect(await listFindings(project, ['check', '--junit', 'out.xml'])).toEqual([
      expect.stringMatching(/^hold newly-skipped: /),
    ]);
  });
}
