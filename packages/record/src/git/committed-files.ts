// Reads the files of a commit from git's objects. Paths start from the repository's root, which `root` must be.
import { decodeText } from '@test-receipt/receipt';
import { runGit, splitNulTerminated, tryGit } from './commands.ts';

/** A submodule is listed, and the files in it are not. */
export function listCommittedFiles(root: string, commit: string): string[] {
  return splitNulTerminated(runGit(['ls-tree', '-r', '-z', '--name-only', commit], { cwd: root }));
}

/** Undefined if git lacks the commit, or the commit has no such file. */
export function readCommittedText(root: string, commit: string, file: string): string | undefined {
  const { ok, bytes } = tryGit(['cat-file', 'blob', `${commit}:${file}`], { cwd: root });
  return ok ? decodeText(bytes) : undefined;
}
