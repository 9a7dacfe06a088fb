import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { messageOf, TestReceiptError } from './error.ts';

/** Just under the longest string that Node can hold. A million tests take about half of it. */
const MAX_FILE_MIB = 500;

/** UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The text of a file that the user named. */
export function readTextFile(file: string): string {
  try {
    if (statSync(file).size <= MAX_FILE_MIB * 2 ** 20) return decodeText(readFileSync(file));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') {
      throw new TestReceiptError('missing-file', `${file} does not exist.`, 'Check the path.', { cause });
    }
    const message = `${file} cannot be read: ${messageOf(cause)}.`;
    throw new TestReceiptError('unreadable-file', message, 'Check the path and its permissions.', { cause });
  }
  const message = `${file} is over the limit of ${MAX_FILE_MIB} MiB.`;
  throw new TestReceiptError('too-large', message, 'Check that it is the right file, or split the run into shards.');
}
