// Runs the tests against dist/, which must be built. Arguments go to Vitest: `node test/run.mjs junit -t reruns`.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { ensureVenv } from './support/venv.mjs';

const here = import.meta.dirname;
ensureVenv(path.join(here, '.venv'), path.join(here, 'requirements.txt'));

const vitest = path.join(here, 'node_modules/vitest/vitest.mjs');
const { status } = spawnSync(process.execPath, [vitest, 'run', ...process.argv.slice(2)], {
  cwd: here,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
