// The tree must be read before the command can change it. Node and pytest take about as long to boot as that takes, so
// they are started first, and wait where they load our code, before any of the project's.
import fs from 'node:fs';
import path from 'node:path';
import { waitFile } from './spool-files.ts';

const NAMES_THAT_WAIT = ['node', 'npm', 'npx', 'jest', 'vitest', 'mocha', 'playwright', 'pytest', process.execPath];

/** Sees to it that `work` is done before any of the project's code runs. Gives what to call once the command has started. */
export function doFirst(work: () => void, argv: string[], cwd: string, spool: string): () => void {
  if (!waits(argv, cwd)) {
    work();
    return () => {};
  }
  fs.writeFileSync(waitFile(spool), String(process.pid));
  return () => {
    work();
    fs.unlinkSync(waitFile(spool));
  };
}

function waits([program = '', ...args]: string[], cwd: string): boolean {
  // `node --run` starts a script without loading anything. On Windows, Python cannot ask whether we are still there.
  if (args.some((word) => /^--run\b/.test(word)) || process.platform === 'win32') return false;
  // Any other path may lead to a script of the project's.
  const isInVenv = (): boolean => fs.existsSync(path.resolve(cwd, program, '../../pyvenv.cfg'));
  return NAMES_THAT_WAIT.includes(program) || (program.endsWith('/bin/pytest') && isInVenv());
}
