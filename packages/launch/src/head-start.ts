// The tree must be read before the command can change it. Node and pytest take about as long to boot as that takes, so
// they are started first, and wait where they load our code, before any of the project's.
import fs from 'node:fs';
import { waitFile } from './spool-files.ts';

const WAITS = /^((.*\/)?node|npm|npx|jest|vitest|mocha|playwright|(.*\/)?pytest)$/;

/** Makes the command wait, if it is of a kind that does. Gives what lets it go on. */
export function holdBack([program = '', ...args]: string[], spool: string): (() => void) | undefined {
  // `node --run` starts a script without loading anything. On Windows, Python cannot ask whether we are still there.
  if (!WAITS.test(program) || args.some((word) => /^--run\b/.test(word)) || process.platform === 'win32')
    return undefined;
  fs.writeFileSync(waitFile(spool), String(process.pid));
  return () => fs.unlinkSync(waitFile(spool));
}
