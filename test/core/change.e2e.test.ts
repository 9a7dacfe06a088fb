import fs from 'node:fs';
import path from 'node:path';
import { type IntactReceipt, open } from '@test-receipt/receipt';
import { findCheckout } from '@test-receipt/record';
import { beforeAll, describe, expect, it } from 'vitest';
import { gatherChange } from '../../packages/core/src/change/gather.ts';
import { toLegalName } from '../support/platform.ts';
import { Project, temporaryFolder } from '../support/project.ts';

const LONG = Array.from({ length: 20 }, (_, n) => `exports.line${n} = ${n};\n`).join('');
const MOVED = toLegalName('src/to "ü".js');
const TEST = `it('writes', () => require('node:fs').writeFileSync('out.txt', String(process.pid)));\n`;

const project = new Project(
  { 'test/a.js': TEST, 'src/edited.js': 'old();\n', 'src/gone.js': 'gone();\n', 'src/from.js': LONG },
  ['mocha-12'],
);
let base: IntactReceipt, head: IntactReceipt;

async function record(): Promise<IntactReceipt> {
  const folder = temporaryFolder('receipts');
  expect(await project.cli(['run', '--', 'mocha'], { env: { TEST_RECEIPT_DIR: folder } })).toMatchObject({ exit: 0 });
  const file = path.join(
    folder,
    fs.readdirSync(folder).find((name) => name.endsWith('.json'))!,
  );
  return open(fs.readFileSync(file, 'utf8'), file) as IntactReceipt;
}

function gather(folder = project.dir, policy = {}) {
  return gatherChange({ checkout: findCheckout(folder), base: [base], head: [head], policy, restored: [] })?.files;
}

const CHANGE = [
  { base: { path: 'src/edited.js', text: 'old();\n' }, head: { path: 'src/edited.js', text: 'né();\n' } },
  { base: { path: 'src/from.js', text: LONG }, head: { path: MOVED, text: `${LONG}more();\n` } },
  { base: { path: 'src/gone.js', text: 'gone();\n' } },
  { head: { path: 'large.js' } },
  { head: { path: 'logo.png' } },
];

beforeAll(async () => {
  // Git holds neither tree: base has a file that an earlier step left, and head is not committed.
  project.write({ 'left.log': 'left\n' });
  base = await record();
  project.write({
    'src/edited.js': Buffer.from('\uFEFFné();\r\n', 'utf16le'),
    'src/gone.js': null,
    'src/from.js': null,
    [MOVED]: `${LONG}more();\n`,
    'large.js': ';'.repeat(2 ** 20 + 1),
    'logo.png': Buffer.from([137, 0, 1]),
  });
  head = await record();
});

describe('the change between two receipts', () => {
  it('is read from the working tree, without outputs, and adds nothing to .git', () => {
    const listGit = () => fs.readdirSync(project.path('.git'), { recursive: true });
    const before = listGit();
    expect(gather()).toEqual(CHANGE);
    expect(listGit()).toEqual(before);
  });

  it('leaves out the paths that the policy ignores', () => {
    expect(gather(project.dir, { ignore: ['src/**'] })).toEqual(CHANGE.slice(3));
  });

  it('is unknown in a plain folder, and in another checkout', () => {
    expect([gather(temporaryFolder()), gather(new Project().dir)]).toEqual([undefined, undefined]);
  });

  it('is unknown once the working tree has moved on', () => {
    project.write({ 'src/later.js': 'later();\n' });
    expect(gather()).toBeUndefined();
    project.write({ 'src/later.js': null });
  });

  it('is the same once head is committed, and the verdict names it', async () => {
    project.commit();
    expect(gather()).toEqual(CHANGE);
    expect(await project.json(['diff', base.file, head.file])).toMatchObject({ evidence: ['receipts', 'change'] });
  });
});
