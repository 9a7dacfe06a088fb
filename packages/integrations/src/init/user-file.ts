// A file of the user's that init adds to. It keeps its encoding, line ends and mode, and a link stays a link.
import fs from 'node:fs';
import path from 'node:path';
import { decodeText, readBytes, TestReceiptError } from '@test-receipt/receipt';
import { isWithin, resolveRealPath, writeAtomically } from '@test-receipt/record';

export interface UserFile {
  /** From the root of the repository. */
  path: string;
  /** As it is stored, without a byte order mark. Undefined if there is no such file. */
  text: string | undefined;
}

export interface FileEdit extends UserFile {
  newText: string;
}

const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

export function refuseFile(file: string, fault: string, cure = 'Mend it'): TestReceiptError {
  return new TestReceiptError(
    'unreadable-file',
    `${file} ${fault}.`,
    `${cure}, and run init again. Nothing was written.`,
  );
}

/** Refuses a file that could not be written back as it is. */
export function readUserFile(root: string, file: string): UserFile {
  const target = resolveTarget(root, file);
  if (!fs.existsSync(target)) return { path: file, text: undefined };
  const bytes = readBytes(target);
  if (!findEncoding(bytes)) throw refuseFile(file, 'is neither UTF-8 nor UTF-16', 'Save it as UTF-8');
  return { path: file, text: decodeText(bytes) };
}

export function writeUserFile(root: string, { path: file, newText }: FileEdit): void {
  const target = resolveTarget(root, file);
  const stat = fs.statSync(target, { throwIfNoEntry: false });
  const encode = stat && findEncoding(readBytes(target));
  fs.mkdirSync(path.dirname(target), { recursive: true });
  writeAtomically(target, encode ? encode(newText) : newText);
  if (stat) fs.chmodSync(target, stat.mode);
}

/** Gives `addition` the line ends of `text`. */
export function matchLineEnds(addition: string, text: string): string {
  return text.includes('\r\n') ? addition.replaceAll('\n', '\r\n') : addition;
}

function findEncoding(bytes: Buffer): ((text: string) => Buffer) | undefined {
  const text = decodeText(bytes);
  return ENCODINGS.find((encode) => encode(text).equals(bytes));
}

/** The real path, also of a file that is yet to be made. Settings that other projects share are not ours to edit. */
function resolveTarget(root: string, file: string): string {
  let target = root;
  const names = file.split('/');
  for (const [n, name] of names.entries()) {
    target = path.join(target, name);
    if (!fs.lstatSync(target, { throwIfNoEntry: false })) return path.join(target, ...names.slice(n + 1));
    const part = names.slice(0, n + 1).join('/');
    if (!fs.existsSync(target)) throw refuseFile(part, 'is a link that leads nowhere');
    target = resolveRealPath(target);
    if (!isWithin(root, target)) {
      throw refuseFile(part, 'is a link that leads out of the repository', 'Replace it, or leave it out by a flag');
    }
    if (n < names.length - 1 && !fs.statSync(target).isDirectory()) throw refuseFile(part, 'is no folder');
  }
  return target;
}
