import fs from 'node:fs';
import path from 'node:path';
import { listCommittedFiles, runGit } from '@test-receipt/record';
import { turnLinks } from './checked-out-links.ts';
import { createRelocator } from './relocate.ts';
import type { Sandbox } from './sandbox.ts';

/** Gives these files the content and mode that they have in `commit`, and removes those that it lacks. */
export function checkOutFiles(sandbox: Sandbox, commit: string, files: string[]): void {
  // A folder in the place of a file is a submodule, which stays as it is.
  const isFolder = (file: string): boolean =>
    fs.lstatSync(path.join(sandbox.root, file), { throwIfNoEntry: false })?.isDirectory() ?? false;
  const wanted = files.filter((file) => !isFolder(file));
  if (wanted.length === 0) return;
  sandbox.write(Object.fromEntries(wanted.map((file) => [file, null])));

  const inCommit = new Set(listCommittedFiles(sandbox.root, commit));
  const present = wanted.filter((file) => inCommit.has(file));
  if (present.length === 0) return;
  const restore = ['restore', `--source=${commit}`, '--pathspec-from-file=-', '--pathspec-file-nul'];
  runGit(['-c', 'core.hooksPath=none', '--literal-pathspecs', ...restore], {
    cwd: sandbox.root,
    input: present.join('\0'),
  });
  turnLinks(sandbox, present, createRelocator(sandbox));
}
