import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { getErrorMessage, TestReceiptError } from './error.ts';
import { createLimitError, type Limit, LIMITS } from './limits.ts';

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
    const stat = statSync(file);
    if (stat.isFile() && stat.size <= limit.max) return readFileSync(file);
    const bytes = stat.isFile() ? undefined : readPipe(file, limit.max);
    if (bytes) return bytes;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') {
      throw new TestReceiptError('missing-file', `${file} does not exist.`, 'Check the path.', { cause });
    }
    const message = `${file} cannot be read: ${getErrorMessage(cause)}.`;
    throw new TestReceiptError('unreadable-file', message, 'Check the path and its permissions.', { cause });
  }
  throw createLimitError(file, limit);
}

/** A pipe or a device has no size, and may have no end. Undefined if it gives more than `maxBytes` bytes. */
function readPipe(file: string, maxBytes: number): Buffer | undefined {
  // Only the pages that are written to take up memory.
  const buffer = Buffer.allocUnsafe(maxBytes + 1);
  const descriptor = openSync(file, 'r');
  try {
    for (let length = 0; length <= maxBytes;) {
      const more = readSync(descriptor, buffer, length, buffer.length - length, null);
      if (more === 0) return buffer.subarray(0, length);
      length += more;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}
