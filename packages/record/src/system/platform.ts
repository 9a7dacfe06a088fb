// What differs between operating systems, as data, so that the rules of each can be tested on any other.
import fs from 'node:fs';
import path from 'node:path';

export interface Platform {
  name: NodeJS.Platform;
  path: path.PlatformPath;
  /** Throws if there is no such file. */
  readRealPath(file: string): string;
  /** Whether the path names a file, or a link to one. */
  isFile(file: string): boolean;
}

export const HOST: Platform = {
  name: process.platform,
  path,
  // Only the system's own call gives what git gives: the long name for `RUNNER~1`, the case that is on the disk, and
  // the drive behind `subst`.
  readRealPath: (file) => fs.realpathSync.native(file),
  isFile(file) {
    try {
      return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
    } catch (error) {
      // A program from Microsoft's Store is a kind of link that can be started, and cannot be followed.
      return process.platform === 'win32' && (error as NodeJS.ErrnoException).code === 'EACCES';
    }
  },
};
