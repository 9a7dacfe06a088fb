import fs from 'node:fs';
import path from 'node:path';
import { isFolder, isWithin, resolveRealPath } from '@test-receipt/record';
import { removeLink } from './checked-out-links.ts';
import { copyModules, type Modules } from './copy-modules.ts';
import { readLink } from './links.ts';
import { copyFile } from './mirror.ts';
import { LOCKFILES, detectManager } from './package-manager.ts';
import { listUpwards, type SandboxPaths, listFolderChain } from './paths.ts';
import { PNP_FILES, PNP_FOLDERS, turnPackageMaps } from './plug-n-play.ts';
import { exclude } from './repository.ts';
import { layOverVirtualEnvironments } from './virtual-environments.ts';

/**
 * When a sandbox gets a frozen install and no copy: where its lockfile is not that of the user's packages, also where the
 * user has installed nothing, or never.
 */
export type InstallWhen = 'different' | 'different-or-missing' | 'never';

/**
 * Copies what the user has installed, wherever the sandbox's lockfile is the user's. Gives the lockfiles that
 * differ, whose folders need a frozen install.
 */
export async function copyDependencies(
  paths: SandboxPaths,
  files: string[],
  directory: string,
  installWhen: InstallWhen = 'different',
): Promise<string[]> {
  const lockfiles = installWhen === 'never' ? new Map<string, string>() : findLockfiles(paths, files);
  const has = (file: string): boolean => fs.existsSync(path.join(paths.sourceRoot, file));
  // The lockfile of an example or a fixture that nobody installed is left alone.
  const differing = [...lockfiles].filter(([folder, file]) =>
    has(`${folder}/node_modules`) || has(`${folder}/.pnp.cjs`)
      ? !isSame(paths, file)
      : installWhen === 'different-or-missing' && listFolderChain(directory).includes(folder),
  );

  const folders = listPackageFolders(paths, files);
  const isCopied = (folder: string): boolean => {
    const governing = listFolderChain(folder).find((each) => lockfiles.has(each));
    return !differing.some(([each]) => each === governing);
  };
  for (const folder of folders) removeLinkToElsewhere(paths, path.posix.join(folder, 'node_modules'));
  await copyInstalled(paths, folders.filter(isCopied), findModulesAbove(paths));
  layOverVirtualEnvironments(paths, directory);
  return differing.map(([, file]) => file);
}

/** The root, and each folder with a package.json. */
export function listPackageFolders({ root }: SandboxPaths, files: string[]): string[] {
  const manifests = files.filter((file) => path.posix.basename(file) === 'package.json');
  const folders = new Set(['.', ...manifests.map((file) => path.posix.dirname(file))]);
  // A sparse checkout lacks some of its folders.
  return [...folders].filter((folder) => fs.existsSync(path.join(root, folder)));
}

/** Copies what `paths.sourceRoot` has installed in these folders, where the sandbox has nothing yet. */
export async function copyInstalled(paths: SandboxPaths, folders: string[], others: Modules[] = []): Promise<void> {
  const { sourceRoot, root } = paths;
  const findMissing = (names: string[]): string[] =>
    folders
      .flatMap((folder) => names.map((name) => path.posix.join(folder, name)))
      .filter((file) => fs.existsSync(path.join(sourceRoot, file)) && !fs.existsSync(path.join(root, file)));

  const missing = findMissing(['node_modules', ...PNP_FOLDERS]);
  const modules = missing.map((file) => ({ given: path.join(sourceRoot, file), to: path.join(root, file) }));
  await copyModules(paths, [...modules, ...others]);
  const files = findMissing(PNP_FILES);
  for (const file of files) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    copyFile(path.join(sourceRoot, file), path.join(root, file));
  }
  exclude(paths, [...missing, ...files]);
  turnPackageMaps(paths, folders);
}

/** By folder. Of several in one, that of the package manager in use. */
function findLockfiles({ root }: SandboxPaths, files: string[]): Map<string, string> {
  const lockfiles = new Map<string, string>();
  for (const file of files) {
    const { dir, base } = path.posix.parse(file);
    const folder = dir || '.';
    if (!Object.hasOwn(LOCKFILES, base) || !fs.existsSync(path.join(root, file))) continue;
    if (!lockfiles.has(folder) || LOCKFILES[base] === detectManager(root, folder)) lockfiles.set(folder, file);
  }
  return lockfiles;
}

function isSame({ sourceRoot, root }: SandboxPaths, file: string): boolean {
  const readText = (folder: string): string =>
    fs.readFileSync(path.join(folder, file), 'latin1').replaceAll('\r\n', '\n');
  return fs.existsSync(path.join(sourceRoot, file)) && readText(sourceRoot) === readText(root);
}

/** A node_modules that is a link gets committed, since `node_modules/` ignores only a folder. `npm ci` would empty it. */
function removeLinkToElsewhere(paths: SandboxPaths, modules: string): void {
  const file = path.join(paths.root, modules);
  const leadsToOwn = fs.existsSync(file) && isWithin(paths.root, resolveRealPath(file));
  if (readLink(file) !== undefined && !leadsToOwn) removeLink(paths, modules);
}

/** A git worktree inside the main checkout finds its packages above itself. */
function findModulesAbove({ sourceRoot, tempDir }: SandboxPaths): Modules[] {
  const given = listUpwards(path.dirname(sourceRoot))
    .map((folder) => path.join(folder, 'node_modules'))
    .find(isFolder);
  return given ? [{ given, to: path.join(tempDir, 'node_modules') }] : [];
}
