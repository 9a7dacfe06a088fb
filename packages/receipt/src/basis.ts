import { createHash } from 'node:crypto';
import { TestReceiptError } from './error.ts';
import type { Basis, BasisKind } from './model.ts';
import { decodeText } from './text-file.ts';

export const POLICY_FILE = 'test-receipt.json';
export const ACCEPTED_FILE = '.test-receipt-accepted.json';

/** The most text that one receipt carries. Files past it travel as digests. */
export const MAX_BASIS_TEXT_BYTES: number = 256 * 2 ** 20;

/** The Brotli stream of no bytes. */
const NO_TEXT = 'Ow==';

export interface BasisEntry {
  path: string;
  kind: BasisKind;
  digest: string;
  /** Given if its text is to travel. */
  bytes?: Buffer;
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** If `earlier` carries the same text, that is not compressed again. */
export function packBasis(entries: BasisEntry[], sources: boolean, earlier?: Basis): Basis {
  const carried: Buffer[] = [];
  let room = MAX_BASIS_TEXT_BYTES;
  const files = entries
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ bytes, ...file }) => {
      if (!bytes || bytes.length > room) return file;
      room -= bytes.length;
      carried.push(bytes);
      return { ...file, length: bytes.length };
    });
  const isSameText = earlier && carriedDigests(earlier.files) === carriedDigests(files);
  return { files, text: isSameText ? earlier.text : compress(Buffer.concat(carried)), sources };
}

function carriedDigests(files: Basis['files']): string {
  return files.flatMap(({ digest, length }) => (length === undefined ? [] : digest)).join();
}

function compress(bytes: Buffer): string {
  // An unfinished receipt has no text, so its command need not wait for zlib to load.
  if (bytes.length === 0) return NO_TEXT;
  const { brotliCompressSync, constants } = process.getBuiltinModule('node:zlib');
  // Quality 1 costs a fifth of the time of gzip, for a tenth more bytes.
  return brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }).toString('base64');
}

export function basisDigest({ files }: Basis): string {
  return sha256(files.map(({ path, digest }) => `${digest}  ${path}\n`).join(''));
}

/** Gives the text of a basis file, if it travelled. Nothing is inflated until some text is asked for. */
export function textReader(basis: Basis, receiptFile: string): (path: string) => string | undefined {
  const ranges = new Map<string, [start: number, end: number]>();
  let total = 0;
  for (const { path, length } of basis.files) {
    if (length !== undefined) ranges.set(path, [total, (total += length)]);
  }
  let joined: Buffer | undefined;
  return (path) => {
    const range = ranges.get(path);
    return range && decodeText((joined ??= inflate(basis.text, total, receiptFile)).subarray(...range));
  };
}

function inflate(text: string, length: number, receiptFile: string): Buffer {
  try {
    const maxOutputLength = Math.min(length, MAX_BASIS_TEXT_BYTES) + 1;
    const { brotliDecompressSync } = process.getBuiltinModule('node:zlib');
    const joined = brotliDecompressSync(Buffer.from(text, 'base64'), { maxOutputLength });
    if (joined.length !== length) throw new RangeError(`${joined.length} bytes where ${length} are listed`);
    return joined;
  } catch (cause) {
    const message = `${receiptFile} is not a receipt: its test text is not what it lists, or is over 256 MiB.`;
    throw new TestReceiptError('not-a-receipt', message, 'Run the tests again.', { cause });
  }
}
