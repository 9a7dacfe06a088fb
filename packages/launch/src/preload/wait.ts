import fs from 'node:fs';
import { waitFile } from '../spool-files.ts';
import { preloadOption } from './option.ts';

/** Blocks until `run` has read the tree. If that was killed first, an earlier receipt still stands, so no test may run. */
export function waitForRun(spool: string): void {
  const nap = new Int32Array(new SharedArrayBuffer(4));
  try {
    while (fs.existsSync(waitFile(spool))) {
      process.kill(Number(fs.readFileSync(waitFile(spool), 'utf8')), 0);
      Atomics.wait(nap, 0, 0, 1);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') process.exit(1);
  }
}

/** `npm test` and `npm run` run none of the project's code themselves, so they wait only when they start a process. */
export function startsScript(): boolean {
  const [, script = '', command = ''] = process.argv;
  const preloadsNoMore = process.execArgv.length === 0 && process.env.NODE_OPTIONS === preloadOption();
  return script.endsWith('/npm') && /^(test|t|run)$/.test(command) && preloadsNoMore;
}
