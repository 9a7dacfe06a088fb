// Keeps a store of receipts within its bound.
import fs from 'node:fs';
import path from 'node:path';
import { removeFile } from '@test-receipt/record';

export interface Bound {
  entries: number;
  bytes: number;
}

/** Removes the entries beyond the bound, the least recently used first. */
export function prune(folder: string, bound: Bound): void {
  const entries = fs.readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    return stats ? { file, usedAt: stats.mtimeMs, size: stats.size } : [];
  });
  let bytes = 0;
  for (const [n, { file, size }] of entries.sort((a, b) => b.usedAt - a.usedAt).entries()) {
    bytes += size;
    if (n >= bound.entries || bytes > bound.bytes) removeFile(file);
  }
}
