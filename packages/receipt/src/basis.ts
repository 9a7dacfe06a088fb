import { createHash } from 'node:crypto';
import { brotliCompressSync } from 'node:zlib';
import { TestReceiptError } from './error.ts';
import { LIMITS } from './limits.ts';
import type { Basis, BasisKind } from './model.ts';
import { POLICY_FILE } from './policy-file.ts';
import { decodeText } from './text-file.ts';

export interface BasisEntry {
  path: string;
  kind: BasisKind;
  digest: string;
  target?: string;
  /** The file's content, if it is to be embedded in the receipt. */
  bytes?: Buffer;
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Embeds the entries' bytes. Of files past the limit on test text, only the digest is kept. */
export function packBasis(entries: BasisEntry[], sources: boolean): Basis {
  const embedded: Buffer[] = [];
  // The policy is always embedded.
  let room = LIMITS.testText.max - (entries.find(({ path }) => path === POLICY_FILE)?.bytes?.length ?? 0);
  const files = entries
    .slice()
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ bytes, ...file }) => {
      const needed = file.path === POLICY_FILE ? 0 : (bytes?.length ?? 0);
      if (!bytes || needed > room) return file;
      room -= needed;
      embedded.push(bytes);
      return { ...file, length: bytes.length };
    });
  return { files, text: compress(Buffer.concat(embedded)), sources };
}

/** To read this number from zlib's `constants` would load zlib in every process. */
const BROTLI_PARAM_QUALITY = 1;

function compress(bytes: Buffer): string {
  // Quality 1 costs a fifth of the time of gzip, for a tenth more bytes.
  return brotliCompressSync(bytes, { params: { [BROTLI_PARAM_QUALITY]: 1 } }).toString('base64');
}

export function digestBasis({ files }: Basis): string {
  return sha256(files.map(({ path, digest }) => `${digest}  ${path}\n`).join(''));
}

/** How long the basis's text is when inflated, going by its list of files. Inflating stops there. */
export function countTextBytes({ files }: Basis): number {
  return files.reduce((sum, { length = 0 }) => sum + length, 0);
}

/** Gives the text of a basis file, if it is embedded. Nothing is inflated until some text is asked for. */
export function createTextReader(basis: Basis, receiptFile: string): (path: string) => string | undefined {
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
    const maxOutputLength = length + 1;
    const { brotliDecompressSync } = process.getBuiltinModule('node:zlib');
    const joined = brotliDecompressSync(Buffer.from(text, 'base64'), { maxOutputLength });
    if (joined.length !== length) throw new RangeError(`${joined.length} bytes where ${length} are listed`);
    return joined;
  } catch (cause) {
    const message = `${receiptFile} is not a receipt: its test text is not what it lists.`;
    throw new TestReceiptError('not-a-receipt', message, 'Run the tests again.', { cause });
  }
}
