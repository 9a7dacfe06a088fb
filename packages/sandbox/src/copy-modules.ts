// A sandbox gets copies of the user's packages. Behind a link a dependency would load the user's workspace
// packages, and through a link of either kind a write would reach the user's file.
import fs from 'node:fs';
import path from 'node:path';
import { isFolder, isSamePath, isWithin, removeFile, resolveRealPath } from '@test-receipt/record';
import { leaseCopy } from './kept-copies.ts';
import { beforeRemoval } from './lifetime.ts';
import { link, readLink } from './links.ts';
import type { Mirrored, Treatment } from './mirror.ts';
import { findCounterpart, listUpwards, OUR_PACKAGE, type SandboxPaths } from './paths.ts';
import { listSmallFolder } from './small-folder.ts';

/** At the top of a copied folder. The caches are head's. */
const OMITTED = new Set(['.cache', '.vite', '.vite-temp', '.vitest-cache', '.tmp', '.git']);
/** The files in which pnpm writes down where the checkout is. */
const NAMES_THE_CHECKOUT = /[/\\](\.bin[/\\][^/\\]+|\.modules\.yaml|\.pnpm-workspace-state[\w.-]*)$/;
const MAX_SHIM_BYTES = 2 ** 22;

/** A node_modules of the user's, which may be a link, and the path at which the sandbox needs it. */
export interface Modules {
  given: string;
  to: string;
}

interface Copy extends Mirrored {
  /** A real path. */
  from: string;
  to: string;
}

export async function copyModules(paths: SandboxPaths, wanted: Modules[]): Promise<void> {
  const copies: Copy[] = [];
  for (const { given, to } of wanted) {
    const from = resolveRealPath(given);
    const counterpart = findCounterpart(paths, from);
    if (counterpart && counterpart !== to && isProvided(counterpart)) link(counterpart, to);
    else copies.push(await copyFolder(paths, from, to));
  }
  for (const [n, from] of findLinkedProjects(paths, copies).entries()) {
    const to = path.join(paths.tempDir, '.linked', String(n), path.basename(from));
    copies.push(await copyFolder(paths, from, to));
  }

  // A link may lead into any of the copies, so all of them come first.
  for (const copy of copies) {
    for (const name of copy.links) turnLink(paths, copy, name);
    for (const name of copy.stamps.keys()) if (NAMES_THE_CHECKOUT.test(name)) turnShim(paths, copy, name);
  }
}

/** Whether the sandbox has this folder, or gets it as the node_modules of one of its packages. */
function isProvided(folder: string): boolean {
  const isOfPackage = path.basename(folder) === 'node_modules' && fs.existsSync(path.join(folder, '../package.json'));
  return isOfPackage || fs.existsSync(folder);
}

async function copyFolder(paths: SandboxPaths, from: string, to: string): Promise<Copy> {
  const treat = (file: string): Treatment => chooseTreatment(paths, from, file);
  const lease = await leaseCopy(paths.tempDir, { from, to, treat, keptIn: paths.keptIn });
  beforeRemoval(paths.tempDir, lease.giveBack);
  paths.copies.set(from, to);
  return { ...lease, from, to };
}

function chooseTreatment({ sourceRoot, tempDir, copies }: SandboxPaths, top: string, file: string): Treatment {
  if (file === sourceRoot || copies.has(file)) return 'link';
  const isOmitted = OMITTED.has(file.slice(top.length + 1)) || file === path.dirname(tempDir);
  return isOmitted ? 'omit' : 'copy';
}

/** The folders elsewhere that hold linked packages, as after `npm link`, and that can be copied too. */
function findLinkedProjects(paths: SandboxPaths, copies: Copy[]): string[] {
  const packages = copies
    .flatMap(({ from, links }) => links.map((name) => findTarget(paths, from + name)))
    .filter((target) => !findCounterpart(paths, target) && isFolder(target));
  const installed = packages.filter((folder) => folder.split(path.sep).includes('node_modules'));
  // The packages of a store with a folder for each load one another, so with some of them copied, some would load twice.
  const stores = new Set(installed.map(findProject));

  return [...new Set(packages.map(findProject))]
    .filter((project) => !(stores.size > 1 && stores.has(project)) && !isWithin(project, paths.tempDir))
    .filter((project) => !isSamePath(project, OUR_PACKAGE))
    .filter((project) => listSmallFolder(project, (folder) => chooseTreatment(paths, project, folder) === 'copy'));
}

/** A package needs the packages and the config of the outermost project that it lies in. */
function findProject(folder: string): string {
  const isProject = (above: string): boolean =>
    ['package.json', 'node_modules'].some((name) => fs.existsSync(path.join(above, name)));
  return listUpwards(folder).findLast(isProject) ?? folder;
}

/** What one of the user's links leads to. A folder that is treated as a link stands for itself. */
function findTarget(paths: SandboxPaths, file: string): string {
  const named = path.resolve(path.dirname(file), readLink(file) ?? file);
  return findCounterpart(paths, named) ? named : resolveRealPath(named);
}

function turnLink(paths: SandboxPaths, { from, to }: Copy, name: string): void {
  const target = findTarget(paths, from + name);
  const counterpart = findCounterpart(paths, target);
  // A relative link is still right in the next sandbox.
  const text = counterpart ? path.relative(path.dirname(to + name), counterpart) || '.' : target;
  if (readLink(to + name) !== text) link(text, to + name);
}

function turnShim({ sourceRoot, root }: SandboxPaths, { from, to }: Copy, name: string): void {
  const file = to + name;
  const { size, mode } = fs.statSync(file);
  if (size > MAX_SHIM_BYTES) return;
  const text = fs.readFileSync(file, 'utf8');
  const turned = text
    .split(from)
    .map((part) => part.replaceAll(sourceRoot, () => root))
    .join(to);
  if (turned === text || text.includes('\0')) return;
  removeFile(file);
  fs.writeFileSync(file, turned, { mode });
}
