import fs from 'node:fs';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { isWithin, removeFile, resolveRealPath } from '@test-receipt/record';

/** Repo-relative paths and their content. Null deletes. */
export type Files = Record<string, string | Buffer | null>;

/** Gives a function that puts the files back as they were. */
export function rewrite(root: string, files: Files): () => void {
  // Removals come first: on Windows and macOS, `Add.js` that goes and `add.js` that comes are one file.
  const entries = Object.entries(files).sort(([, a], [, b]) => Number(b === null) - Number(a === null));
  const undos = entries.map(([name, content]) => {
    const file = resolveOwnPath(root, name);
    const stat = fs.lstatSync(file, { throwIfNoEntry: false });
    const target = stat?.isSymbolicLink() ? fs.readlinkSync(file) : undefined;
    const before = stat?.isFile() ? fs.readFileSync(file) : null;
    const mode = stat?.isFile() ? stat.mode : undefined;
    put(file, content, mode);
    return () => {
      put(file, before, mode);
      if (target !== undefined) fs.symlinkSync(target, file);
    };
  });
  return () => undos.reverse().forEach((undo) => undo());
}

/** The old file goes first, so that nothing is written through a link. */
function put(file: string, content: string | Buffer | null, mode: number | undefined): void {
  removeFile(file);
  if (content === null) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}

function resolveOwnPath(root: string, name: string): string {
  const file = path.resolve(root, name);
  if (isWithin(root, resolveRealPath(path.dirname(file)))) return file;
  throw new TestReceiptError(
    'cannot-tell',
    `${name} lies outside the scratch checkout, so it was not written.`,
    'Only files in the repository itself can be changed there.',
  );
}
