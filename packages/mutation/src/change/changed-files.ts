import fs from 'node:fs';
import path from 'node:path';
import { splitNulTerminated, runGit, isLockfile, tryGit } from '@test-receipt/record';
import type { Files } from '@test-receipt/sandbox';

/** A file that differs between base and head. A moved file is two: the one that went, and the one that came. */
export interface ChangedFile {
  path: string;
  /** Null if that side has no such file. */
  base: Buffer | null;
  head: Buffer | null;
  /** Its content in base under whatever name it had, if any. */
  earlier: Buffer | null;
  /** Git's id of that content. */
  earlierId?: string | undefined;
}

export interface Change {
  files: ChangedFile[];
  /** The links and submodules that changed, which `files` leaves out. */
  irregular: string[];
}

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const REGULAR_OR_ABSENT = /^:(100|000)\d+ (100|000)/;

/** `root` is a sandbox, so staging in it costs the user nothing. */
export function findChange(root: string, baseCommit: string): Change {
  const index = path.join(root, '.git', 'probe-index');
  fs.copyFileSync(path.join(root, '.git', 'index'), index);
  const aside = { cwd: root, env: { GIT_INDEX_FILE: index } };
  // Git sees that a file was moved only once both of its names are in an index.
  runGit(['-c', 'core.safecrlf=false', 'add', '--all'], aside);
  const entries = splitNulTerminated(runGit(['diff-index', '-z', '--cached', '--find-renames', baseCommit], aside));

  const files: ChangedFile[] = [];
  // Of all that is not staged now, only edits inside a submodule are left.
  const irregular = splitNulTerminated(runGit(['diff-files', '-z', '--name-only', '--ignore-submodules=none'], aside));
  while (entries.length > 0) {
    // Each reads ":<mode> <mode> <id> <id> <status>", then its path or, if it was moved, both paths.
    const [summary, from] = entries.splice(0, 2) as [string, string];
    const to = / R\d+$/.test(summary) ? entries.shift()! : from;
    if (!REGULAR_OR_ABSENT.test(summary)) {
      irregular.push(to);
      continue;
    }
    const earlier = readAtCommit(root, baseCommit, from);
    const earlierId = earlier ? summary.split(' ')[2] : undefined;
    if (to !== from) files.push({ path: from, base: earlier, head: null, earlier: null });
    // On Windows and macOS, a file that went could still be read if another came whose name differs only in case.
    const head = summary.endsWith(' D') ? null : readInTree(root, to);
    files.push({ path: to, base: to === from ? earlier : null, head, earlier, earlierId });
  }
  return { files, irregular: [...new Set(irregular)] };
}

/** Written over head, the result undoes the change of these files. */
export function revertFiles(files: ChangedFile[]): Files {
  return Object.fromEntries(files.map((file) => [file.path, file.base]));
}

export function describesDependencies(file: string): boolean {
  return MANIFEST.test(file) || isLockfile(file);
}

export function readAtCommit(root: string, commit: string, file: string): Buffer | null {
  const { ok, bytes } = tryGit(['cat-file', '--filters', `${commit}:${file}`], { cwd: root });
  return ok ? bytes : null;
}

export function readInTree(root: string, file: string): Buffer | null {
  const absolute = path.join(root, file);
  return fs.existsSync(absolute) && fs.statSync(absolute).isFile() ? fs.readFileSync(absolute) : null;
}
