import os from 'node:os';
import { TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, isWithin, resolveRealPath } from '@test-receipt/record';
import { turnLinks } from './checked-out-links.ts';
import { copyDependencies, type InstallWhen, listPackageFolders } from './dependencies.ts';
import { install, type InstallOptions } from './install.ts';
import { withTempDir } from './lifetime.ts';
import { copyLocalFiles, turnEnvFiles } from './local-files.ts';
import { createSandboxPaths, type SandboxPaths } from './paths.ts';
import { admitRecorders } from './plug-n-play.ts';
import { createRelocator } from './relocate.ts';
import { checkOut } from './repository.ts';
import { type Runner, createRunner, type RunnerOptions } from './runner.ts';
import { shareInstalls, type SharedInstalls } from './shared-installs.ts';

export interface SandboxOptions extends RunnerOptions, InstallOptions {
  /** The user's. */
  checkout: Checkout;
  /** By default the working tree, with its edits and untracked files. */
  commit?: string | undefined;
  installWhen?: InstallWhen | undefined;
  /** Gives copies of what an earlier sandbox installed, in place of another install. */
  installs?: SharedInstalls | undefined;
}

export type Sandbox = Runner & SandboxPaths;

/** Makes a checkout outside the user's, with its dependencies, and removes it after `work`. */
export function withSandbox<T>(options: SandboxOptions, work: (scratch: Sandbox) => Promise<T>): Promise<T> {
  const sourceRoot = options.checkout.root;
  checkTemporaryFolder(sourceRoot);
  return withTempDir(async (tempDir) => {
    const paths = createSandboxPaths(sourceRoot, tempDir);
    await furnish(paths, options);
    return work({ ...createRunner(paths, options), ...paths });
  }, sourceRoot);
}

/** Lets the sandboxes that `work` makes, one after another, share their installs. Those go when it ends. */
export function withSharedInstalls<T>({ root }: Checkout, work: (installs: SharedInstalls) => Promise<T>): Promise<T> {
  checkTemporaryFolder(root);
  return withTempDir((tempDir) => work(shareInstalls(tempDir)));
}

function checkTemporaryFolder(sourceRoot: string): void {
  if (!isWithin(sourceRoot, resolveRealPath(os.tmpdir()))) return;
  const message = `The temporary folder ${os.tmpdir()} is inside the checkout, where a scratch checkout would load head's files.`;
  const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
  throw new TestReceiptError('cannot-tell', message, `Set ${variable} to a folder outside it.`);
}

/** Gives a place the files of a checkout and what they need, with no path that leads back to the user's. */
export async function furnish(paths: SandboxPaths, options: SandboxOptions): Promise<void> {
  const files = checkOut(paths, options.commit);
  const localFiles = copyLocalFiles(paths, options.clean ?? false);
  const lockfiles = await copyDependencies(paths, files, options.directory, options.installWhen);
  const relocate = createRelocator(paths, options.junit);
  turnLinks(paths, files, relocate);
  turnEnvFiles(paths, localFiles, relocate);
  const { installs, ...unshared } = options;
  if (installs) await installs.provide(paths, { files, lockfiles, furnish: (donor) => furnish(donor, unshared) });
  else for (const lockfile of lockfiles) await install(paths, lockfile, options);
  admitRecorders(paths, listPackageFolders(paths, files));
}
