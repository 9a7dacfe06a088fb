// What the commands cost in a project of ordinary size: 400 files, 100 of them with 10 tests each.
import fs from 'node:fs';
import path from 'node:path';
import { reportExcess, type Figure, reportRatio } from '../figures.ts';
import { measure, measureSideBySide } from '../measure.ts';
import { CLI, makeRepository, MOCHA, ROOT, times, writeFiles } from '../project.ts';

const NOTHING = [process.execPath, '-e', '0'];

function generateTestFile(file: number): string {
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
      ['package.json', JSON.stringify({ scripts: { test: `node ${JSON.stringify(MOCHA[1])} test/module-0.js` } })],
      // It makes the suite take a little over five seconds.
      ['slow.js', 'exports.mochaGlobalSetup = () => new Promise((resolve) => setTimeout(resolve, 4500));\n'],
      ...times(300, (n) => [`src/module-${n}.js`, `${padding}exports.price = (items) => items + ${n};\n`]),
      ...times(100, (n) => [`test/module-${n}.js`, generateTestFile(n)]),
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

  const opening = { argv: [process.execPath, path.join(ROOT, 'bench/only-open.cjs'), base, head], cwd };
  const diff = measureSideBySide(
    { ours: { argv: [...CLI, 'diff', base, head], cwd }, node: { argv: NOTHING, cwd }, opening },
    41,
  );
  yield reportRatio('`diff` of 1,000 unchanged tests, against `node -e 0`', 'wall', diff.ours, diff.node);
  yield reportRatio('The same, against only opening both', 'wall', diff.ours, diff.opening);

  const commands = { '`node -e 0`': NOTHING, '`npm test`, 10 tests': ['npm', 'test'], 'Mocha, 1,000 tests': MOCHA };
  for (const [name, argv] of Object.entries(commands)) {
    const run = measureSideBySide({ ours: { argv: [...CLI, 'run', '--', ...argv], cwd }, bare: { argv, cwd } }, 21);
    yield reportExcess(`\`run\` around ${name}`, 'wall', run.ours, run.bare);
  }

  fs.appendFileSync(path.join(cwd, 'test/module-0.js'), "it('is new', () => assert.strictEqual(price(7), 7));\n");
  const slow = [...MOCHA, '--require=./slow.js'];
  const check = measureSideBySide(
    { ours: { argv: [...CLI, 'check', '--no-replay', '--', ...slow], cwd }, bare: { argv: slow, cwd } },
    5,
  );
  yield reportRatio('`check --no-replay` with a stored base, against the tests', 'wall', check.ours, check.bare);
}
