// Lints and checks the layout of all JavaScript and TypeScript. With --fix, fixes what it can.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { checkFunctionNames } from './function-names.mjs';
import { checkImports } from './import-direction.mjs';
import { parseSources } from './sources.mjs';

const fix = process.argv.includes('--fix');
const modules = path.join(import.meta.dirname, 'node_modules');
const env = { ...process.env, PATH: [path.join(modules, '.bin'), process.env.PATH].join(path.delimiter) };

for (const [tool, ...args] of [
  ['oxfmt', fix ? '--write' : '--check'],
  ['oxlint', '--deny-warnings', ...(fix ? ['--fix'] : [])],
]) {
  const { status } = spawnSync(process.execPath, [path.join(modules, tool, 'bin', tool), ...args], {
    env,
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

const sources = parseSources(path.join(import.meta.dirname, '../..'));
for (const line of [...checkImports(sources), ...checkFunctionNames(sources)]) {
  console.error(line);
  process.exitCode = 1;
}
