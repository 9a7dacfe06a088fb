import fs from 'node:fs';

/** Nothing if there is no such file, be it because a folder on its way has become a file. */
export function tryLstat(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
