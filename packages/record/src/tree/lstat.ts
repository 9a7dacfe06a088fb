import fs from 'node:fs';

/** A file's status, or undefined if there is no such file, as when a folder on its way has become a file. */
export function tryLstat(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
