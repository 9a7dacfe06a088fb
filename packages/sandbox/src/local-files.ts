import fs from 'node:fs';
import path from 'node:path';
import { copyPath, runGit, splitNulTerminated } from '@test-receipt/record';
import type { SandboxPaths } from './paths.ts';
import type { Relocate } from './relocate.ts';
import { exclude } from './repository.ts';
import { rewrite } from './rewrite.ts';

/** What an install needs, or leaves in the source tree. None of it is code of head's. */
const OF_DEPENDENCIES = /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|[^/]+\.egg-info\/)$/;
const ENV_FILE = /(^|\/)\.env(\.[\w.-]+)?$/;
/** The file in which setuptools-scm names the version. */
const VERSION_FILE = /(^|\/)_version\.py$/;

/** Copies the few ignored files that a sandbox gets, and lists them. Any other might be head's build, which would run unseen. */
export function copyLocalFiles(paths: SandboxPaths, clean: boolean): string[] {
  const flags = ['--others', '--ignored', '--exclude-standard', '--directory'];
  const files = splitNulTerminated(runGit(['ls-files', '-z', ...flags], { cwd: paths.sourceRoot }))
    .filter((file) => OF_DEPENDENCIES.test(file) || (!clean && (ENV_FILE.test(file) || VERSION_FILE.test(file))))
    .filter((file) => fs.existsSync(path.join(paths.sourceRoot, file)))
    .filter((file) => fs.existsSync(path.join(paths.root, path.dirname(file))))
    .filter((file) => !fs.lstatSync(path.join(paths.root, file), { throwIfNoEntry: false }));
  for (const file of files) {
    copyPath(path.join(paths.sourceRoot, file), path.join(paths.root, file));
  }
  exclude(paths, files);
  return files;
}

/** Turns the paths in those of the copied files that set variables. */
export function turnEnvFiles({ root }: SandboxPaths, copied: string[], relocate: Relocate): void {
  for (const stored of copied.filter((file) => ENV_FILE.test(file))) {
    const text = fs.readFileSync(path.join(root, stored), 'utf8');
    const turned = relocate(text);
    if (turned !== text) rewrite(root, { [stored]: turned });
  }
}
