// One file of the basis: its digest, and its bytes if they are needed.
import fs from 'node:fs';
import { type BasisEntry, type BasisKind, sha256 } from '@test-receipt/receipt';
import { isCode } from './file-kinds.ts';
import type { OpenListing } from './listing.ts';
import { isSince, lstatOf } from './lstat.ts';

/** A larger file travels as a digest. */
const MAX_TEXT_BYTES = 2 * 2 ** 20;
/** A larger file is not read: its content id from the listing stands for it. */
const MAX_READ_BYTES = 32 * 2 ** 20;

/** When the command began, and the files that git held as they were then. */
export interface Beginning extends Pick<OpenListing, 'stored' | 'restore'> {
  startedAt: number;
}

export interface Wanted extends Pick<BasisEntry, 'path' | 'kind'> {
  /** Its content id, if it is in the listing. */
  id: string | undefined;
}

/** Both parts are normal already, and `path.join` takes as long as reading a small file. */
const pathOf = (root: string, { path }: Wanted): string => `${root}/${path}`;

export function readEntry(root: string, wanted: Wanted): BasisEntry | undefined {
  const absolute = pathOf(root, wanted);
  const stat = lstatOf(absolute);
  if (!stat) return undefined;
  // A link may lead out of the project, so what it leads to is not read.
  const isReadable = stat.isFile() && stat.size <= MAX_READ_BYTES;
  return isReadable ? entryOf(wanted, fs.readFileSync(absolute)) : unread(wanted, stat.size);
}

/** For files that git held as they were at that moment. Git is asked, once, only for those that were touched since. */
export function entriesAsOf(
  { startedAt, restore }: Beginning,
  root: string,
  all: Wanted[],
): (BasisEntry | undefined)[] {
  const touched: Wanted[] = [];
  const isTouched = (wanted: Wanted): boolean => isSince(lstatOf(pathOf(root, wanted))?.ctimeMs, startedAt);
  // The time is looked at after the reading, during which the command may write.
  const untouched = all.map((wanted) => {
    try {
      const entry = readEntry(root, wanted);
      if (!isTouched(wanted)) return entry;
    } catch (error) {
      if (!isTouched(wanted)) throw error;
    }
    touched.push(wanted);
    return undefined;
  });
  if (touched.length === 0) return untouched;
  const copies = restore(touched.map((wanted) => wanted.path));
  return [...untouched, ...touched.map((wanted) => readEntry(copies, wanted))];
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
