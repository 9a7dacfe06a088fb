// A link that git knows is checked out as it is, so it may lead from the sandbox to the user's files.
import path from 'node:path';
import { removeFile, resolveRealPath, runGit } from '@test-receipt/record';
import { link, readLink } from './links.ts';
import type { SandboxPaths } from './paths.ts';
import type { Relocate } from './relocate.ts';

/** Turns those of the files that are such links. */
export function turnLinks(paths: SandboxPaths, files: string[], relocate: Relocate): void {
  for (const stored of files) {
    const file = path.join(paths.root, stored);
    const text = readLink(file);
    if (text === undefined) continue;
    const target = resolveRealPath(path.resolve(path.dirname(file), text));
    const turned = relocate(target);
    if (turned === target) continue;
    removeLink(paths, stored);
    link(turned, file);
  }
}

/** Makes room for a stand-in. To git and in receipts the link is still there, so the tree stays the user's. */
export function removeLink({ root, standIns }: SandboxPaths, stored: string): void {
  const file = path.join(root, stored);
  // From the link's own folder git finds the submodule that it may lie in.
  for (const flag of ['--add', '--assume-unchanged']) {
    runGit(['update-index', flag, '--', path.basename(file)], { cwd: path.dirname(file) });
  }
  standIns.add(stored);
  removeFile(file);
}
