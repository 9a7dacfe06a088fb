import fs from 'node:fs';
import os from 'node:os';
import { TestReceiptError } from '@test-receipt/receipt';
import type { Checkout } from '@test-receipt/record';
import { turnLinks } from './checked-out-links.ts';
import { copyDependencies } from './dependencies.ts';
import { install } from './install.ts';
import { withHome } from './lifetime.ts';
import { copyLocalFiles, turnEnvFiles } from './local-files.ts';
import { isWithin, makePlace, type Place } from './place.ts';
import { relocatorFor } from './relocate.ts';
import { checkOut } from './repository.ts';
import { type Runner, runnerIn, type RunnerOptions } from './runner.ts';

export { quoted } from './quoted.ts';
export type { Attempt, RunOptions, ScratchRun } from './runner.ts';

export interface ScratchOptions extends RunnerOptions {
  /** The user's. */
  checkout: Checkout;
  /** By default the working tree, with its edits and untracked files. */
  commit?: string | undefined;
  /** Installs from the lockfile also where the user has installed nothing. */
  installMissing?: boolean | undefined;
}

export type Scratch = Runner & Place;

/** Makes a checkout outside the user's, with its dependencies, and removes it after `work`. */
export function withScratch<T>(options: ScratchOptions, work: (scratch: Scratch) => Promise<T>): Promise<T> {
  const origin = options.checkout.root;
  if (isWithin(origin, fs.realpathSync(os.tmpdir()))) {
    const message = `The temporary folder ${os.tmpdir()} is inside the checkout, where a scratch checkout would load head's files.`;
    throw new TestReceiptError('cannot-tell', message, 'Set TMPDIR to a folder outside it.');
  }
  return withHome(async (home) => {
    const place = makePlace(origin, home);
    await furnish(place, options);
    return work({ ...runnerIn(place, options), ...place });
  });
}

/** Gives a place the files of a checkout and what they need, with no path that leads back to the user's. */
export async function furnish(place: Place, options: ScratchOptions): Promise<void> {
  const files = checkOut(place, options.commit);
  const localFiles = copyLocalFiles(place, options.clean ?? false);
  const lockfiles = await copyDependencies(place, files, options.directory, options.installMissing);
  const relocate = relocatorFor(place, options.junit);
  turnLinks(place, files, relocate);
  turnEnvFiles(place, localFiles, relocate);
  for (const lockfile of lockfiles) await install(place, lockfile, options.progress);
}
