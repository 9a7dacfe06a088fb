import path from 'node:path';
import { isFolder, isSamePath, resolveRealPath } from '@test-receipt/record';

/** The recorders are loaded from there, in any sandbox. The bundle that this file becomes part of lies directly in dist/. */
export const OUR_PACKAGE: string = path.dirname(import.meta.dirname);

/** Where a sandbox is, and what it was made from. All are real, absolute paths. */
export interface SandboxPaths {
  /** The root of the user's checkout. */
  sourceRoot: string;
  /** The root of the sandbox. */
  root: string;
  /** The folder that holds it, with room for our own files. */
  tempDir: string;
  /** The folder in which copies of packages are kept between sandboxes. By default the one that holds `tempDir`. */
  keptIn?: string;
  /** The user's folders of packages that were copied, each with its copy. */
  copies: Map<string, string>;
  /** The repo-relative paths of ignored folders that were made for data or reports, and lack the rest of their content. */
  madeFolders: Set<string>;
  /** The repo-relative paths of links that led to the user's files, and were replaced. */
  standIns: Set<string>;
}

export function createSandboxPaths(sourceRoot: string, tempDir: string): SandboxPaths {
  const root = path.join(tempDir, path.basename(sourceRoot));
  return { sourceRoot, root, tempDir, copies: new Map(), madeFolders: new Set(), standIns: new Set() };
}

/** The sandbox's counterpart of a path in the user's. */
export function mapIntoSandbox({ sourceRoot, root }: SandboxPaths, file: string): string {
  return path.join(root, path.relative(sourceRoot, file));
}

/** The same, also for a path in a copied folder of packages. Undefined for a path that is in neither. */
export function findCounterpart({ sourceRoot, root, copies }: SandboxPaths, file: string): string | undefined {
  for (const folder of listUpwards(file)) {
    const copy = folder === sourceRoot ? root : copies.get(folder);
    if (copy) return copy + file.slice(folder.length);
  }
  return undefined;
}

/** Whether this is a folder, with no link on the way to it. */
export function isOwnFolder(folder: string): boolean {
  return isFolder(folder) && isSamePath(resolveRealPath(folder), folder);
}

/** An absolute path and all folders above it, nearest first. */
export function listUpwards(file: string): string[] {
  const above = path.dirname(file);
  return above === file ? [file] : [file, ...listUpwards(above)];
}

/** The repo-relative path of a folder and those of all above it, nearest first, down to `.`. */
export function listFolderChain(directory: string): string[] {
  return directory === '.' ? ['.'] : [directory, ...listFolderChain(path.posix.dirname(directory))];
}
