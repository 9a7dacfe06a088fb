import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { messageOf, TestReceiptError } from './error.ts';
import { type Limit, LIMITS, overLimit } from './limits.ts';

/** UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The text of a file that the user named. */
export function readTextFile(file: string, limit?: Limit): string {
  return decodeText(readBytes(file, limit));
}

/** A file past the limit is refused without being read. */
export function readBytes(file: string, limit: Limit = LIMITS.file): Buffer {
  try {
    if (statSync(file).size <= limit.most) return readFileSync(file);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') {
      throw new TestReceiptError('missing-file', `${file} does not exist.`, 'Check the path.', { cause });
    }
    const message = `${file} cannot be read: ${messageOf(cause)}.`;
    throw new TestReceiptError('unreadable-file', message, 'Check the path and its permissions.', { cause });
  }
  throw overLimit(file, limit);
}
