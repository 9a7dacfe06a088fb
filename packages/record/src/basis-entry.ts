// One file of the basis: its digest, and its bytes if they are needed.
import fs from 'node:fs';
import path from 'node:path';
import { type BasisEntry, type BasisKind, isCode, sha256 } from '@test-receipt/receipt';
import { lstatOf } from './lstat.ts';

/** A larger file travels as a digest. */
const MAX_TEXT_BYTES = 2 * 2 ** 20;
/** A larger file is not read: its content id from the listing stands for it. */
const MAX_READ_BYTES = 32 * 2 ** 20;

export interface Wanted extends Pick<BasisEntry, 'path' | 'kind'> {
  /** Its content id, if it is in the listing. */
  id: string | undefined;
}

export function readEntry(root: string, wanted: Wanted): BasisEntry | undefined {
  const absolute = path.join(root, wanted.path);
  const stat = lstatOf(absolute);
  if (!stat) return undefined;
  // A link may lead out of the project, so what it leads to is not read here.
  const isReadable = stat.isFile() && stat.size <= MAX_READ_BYTES;
  return isReadable ? entryOf(wanted, fs.readFileSync(absolute)) : unread(wanted, stat.size);
}

function entryOf({ path: file, kind }: Wanted, content: Buffer): BasisEntry {
  const bytes = withoutCarriageReturns(content);
  const isNeeded = bytes.length <= MAX_TEXT_BYTES && (kind === 'config' || mayTravel(file, kind));
  return { path: file, kind, digest: sha256(bytes), bytes: isNeeded ? bytes : undefined };
}

function unread({ path: file, kind, id }: Wanted, size: number): BasisEntry {
  return { path: file, kind, digest: sha256(id ?? String(size)) };
}

export function mayTravel(file: string, kind: BasisKind): boolean {
  if (kind === 'snapshot') return !/\.(png|jpe?g|gif|webp|pdf|zip|gz)$/i.test(file);
  return kind === 'policy' || (['test', 'helper', 'setup', 'mock'].includes(kind) && isCode(file));
}

/** Through Latin-1, which keeps every byte. Through UTF-8, different binary files would come out the same. */
export function withoutCarriageReturns(bytes: Buffer): Buffer {
  return bytes.includes(13) ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : bytes;
}
