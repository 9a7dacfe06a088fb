import { createHash } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { TestReceiptError } from './error.ts';
import type { Basis, BasisKind } from './model.ts';
import { decodeText } from './text-file.ts';

export const POLICY_FILE = 'test-receipt.json';
export const ACCEPTED_FILE = '.test-receipt-accepted.json';

/** The most text that one receipt carries. Files past it travel as digests. */
export const MAX_BASIS_TEXT_BYTES: number = 256 * 2 ** 20;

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

export function packBasis(entries: BasisEntry[], sources: boolean): Basis {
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
  // Quality 1 costs a fifth of the time of gzip, for a tenth more bytes.
  const text = brotliCompressSync(Buffer.concat(carried), { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } });
  return { files, text: text.toString('base64'), sources };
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
    const joined = brotliDecompressSync(Buffer.from(text, 'base64'), { maxOutputLength });
    if (joined.length !== length) throw new RangeError(`${joined.length} bytes where ${length} are listed`);
    return joined;
  } catch (cause) {
    const message = `${receiptFile} is not a receipt: its test text is not what it lists, or is over 256 MiB.`;
    throw new TestReceiptError('not-a-receipt', message, 'Run the tests again.', { cause });
  }
}
