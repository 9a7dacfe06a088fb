import fs from 'node:fs';
import path from 'node:path';
import { isFolder, removeFile } from '@test-receipt/record';

/**
 * Takes the place of a link that is there. Windows lets anyone make a junction, which can lead only to a folder. Other
 * systems ignore the type.
 */
export function link(target: string, file: string): void {
  if (readLink(file) !== undefined) removeFile(file);
  const absolute = path.resolve(path.dirname(file), target);
  fs.symlinkSync(target, file, fs.existsSync(absolute) && !isFolder(absolute) ? 'file' : 'junction');
}

/** The copy has the same text. A junction cannot be relative. */
export function copyLink(from: string, to: string): void {
  const target = fs.readlinkSync(from);
  if (path.isAbsolute(target)) link(target, to);
  else fs.symlinkSync(target, to, isFolder(from) ? 'dir' : 'file');
}

/** Undefined if the file is no link. */
export function readLink(file: string): string | undefined {
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? fs.readlinkSync(file) : undefined;
}
