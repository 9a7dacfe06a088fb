import path from 'node:path';

/** Where a scratch checkout is, and what it was made from. All are real, absolute paths. */
export interface Place {
  /** The root of the user's checkout. */
  origin: string;
  /** The root of the scratch checkout. */
  root: string;
  /** The folder that holds it, with room for our own files. */
  home: string;
}

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** The scratch checkout's counterpart of a path in the user's. */
export function counterpartOf({ origin, root }: Place, file: string): string {
  return path.join(root, path.relative(origin, file));
}

/** The stored path of a folder and those of all above it, nearest first, down to `.`. */
export function upFrom(directory: string): string[] {
  return directory === '.' ? ['.'] : [directory, ...upFrom(path.posix.dirname(directory))];
}

/** A path as a regular expression. */
export function literally(file: string): string {
  return file.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
