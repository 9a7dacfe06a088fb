import fs from 'node:fs';
import path from 'node:path';
import { readManifest, chooseScriptRunner } from './package-manager.ts';
import { listFolderChain } from './paths.ts';

export interface Step {
  argv: string[];
  /** A repo-relative path. */
  directory: string;
  /** Laid over the environment, where the step is one of several. */
  variables?: NodeJS.ProcessEnv | undefined;
}

/** What builds the project where no policy says. The outermost script comes first, since it builds a package's siblings. */
export function findUsualBuild(root: string, directory: string): Step | undefined {
  const folders = listFolderChain(directory).reverse();
  for (const folder of folders) {
    const manifest = readManifest(path.join(root, folder));
    const manager = chooseScriptRunner(root, folder);
    if (manifest?.scripts?.build) return { argv: [manager, 'run', 'build'], directory: folder };
    if (manager === 'pnpm' && fs.existsSync(path.join(root, folder, 'pnpm-workspace.yaml'))) {
      return { argv: ['pnpm', '--recursive', '--if-present', 'run', 'build'], directory: folder };
    }
    if (manifest?.workspaces)
      return { argv: ['npm', 'run', 'build', '--workspaces', '--if-present'], directory: folder };
  }
  // An install would have run it.
  const prepared = folders.find((folder) => readManifest(path.join(root, folder))?.scripts?.prepare);
  return prepared ? { argv: [chooseScriptRunner(root, prepared), 'run', 'prepare'], directory: prepared } : undefined;
}
