import fs from 'node:fs';

/** Nothing if there is no such file, be it because a folder on its way has become a file. */
export function lstatOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Whether a file's time may be later than one of `Date.now()`. It comes from a coarser clock. */
export function isSince(fileTime: number | undefined, moment: number): boolean {
  return (fileTime ?? Infinity) >= moment - 20;
}
