// What a large node_modules costs a check that must rebuild base: 1,000 packages, 40,000 files, 500 MB.
import fs from 'node:fs';
import path from 'node:path';
import { reportExcess, type Figure } from '../figures.ts';
import { measureSideBySide } from '../measure.ts';
import { CLI, makeRepository, MOCHA, times, writeFiles } from '../project.ts';

export function* benchmark(folder: string): Iterable<Figure> {
  const cwd = makeRepository(path.join(folder, 'project'), { 'test/a.js': "it('passes', () => {});\n" });
  writeFiles(cwd, { 'test/b.js': "it('is new', () => {});\n" });
  // As in real packages, most files are small and a few hold most of the bytes.
  const files = Object.fromEntries(times(40, (n) => [`lib/${n % 4}/${n}.js`, ' '.repeat(n ? 4000 : 344_000)]));
  for (let n = 0; n < 1000; n++) writeFiles(path.join(cwd, `node_modules/package-${n}`), files);

  const remove = (each: string): void => fs.rmSync(each, { recursive: true, force: true });
  const checkWith = (name: string, isKept: boolean) => {
    const temporary = path.join(folder, name);
    const prepare = (): void => {
      remove(path.join(cwd, '.git/test-receipt-bases'));
      if (!isKept) remove(temporary);
      fs.mkdirSync(temporary, { recursive: true });
    };
    return { argv: [...CLI, 'check', '--no-replay', '--', ...MOCHA], cwd, env: { TMPDIR: temporary }, prepare };
  };
  const twice = { argv: ['sh', '-c', '"$@" && "$@"', 'sh', ...MOCHA], cwd };
  const sides = measureSideBySide({ first: checkWith('first', false), later: checkWith('later', true), twice }, 5);
  for (const quantity of ['wall', 'cpu'] as const) {
    yield reportExcess(
      '`check` that makes the copy, against the tests twice',
      quantity,
      sides.first,
      sides.twice,
      2000,
    );
    yield reportExcess('`check` with the copy kept, against the tests twice', quantity, sides.later, sides.twice, 2000);
  }
}
