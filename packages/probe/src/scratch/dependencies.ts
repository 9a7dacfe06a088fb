import fs from 'node:fs';
import path from 'node:path';
import { copyModules, link } from './copy-modules.ts';
import { LOCKFILES, managerOf } from './package-manager.ts';
import { type Place, upFrom } from './place.ts';
import { exclude } from './repository.ts';

/** Yarn's Plug'n'Play has these in place of node_modules. */
const YARN_FILES = [
  '.pnp.cjs',
  '.pnp.loader.mjs',
  '.pnp.data.json',
  '.yarn/install-state.gz',
  '.yarn/cache',
  '.yarn/unplugged',
];

/**
 * Copies what the user has installed, wherever the scratch checkout's lockfile is the user's. Gives the lockfiles that
 * differ, whose folders need a frozen install.
 */
export async function copyDependencies(
  place: Place,
  files: string[],
  directory: string,
  installMissing = false,
): Promise<string[]> {
  const lockfiles = lockfilesIn(place, files);
  const has = (file: string): boolean => fs.existsSync(path.join(place.origin, file));
  // The lockfile of an example or a fixture that nobody installed is left alone.
  const differing = [...lockfiles].filter(([folder, file]) =>
    has(`${folder}/node_modules`) || has(`${folder}/.pnp.cjs`)
      ? !isSame(place, file)
      : installMissing && upFrom(directory).includes(folder),
  );

  const manifests = files.filter((file) => path.posix.basename(file) === 'package.json');
  for (const folder of new Set(['.', ...manifests.map((file) => path.posix.dirname(file))])) {
    const governing = upFrom(folder).find((each) => lockfiles.has(each));
    // A sparse checkout lacks some of its folders.
    if (differing.some(([each]) => each === governing) || !fs.existsSync(path.join(place.root, folder))) continue;
    const isWanted = (file: string): boolean => has(file) && !fs.existsSync(path.join(place.root, file));
    const modules = path.posix.join(folder, 'node_modules');
    if (isWanted(modules)) await copyModules(place, modules);
    for (const file of YARN_FILES.map((name) => path.posix.join(folder, name)).filter(isWanted)) {
      fs.cpSync(path.join(place.origin, file), path.join(place.root, file), { recursive: true });
    }
  }
  linkModulesAbove(place);
  linkVirtualEnvironments(place, directory);
  return differing.map(([, file]) => file);
}

/** By folder. Of several in one, that of the package manager in use. */
function lockfilesIn({ root }: Place, files: string[]): Map<string, string> {
  const lockfiles = new Map<string, string>();
  for (const file of files) {
    const { dir, base } = path.posix.parse(file);
    const folder = dir || '.';
    if (!Object.hasOwn(LOCKFILES, base) || !fs.existsSync(path.join(root, file))) continue;
    if (!lockfiles.has(folder) || LOCKFILES[base] === managerOf(root, folder)) lockfiles.set(folder, file);
  }
  return lockfiles;
}

function isSame({ origin, root }: Place, file: string): boolean {
  const textIn = (folder: string): string =>
    fs.readFileSync(path.join(folder, file), 'latin1').replaceAll('\r\n', '\n');
  return fs.existsSync(path.join(origin, file)) && textIn(origin) === textIn(root);
}

/** A git worktree inside the main checkout finds its packages above itself. */
function linkModulesAbove({ origin, home }: Place): void {
  for (let folder = origin; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    const modules = path.join(path.dirname(folder), 'node_modules');
    if (fs.existsSync(modules)) return link(modules, path.join(home, 'node_modules'));
  }
}

/** A virtual environment cannot be moved, and `.venv/bin/pytest` must still be found. */
function linkVirtualEnvironments(place: Place, directory: string): void {
  const found = upFrom(directory)
    .filter((folder) => fs.existsSync(path.join(place.root, folder)))
    .flatMap((folder) => fs.readdirSync(path.join(place.origin, folder)).map((name) => path.posix.join(folder, name)))
    .filter((each) => fs.existsSync(path.join(place.origin, each, 'pyvenv.cfg')));
  for (const each of found) {
    // Where git does not ignore it, it has been copied with the working tree.
    fs.rmSync(path.join(place.root, each), { recursive: true, force: true });
    link(path.join(place.origin, each), path.join(place.root, each));
  }
  exclude(place, found);
}
