// Reads content by its id, so that no text can be other than what a receipt's tree names.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { decodeText } from '@test-receipt/receipt';
import {
  type Checkout,
  discardFolder,
  type GitOptions,
  removeFile,
  splitNulTerminated,
  tryGit,
} from '@test-receipt/record';

const MAX_FILE_BYTES = 2 ** 20;
const MAX_TOTAL_BYTES = 64 * 2 ** 20;
/** Git's search for moves is quadratic. Past this many files, it finds only those whose content stayed the same. */
const MAX_MOVED_FILES = 1000;

/** A version of a file, as a tree lists it. */
export interface ListedFile {
  path: string;
  id: string;
}

export interface Blob extends ListedFile {
  size: number;
}

/** Gives `use` a git that reads the user's objects, and writes only to a folder that is removed afterwards. */
export function withScratchObjects<T>(root: string, objects: string, use: (git: GitOptions) => T): T {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-index-'));
  const env = {
    GIT_OBJECT_DIRECTORY: scratch,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: quotePath(objects),
    GIT_INDEX_FILE: path.join(scratch, 'index'),
    GIT_NO_LAZY_FETCH: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
  };
  try {
    return use({ cwd: root, env });
  } finally {
    discardFolder(scratch);
  }
}

/** As git reads a path that may hold a line break or a separator. */
function quotePath(file: string): string {
  return `"${file.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}

/** The files whose content git has, or the working tree. */
export function findBlobs(files: ListedFile[], { root }: Checkout, git: GitOptions): Map<ListedFile, Blob> {
  const known = lookUp(files, git);
  const onDisk = files.filter((file) => !known.has(file) && isSmallFile(path.join(root, file.path)));
  if (onDisk.length === 0) return known;
  const input = onDisk.map((file) => `${quotePath(file.path)}\n`).join('');
  tryGit(['-c', 'core.safecrlf=false', 'hash-object', '-w', '--stdin-paths'], { ...git, input });
  return new Map([...known, ...lookUp(onDisk, git)]);
}

function isSmallFile(file: string): boolean {
  try {
    const stat = fs.lstatSync(file);
    return stat.isFile() && stat.size <= MAX_FILE_BYTES;
  } catch {
    return false;
  }
}

function lookUp(files: ListedFile[], git: GitOptions): Map<ListedFile, Blob> {
  const blobs = new Map<ListedFile, Blob>();
  if (files.length === 0) return blobs;
  const lines = tryGit(['cat-file', '--batch-check'], { ...git, input: joinIds(files) }).stdout.split('\n');
  for (const [n, file] of files.entries()) {
    const [id = '', type, size] = lines[n]?.split(' ') ?? [];
    if (type === 'blob') blobs.set(file, { path: file.path, id, size: Number(size) });
  }
  return blobs;
}

function joinIds(files: ListedFile[]): string {
  return files.map(({ id }) => `${id}\n`).join('');
}

/** Texts by id, with LF line ends. Binary and large files are left out, and so are the last ones once room runs out. */
export function readTexts(blobs: Blob[], git: GitOptions): Map<string, string> {
  let total = 0;
  const wanted = blobs.filter(({ size }) => size <= MAX_FILE_BYTES && (total += size) <= MAX_TOTAL_BYTES);
  const texts = new Map<string, string>();
  if (wanted.length === 0) return texts;
  const { ok, bytes } = tryGit(['cat-file', '--batch'], { ...git, input: joinIds(wanted) });
  let end = 0;
  for (const { id, size } of ok ? wanted : []) {
    // Each answer is a line about the object, its content, and a line break.
    const start = bytes.indexOf('\n', end) + 1;
    const text = decodeText(bytes.subarray(start, start + size));
    if (!text.includes('\0')) texts.set(id, text.replaceAll('\r\n', '\n'));
    end = start + size + 1;
  }
  return texts;
}

/** The new path of each removed file that git takes for moved, by its old path. */
export function findMoves(removed: Blob[], added: Blob[], git: GitOptions): Map<string, string> {
  const moves = new Map<string, string>();
  if (removed.length === 0 || added.length === 0) return moves;
  const trees = [removed, added].map((blobs) => writeTree(blobs, git));
  const flags = ['-r', '-z', '--name-status', '--find-renames', `-l${MAX_MOVED_FILES}`, '--diff-filter=R'];
  const fields = splitNulTerminated(tryGit(['diff-tree', ...flags, ...trees], git).stdout);
  // Each move is three fields: its score and the two paths.
  for (let n = 0; n < fields.length; n += 3) moves.set(fields[n + 1]!, fields[n + 2]!);
  return moves;
}

function writeTree(blobs: Blob[], git: GitOptions): string {
  removeFile(git.env!.GIT_INDEX_FILE!);
  const input = blobs.map(({ id, path: file }) => `100644 ${id}\t${file}\0`).join('');
  tryGit(['update-index', '-z', '--index-info'], { ...git, input });
  return tryGit(['write-tree'], git).stdout.trim();
}
