// One file of the basis: its digest, and its bytes if they are needed.
import fs from 'node:fs';
import path from 'node:path';
import { type BasisEntry, type BasisKind, isCode, sha256 } from '@test-receipt/receipt';
import { tryLstat } from '../tree/lstat.ts';

/** A larger file is not embedded: the receipt has only its digest. */
const MAX_TEXT_BYTES = 2 * 2 ** 20;
/** A larger file is not read: its content id from the listing stands for it. */
const MAX_READ_BYTES = 32 * 2 ** 20;

export interface WantedEntry extends Pick<BasisEntry, 'path' | 'kind'> {
  /** The file's content id, if it is in the listing. */
  id: string | undefined;
}

export function readBasisEntry(root: string, wanted: WantedEntry): BasisEntry | undefined {
  const absolute = path.join(root, wanted.path);
  const stat = tryLstat(absolute);
  if (!stat) return undefined;
  // A link may lead out of the project, so what it leads to is not read here.
  const isReadable = stat.isFile() && stat.size <= MAX_READ_BYTES;
  return isReadable ? createEntry(wanted, fs.readFileSync(absolute)) : createUnreadEntry(wanted, stat.size);
}

function createEntry({ path: file, kind }: WantedEntry, content: Buffer): BasisEntry {
  const bytes = normalizeLineEndings(content);
  const isNeeded = bytes.length <= MAX_TEXT_BYTES && (kind === 'config' || mayEmbed(file, kind));
  return { path: file, kind, digest: sha256(bytes), bytes: isNeeded ? bytes : undefined };
}

function createUnreadEntry({ path: file, kind, id }: WantedEntry, size: number): BasisEntry {
  return { path: file, kind, digest: sha256(id ?? String(size)) };
}

export function mayEmbed(file: string, kind: BasisKind): boolean {
  if (kind === 'snapshot') return !/\.(png|jpe?g|gif|webp|pdf|zip|gz)$/i.test(file);
  return kind === 'policy' || (['test', 'helper', 'setup', 'mock'].includes(kind) && isCode(file));
}

/** Turns CRLF into LF by way of Latin-1, which keeps every byte. By way of UTF-8, different binary files would come out the same. */
export function normalizeLineEndings(bytes: Buffer): Buffer {
  return bytes.includes(13) ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : bytes;
}
