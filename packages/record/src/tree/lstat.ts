import fs from 'node:fs';
import { tryRead } from '@test-receipt/receipt';

/** A file's status, or undefined if there is no such file, as when a folder on its way has become a file. */
export function tryLstat(file: string): fs.Stats | undefined {
  return tryRead(() => fs.lstatSync(file, { throwIfNoEntry: false }));
}
