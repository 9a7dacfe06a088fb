// Paths into the user's checkout, in a command, its variables and the like, must lead into the sandbox.
import fs from 'node:fs';
import path from 'node:path';
import { isCode } from '@test-receipt/receipt';
import {
  buildPathPattern,
  copyPath,
  isFolder,
  isSamePath,
  isWithin,
  resolveRealPath,
  spellLike,
  toRepoPath,
  tryGit,
} from '@test-receipt/record';
import { link, readLink } from './links.ts';
import { mapIntoSandbox, type SandboxPaths, listFolderChain, listUpwards } from './paths.ts';
import { exclude } from './repository.ts';
import { listSmallFolder } from './small-folder.ts';

const HOLDS_REPORTS = /report|result|coverage|junit|artifact/i;
const EXECUTABLE = 0o111;
const OF_A_WINDOWS_PROGRAM = /\.(exe|com|bat|cmd|ps1|dll)$/i;
/** A path may follow a short flag at once. But `/app` is no path in `/usr/app`, `http://host/app` or `redis://app`. */
const PATH_START = String.raw`(?<=^|[^\w.-]|(?:^|\s)-\w)(?<!:/)`;
const PATH_END = String.raw`(?=$|[/\\\s:;,"'\x60])`;

export type Relocate = (text: string) => string;

/**
 * Gives what turns such paths in a text. Of what only the user's checkout has, data is copied and a report gets a place
 * in the sandbox, while a toolchain or a build stays where it is. `junit` has globs of known reports.
 */
export function createRelocator(paths: SandboxPaths, junit: string[] = []): Relocate {
  const { sourceRoot, root, madeFolders } = paths;
  const spellings = findSpellings(sourceRoot);
  const modules = findCopiedModules(paths);
  const replaceFolders = createFolderReplacer([...spellings, ...modules.keys()]);
  const replaceRoot = createFolderReplacer(spellings);
  const reports = junit
    .map((glob) => replaceRoot(glob, () => sourceRoot))
    .map((glob) => path.resolve(sourceRoot, glob));

  const isLeftBehind = (folder: string): boolean =>
    madeFolders.has(folder) || (isFolder(path.join(sourceRoot, folder)) && !fs.existsSync(path.join(root, folder)));

  const bringAlong = (file: string): void => {
    const counterpart = mapIntoSandbox(paths, file);
    if (fs.lstatSync(counterpart, { throwIfNoEntry: false })) return;
    const text = readLink(file);
    if (text !== undefined) link(relocate(text), counterpart);
    else copyData(file, counterpart);
  };

  const decide = (file: string): boolean => {
    if (!isWithin(sourceRoot, file)) return false;
    const stored = toRepoPath(sourceRoot, file);
    const missing = listFolderChain(stored).filter(isLeftBehind);
    if (missing.length === 0) {
      if (!isIgnoredData(paths, stored)) return true;
      exclude(paths, [stored]);
      copyData(file, mapIntoSandbox(paths, file));
      return true;
    }
    const content = listData(file, sourceRoot, reports);
    if (!content) return false;
    exclude(paths, missing.slice(-1));
    for (const folder of missing) madeFolders.add(folder);
    copyData(file, mapIntoSandbox(paths, file));
    content.forEach(bringAlong);
    return true;
  };

  const decided = new Map<string, boolean>();
  const follows = (file: string): boolean => {
    // A link in a folder may name that folder, so it counts as moved while it is copied.
    if (!decided.has(file)) decided.set(file, true).set(file, decide(file));
    return decided.get(file) === true;
  };
  const relocate: Relocate = (text) =>
    replaceFolders(
      text,
      (folder, rest) => modules.get(folder) ?? (follows(readPath(sourceRoot, rest)) ? root : undefined),
    );
  return relocate;
}

/** The user's shell may know the checkout by way of a link, as in `$PWD/report.xml`, or by a short name or `subst`. */
function findSpellings(sourceRoot: string): string[] {
  const folders = [process.env.PWD ?? '.', '.'].flatMap((folder) => listUpwards(path.resolve(folder)));
  const aliases = folders.filter((folder) => isSamePath(resolveRealPath(folder), sourceRoot));
  return [...new Set([sourceRoot, ...aliases.map((folder) => folder.replace(/[\\/]$/, ''))])];
}

/** A runner that PATH finds in a node_modules elsewhere must be the very one that the tests import from its copy. */
function findCopiedModules({ copies }: SandboxPaths): Map<string, string> {
  return new Map(
    [...copies].map(([from, to]) =>
      path.basename(from) === 'node_modules'
        ? [from, to]
        : [path.join(from, 'node_modules'), path.join(to, 'node_modules')],
    ),
  );
}

/** Gives what takes the place of one of the folders, or undefined if it stays. `rest` is the text after it. */
type FolderChoice = (folder: string, rest: string) => string | undefined;

function createFolderReplacer(folders: string[]): (text: string, choose: FolderChoice) => string {
  const longestFirst = folders.toSorted((a, b) => b.length - a.length);
  const choices = longestFirst.map((folder) => `(${buildPathPattern(folder)})`);
  const pattern = new RegExp(`${PATH_START}(?:${choices.join('|')})${PATH_END}`, 'g');
  return (text, choose) =>
    text.replace(pattern, (found, ...groups: unknown[]) => {
      const end = Number(groups[longestFirst.length]) + found.length;
      const chosen = choose(longestFirst[groups.indexOf(found)]!, text.slice(end));
      return chosen === undefined ? found : spellLike(found, chosen);
    });
}

/** The path with which `sourceRoot + rest` begins. A space may end it or be a part of it, which the disk tells. */
function readPath(sourceRoot: string, rest: string): string {
  const words = /^[^:;,"'`*?\r\n]*/.exec(rest)![0].split(/(?=\s)/);
  const readings = words.map((_, at) => sourceRoot + words.slice(0, at + 1).join(''));
  const inFolder = (file: string): boolean => isWithin(sourceRoot, file) && fs.existsSync(path.dirname(file));
  return (
    readings.filter(inFolder).findLast((file) => fs.existsSync(file)) ?? readings.findLast(inFolder) ?? readings[0]!
  );
}

/** What must be copied along with a path that only the user's checkout has. Undefined if that path has to stay. */
function listData(file: string, sourceRoot: string, reports: string[]): string[] | undefined {
  if (!isFolder(file)) return mayBeData(file) ? [] : undefined;
  if (HOLDS_REPORTS.test(path.relative(sourceRoot, file)) || reports.some((report) => isWithin(file, report)))
    return [];
  const content = listSmallFolder(path.resolve(file));
  return content?.every(mayBeData) ? content : undefined;
}

/** Code would be head's build, a program needs its toolchain around it, and a socket cannot be copied. */
function mayBeData(file: string): boolean {
  if (!fs.existsSync(file)) return true;
  const stats = fs.statSync(file);
  return (
    stats.isDirectory() ||
    (stats.isFile() && !(stats.mode & EXECUTABLE) && !OF_A_WINDOWS_PROGRAM.test(file) && !isCode(file))
  );
}

/** A file that git does not ignore, and that the sandbox lacks, is part of the change. */
function isIgnoredData({ sourceRoot, root }: SandboxPaths, stored: string): boolean {
  const file = path.join(sourceRoot, stored);
  const isMissing = fs.existsSync(file) && !fs.existsSync(path.join(root, stored));
  return isMissing && mayBeData(file) && tryGit(['check-ignore', '--quiet', '--', stored], { cwd: sourceRoot }).ok;
}

/** Of a folder, only the folder itself. A file keeps its time, so that a build does not take it for up to date. */
function copyData(file: string, counterpart: string): void {
  fs.mkdirSync(isFolder(file) ? counterpart : path.dirname(counterpart), { recursive: true });
  if (isFolder(file) || !fs.existsSync(file) || fs.lstatSync(counterpart, { throwIfNoEntry: false })) return;
  copyPath(file, counterpart);
  const { atime, mtime } = fs.statSync(file);
  fs.utimesSync(counterpart, atime, mtime);
}
