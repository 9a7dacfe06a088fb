import fs from 'node:fs';
import path from 'node:path';
import { listUpwards } from './paths.ts';

/** Takes the place of a link that is there. Windows lets anyone make a junction, and other systems ignore the type. */
export function link(target: string, file: string): void {
  if (readLink(file) !== undefined) fs.unlinkSync(file);
  fs.symlinkSync(target, file, 'junction');
}

/** Undefined if the file is no link. */
export function readLink(file: string): string | undefined {
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? fs.readlinkSync(file) : undefined;
}

/** The real path of a file, or the one that it would have once written. */
export function resolveLinks(file: string): string {
  const existing = listUpwards(file).find((each) => fs.existsSync(each));
  return existing ? path.join(fs.realpathSync(existing), path.relative(existing, file)) : file;
}
