import fs from 'node:fs';
import path from 'node:path';

// Tests may replace these.
const { lstatSync, readlinkSync } = fs;
const realpathSync = fs.realpathSync.native;
const getWorkingFolder = process.cwd.bind(process);

/** The system gives up on a chain of links at about this length. */
const MAX_LINKS = 40;

/** Undefined if there is no such entry, or none can be reached. */
export function findEntry(file: string): fs.Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}

/**
 * Where the system would take a path, which need not exist. `followsLast` is false for what acts on a link itself. The
 * path is not normalized first, since `link/..` is the parent of the link's target.
 */
export function resolveLinks(file: string, followsLast: boolean, links = 0): string {
  const absolute = path.isAbsolute(file) ? file : getWorkingFolder() + path.sep + file;
  const parent = path.dirname(absolute);
  if (parent === absolute) return absolute;
  const entry = path.join(resolveFolder(parent, links), path.basename(absolute));
  const follows = followsLast || /[/\\]$/.test(absolute);
  if (!follows || links > MAX_LINKS || !findEntry(entry)?.isSymbolicLink()) return entry;
  const target = readlinkSync(entry);
  return resolveLinks(path.isAbsolute(target) ? target : path.dirname(entry) + path.sep + target, true, links + 1);
}

function resolveFolder(folder: string, links: number): string {
  try {
    return realpathSync(folder);
  } catch {
    return resolveLinks(folder, true, links);
  }
}
