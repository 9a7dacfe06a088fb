import fs from 'node:fs';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { copyPath, isInProject, isWithin, resolveRealPath, toRepoPath } from '@test-receipt/record';
import { type SandboxPaths, listFolderChain } from './paths.ts';

const MAX_NAMED = 3;

/** Keeps a command to the sandbox's own source, and finds out when it strays. */
export interface Watch {
  preload: string;
  /** To lay over the command's environment. */
  variables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
  /** Throws if a command has read source from the user's checkout. */
  throwIfStrayed(): void;
}

export function watchOwnSource(paths: SandboxPaths): Watch {
  const { sourceRoot, root, tempDir } = paths;
  const log = path.join(tempDir, '.reads.log');
  const preload = path.join(tempDir, '.watch.cjs');
  const python = path.join(tempDir, '.python');
  // Settings lie in files, since turbo, tox and `env -i` drop variables that they do not know.
  const watcher = JSON.stringify(path.join(import.meta.dirname, 'scratch-watch.cjs'));
  fs.writeFileSync(preload, `require(${watcher}).watchReads(...${JSON.stringify([sourceRoot, log])});\n`);
  copyPath(path.join(import.meta.dirname, 'scratch-python'), python);
  fs.writeFileSync(
    path.join(python, 'paths.json'),
    JSON.stringify({ sourceRoot, root, log, ours: resolveRealPath(import.meta.dirname) }),
  );
  fs.writeFileSync(log, '');

  return {
    preload,
    variables: ({ PYTHONPATH }) => ({ PYTHONPATH: [python, PYTHONPATH].filter(Boolean).join(path.delimiter) }),
    throwIfStrayed() {
      const read = new Set(fs.readFileSync(log, 'utf8').split(/\r?\n/));
      const strays = [...read]
        .filter((file) => file && isSource(paths, file))
        .map((file) => toRepoPath(sourceRoot, file));
      if (strays.length === 0) return;
      const more = strays.length > MAX_NAMED ? ` and ${strays.length - MAX_NAMED} more` : '';
      throw new TestReceiptError(
        'cannot-tell',
        `The tests in the scratch checkout read ${strays.slice(0, MAX_NAMED).join(', ')}${more} from your working tree, so they did not test their own source.`,
        'Remove the absolute path or outside link that leads there. Or record base with "test-receipt run" in a checkout of its own, and use "test-receipt diff".',
      );
    },
  };
}

/** Not a dependency, our own code, or part of a hidden cache or toolchain that only the user's checkout has. */
function isSource({ sourceRoot, root }: SandboxPaths, file: string): boolean {
  const stored = toRepoPath(sourceRoot, file);
  if (!isInProject(stored) || isWithin(import.meta.dirname, file)) return false;
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile() || stored.startsWith('.git/')) return false;
  const isEnvironment = (folder: string): boolean => fs.existsSync(path.join(sourceRoot, folder, 'pyvenv.cfg'));
  if (listFolderChain(stored).slice(1, -1).some(isEnvironment)) return false;
  return !/(^|\/)\./.test(stored) || fs.existsSync(path.join(root, stored));
}
