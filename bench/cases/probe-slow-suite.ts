// `probe` of a weakly tested fix, in a suite whose other tests are slow. However many wrong fixes survive, they need
// only the tests that reach them.
import path from 'node:path';
import { type Figure, reportRatio } from '../figures.ts';
import { measureSideBySide } from '../measure.ts';
import { CLI, makeRepository, MOCHA, times, writeFiles } from '../project.ts';

const HEAD = "const assert = require('node:assert');\nconst { fee } = require('../fee.js');\n";
const OLD_TEST = `${HEAD}it('charges', () => assert.strictEqual(fee(10, 1), 5));\n`;

const FIX = `exports.fee = (total, days) => {
  if (total >= 100 && days > 2) return 0;
  const base = days < 1 ? 9 : 5;
  const extra = total > 50 ? Math.floor(total / 25) - 1 : 0;
  return Math.min(base + extra, 12);
};
`;

export function* benchmark(folder: string): Iterable<Figure> {
  const slow = (n: number): string => `it('waits ${n}', () => new Promise((resolve) => setTimeout(resolve, 1000)));\n`;
  const cwd = makeRepository(path.join(folder, 'project'), {
    'fee.js': 'exports.fee = () => 5;\n',
    'test/fee.js': OLD_TEST,
    'test/slow.js': times(10, slow).join(''),
  });
  const weak = "it('has a fee', () => assert.ok([fee(200, 3), fee(60, 0)].every(Number.isFinite)));\n";
  writeFiles(cwd, { 'fee.js': FIX, 'test/fee.js': OLD_TEST + weak });

  // `--strict` makes the exit code show that there is a finding.
  const { ours, bare } = measureSideBySide(
    { ours: { argv: [...CLI, 'probe', '--strict', '--', ...MOCHA], cwd, exitCode: 1 }, bare: { argv: MOCHA, cwd } },
    3,
  );
  yield reportRatio('`probe` of a weakly tested fix, against a suite of 10 s', 'wall', ours, bare, 2.5);
}
