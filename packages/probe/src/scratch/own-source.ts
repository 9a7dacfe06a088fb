import fs from 'node:fs';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { isInProject, storedPath } from '@test-receipt/record';
import { isWithin, type Place, upFrom } from './place.ts';

const MOST_NAMED = 3;

/** Keeps a command to the scratch checkout's own source, and finds out when it strays. */
export interface Watch {
  preload: string;
  /** To lay over the command's environment. */
  variables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
  /** Throws if a command has read source from the user's checkout. */
  assure(): void;
}

export function watchOwnSource(place: Place): Watch {
  const { origin, root, home } = place;
  const log = path.join(home, '.reads.log');
  const preload = path.join(home, '.watch.cjs');
  const python = path.join(home, '.python');
  // Settings lie in files, since turbo, tox and `env -i` drop variables that they do not know.
  const watcher = JSON.stringify(path.join(import.meta.dirname, 'scratch-watch.cjs'));
  fs.writeFileSync(preload, `require(${watcher}).watchReads(...${JSON.stringify([origin, log])});\n`);
  fs.cpSync(path.join(import.meta.dirname, 'scratch-python'), python, { recursive: true });
  fs.writeFileSync(path.join(python, 'place.json'), JSON.stringify({ origin, root, log, ours: import.meta.dirname }));
  fs.writeFileSync(log, '');

  return {
    preload,
    variables: ({ PYTHONPATH }) => ({ PYTHONPATH: [python, PYTHONPATH].filter(Boolean).join(path.delimiter) }),
    assure() {
      const read = new Set(fs.readFileSync(log, 'utf8').split('\n'));
      const strays = [...read].filter((file) => file && isSource(place, file)).map((file) => storedPath(origin, file));
      if (strays.length === 0) return;
      const more = strays.length > MOST_NAMED ? ` and ${strays.length - MOST_NAMED} more` : '';
      throw new TestReceiptError(
        'cannot-tell',
        `The tests in the scratch checkout read ${strays.slice(0, MOST_NAMED).join(', ')}${more} from your working tree, so they did not test their own source.`,
        'Remove the absolute path or outside link that leads there. Or record base with "test-receipt run" in a checkout of its own, and use "test-receipt diff".',
      );
    },
  };
}

/** Not a dependency, our own code, or part of a hidden cache or toolchain that only the user's checkout has. */
function isSource({ origin, root }: Place, file: string): boolean {
  const stored = storedPath(origin, file);
  if (!isInProject(stored) || isWithin(import.meta.dirname, file)) return false;
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile() || stored.startsWith('.git/')) return false;
  const isEnvironment = (folder: string): boolean => fs.existsSync(path.join(origin, folder, 'pyvenv.cfg'));
  if (upFrom(stored).slice(1, -1).some(isEnvironment)) return false;
  return !/(^|\/)\./.test(stored) || fs.existsSync(path.join(root, stored));
}
