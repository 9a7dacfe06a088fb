import { expect, test } from 'vitest';
import { withSlashes } from '../support/platform.ts';
import { Project, rulesOf } from '../support/project.ts';
import { receiptOf } from './wrapped.ts';

const report = (name: string, inside = '') =>
  `<testsuite><testcase classname="pkg" name="${name}">${inside}</testcase></testsuite>`;

const FILES = {
  '.gitignore': 'node_modules\nout*\n',
  'new.txt': report('TestNew'),
  'red.txt': report('cart sums', '<failure message="no"/>'),
  'cut.txt': report('TestNew').slice(0, 30),
  'out (1)/old.xml': report('TestOld'),
  'test/a.js': "describe('cart', () => it('sums', () => {}));\n",
};

const PRELUDE = `const fs = require('node:fs');
const copy = (from, to) => fs.writeFileSync(to, fs.readFileSync(from));
const run = (line) => require('node:child_process').execSync(line, { stdio: 'inherit' });
`;

async function recorded(globs: string[], script: string) {
  const project = new Project({ ...FILES, 'script.js': PRELUDE + script }, ['mocha-11']);
  const flags = globs.flatMap((glob) => ['--junit', glob.replace('ROOT', withSlashes(project.dir))]);
  expect(await project.cli(['run', ...flags, '--', 'node', 'script.js'])).toMatchObject({ exit: 0 });
  const { runs } = receiptOf(project);
  return {
    project,
    runs,
    tests: runs.flatMap(({ runner, tests }) => tests.map(({ title }) => `${runner} ${title.at(-1)}`)),
  };
}

test.concurrent.for([[['**/*.xml']], [['out (1)']], [['ROOT/out (1)/new.xml']], [['./out*/*.xml', '**/new.xml']]])(
  '%j takes the file that the command wrote, once, and not the old one',
  async ([globs]) => {
    const { tests } = await recorded(globs!, "copy('new.txt', 'out (1)/new.xml'); copy('new.txt', 'out (1)/new.log')");
    expect(tests).toEqual(['junit TestNew']);
  },
);

test.concurrent('a file written again with the same text counts', async () => {
  const { tests } = await recorded(['**/*.xml'], "copy('out (1)/old.xml', 'out (1)/old.xml')");
  expect(tests).toEqual(['junit TestOld']);
});

test.concurrent('a run that a recorder saw too counts once, beside one that none saw', async () => {
  const { tests } = await recorded(
    ['*.xml'],
    "run('mocha -R xunit -O output=out-1.xml'); copy('new.txt', 'out-2.xml')",
  );
  expect(tests).toEqual(['mocha sums', 'junit TestNew']);
});

test.concurrent('a failure is never taken for the echo of a run that passed', async () => {
  expect((await recorded(['*.xml'], "run('mocha'); copy('red.txt', 'out.xml')")).tests).toEqual([
    'mocha sums',
    'junit cart sums',
  ]);
});

test.concurrent.for([
  ['', 'wrote no JUnit XML at **/*.xml'],
  ["copy('cut.txt', 'out.xml')", 'out.xml'],
] as const)('a missing or broken report holds beside a runner that passed: %s', async ([script, cause]) => {
  const { project, runs } = await recorded(['**/*.xml'], `run('mocha'); ${script}`);
  expect(runs[1]!.errors).toMatchObject([{ kind: 'report', message: expect.stringContaining(cause) }]);
  expect(rulesOf(await project.json(['verify']))).toEqual(['exit-masked']);
});
