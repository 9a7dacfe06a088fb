import path from 'node:path';
import { launch } from '@test-receipt/launch';
import { TestReceiptError } from '@test-receipt/receipt';
import { formatCommand } from '@test-receipt/verify';
import { buildSandboxSettings } from './commands.ts';
import { buildEnvironment } from './environment.ts';
import { runUninterrupted } from './lifetime.ts';
import { buildFrozenInstall } from './package-manager.ts';
import type { SandboxPaths } from './paths.ts';
import { omitMapOptions } from './plug-n-play.ts';
import { quoteOutput } from './quote-output.ts';
import { createRelocator } from './relocate.ts';

export interface InstallOptions {
  progress?: ((doing: string) => void) | undefined;
  /** After this long an install is stopped, and has failed. */
  installTimeoutMs?: number | undefined;
}

/** Installs what a lockfile of the sandbox lists. Always with the whole environment, which a registry may need. */
export async function install(
  paths: SandboxPaths,
  lockfile: string,
  { progress, installTimeoutMs: timeoutMs }: InstallOptions,
): Promise<void> {
  const file = path.join(paths.root, lockfile);
  const argv = buildFrozenInstall(file);
  progress?.(`Installing what its ${lockfile} lists, with ${argv.slice(0, 2).join(' ')}`);
  const given = buildEnvironment(createRelocator(paths), false);
  const env = { ...given, NODE_ENV: undefined, NODE_OPTIONS: omitMapOptions(given.NODE_OPTIONS) };
  const settings = { ...buildSandboxSettings(paths), sources: false };
  const ended = await runUninterrupted(() =>
    launch({ argv, cwd: path.dirname(file), env, settings, output: 'none', timeoutMs }),
  );
  if (ended.exitCode === 0) return;
  throw new TestReceiptError(
    'cannot-tell',
    `The packages of another ${lockfile} are needed, and ${formatCommand(argv)} ${ended.stopped ? 'did not end' : 'failed'} in the scratch checkout.${quoteOutput(ended)}`,
    'Make that install work here, or choose a base with your lockfile: --base REF.',
  );
}
