import fs from 'node:fs';
import path from 'node:path';
import { readTextFile, tryRead } from '@test-receipt/receipt';
import { findOnPath } from '@test-receipt/record';
import { listFolderChain } from './paths.ts';

export type Manager = 'npm' | 'pnpm' | 'yarn' | 'bun';

export const LOCKFILES: Record<string, Manager> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'npm-shrinkwrap.json': 'npm',
  'package-lock.json': 'npm',
};

export interface Manifest {
  scripts?: Record<string, string | undefined>;
  dependencies?: Record<string, string | undefined>;
  devDependencies?: Record<string, string | undefined>;
  packageManager?: string;
  workspaces?: unknown;
}

/** A faulty package.json is for the package manager to complain of. */
export function readManifest(folder: string): Manifest | undefined {
  return tryRead(() => JSON.parse(readTextFile(path.join(folder, 'package.json'))) as Manifest);
}

/** The package manager that the project at this repo-relative path names, or whose lockfile it has. */
export function detectManager(root: string, directory: string): Manager {
  for (const folder of listFolderChain(directory).map((each) => path.join(root, each))) {
    const named = /^(npm|pnpm|yarn|bun)@/.exec(String(readManifest(folder)?.packageManager))?.[1];
    const lockfile = Object.keys(LOCKFILES).find((name) => fs.existsSync(path.join(folder, name)));
    if (named || lockfile) return (named as Manager | undefined) ?? LOCKFILES[lockfile!]!;
    if (fs.existsSync(path.join(folder, 'pnpm-workspace.yaml'))) return 'pnpm';
  }
  return 'npm';
}

/** npm can run the scripts of any project, so it stands in for a package manager that is not installed. */
export function chooseScriptRunner(root: string, directory: string): Manager {
  const manager = detectManager(root, directory);
  return findOnPath(manager) ? manager : 'npm';
}

/** The command that installs exactly what this lockfile lists, with development dependencies. */
export function buildFrozenInstall(lockfile: string): string[] {
  const manager = LOCKFILES[path.basename(lockfile)]!;
  if (manager === 'npm') return ['npm', 'ci', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund'];
  const isModernYarn = manager === 'yarn' && readTextFile(lockfile).includes('\n__metadata:');
  return [manager, 'install', isModernYarn ? '--immutable' : '--frozen-lockfile'];
}
