// A receipt is of the tree as the command began: `run` reads the tree, and only then starts the command.
import { createTextReader } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { receiptOf, run } from './wrapped.ts';

const [KEPT, EDITED, NEW] = ['tests/kept.test.js', 'tests/edited.test.js', 'tests/ü new.test.js'];
const FILES = [KEPT, EDITED, NEW];

/** It overwrites the files with its first instructions, and then lists the receipts that it finds. */
const OVERWRITE = [
  'node',
  '-p',
  "process.argv.slice(1).forEach((file) => fs.writeFileSync(file, 'after')); fs.readdirSync('test-receipts').filter((name) => name[0] !== '.').join('\\n')",
  ...FILES,
];

function aProject() {
  return new Project({ [KEPT]: 'before', [EDITED]: 'committed' }).write({ [EDITED]: 'before', [NEW]: 'before' });
}

test('a command that overwrites test files at once does not change the recorded basis', async () => {
  const project = aProject();
  const { stdout } = await run(project, OVERWRITE);
  expect(stdout).toMatch(/^run-.*\.test-receipt\.json\n$/);
  expect(FILES.map((file) => project.read(file))).toEqual(['after', 'after', 'after']);
  expect(FILES.map(createTextReader(receiptOf(project).basis, 'receipt'))).toEqual(['before', 'before', 'before']);
});

test('the command does not start if no receipt can be written', async () => {
  const project = aProject();
  const { exit, stdout } = await run(project, OVERWRITE, { env: { TEST_RECEIPT_SIGNING_KEY: 'none' } });
  expect([exit, stdout, project.read(KEPT)]).toEqual([2, '', 'before']);
});

test('the earlier receipt goes although the command never starts', async () => {
  const project = new Project({ 'a.test.js': "require('node:test')('passes', () => {});" });
  await run(project, ['node', 'a.test.js']);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'clear' });
  expect((await run(project, ['node', 'a.test.js'], { env: { TMPDIR: project.path('missing') } })).exit).toBe(2);
  expect(await project.json(['verify'])).toMatchObject({ verdict: 'hold' });
});
