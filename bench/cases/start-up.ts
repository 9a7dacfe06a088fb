// What the commands cost in a project of ordinary size: 400 files, 100 of them with 10 tests each.
import fs from 'node:fs';
import path from 'node:path';
import { excess, type Figure, ratio } from '../figures.ts';
import { measure, sideBySide } from '../measure.ts';
import { CLI, makeRepository, ROOT, times, writeFiles } from '../project.ts';

const MOCHA = [process.execPath, path.join(ROOT, 'test/runners/mocha-11/node_modules/mocha/bin/mocha.js')];
const NOTHING = [process.execPath, '-e', '0'];

function testFile(file: number): string {
  const tests = times(
    10,
    (n) => `  it('adds the fee to an order of ${n} items', () => {
    const order = { items: ${n}, note: 'placed on the web, and paid for by card' };
    assert.strictEqual(price(order.items), ${n + file});
  });`,
  );
  return `const assert = require('node:assert');
const { price } = require('../src/module-${file}.js');
describe('module ${file}', () => {\n${tests.join('\n\n')}\n});\n`;
}

export function* benchmark(folder: string): Iterable<Figure> {
  const padding = '// A line of ordinary length, to give the file an ordinary size.\n'.repeat(60);
  const cwd = makeRepository(
    path.join(folder, 'project'),
    Object.fromEntries([
      ...times(300, (n) => [`src/module-${n}.js`, `${padding}exports.price = (items) => items + ${n};\n`]),
      ...times(100, (n) => [`test/module-${n}.js`, testFile(n)]),
    ]),
  );
  const record = (name: string): string => {
    measure({ argv: [...CLI, 'run', '--', ...MOCHA], cwd, env: { TEST_RECEIPT_DIR: path.join(folder, name) } });
    return path.join(folder, name);
  };
  const base = record('base');
  fs.appendFileSync(path.join(cwd, 'src/module-0.js'), '// edited\n');
  writeFiles(cwd, { 'src/untracked.js': padding });
  const head = record('head');

  const diff = sideBySide({ ours: { argv: [...CLI, 'diff', base, head], cwd }, node: { argv: NOTHING, cwd } }, 41);
  yield ratio('`diff` of 1,000 unchanged tests, against `node -e 0`', 'wall', diff.ours, diff.node, 2);

  for (const [name, argv] of Object.entries({ '`node -e 0`': NOTHING, 'Mocha, 1,000 tests': MOCHA })) {
    const run = sideBySide({ ours: { argv: [...CLI, 'run', '--', ...argv], cwd }, bare: { argv, cwd } }, 21);
    yield excess(`\`run\` around ${name}`, 'wall', run.ours, run.bare, 150);
  }
}
