import path from 'node:path';
import { launch } from '@test-receipt/launch';
import { TestReceiptError } from '@test-receipt/receipt';
import { commandLine } from '@test-receipt/verify';
import { ownSettings } from './commands.ts';
import { environmentIn } from './environment.ts';
import { uninterrupted } from './lifetime.ts';
import { frozenInstall } from './package-manager.ts';
import type { Place } from './place.ts';
import { quoted } from './quoted.ts';
import { relocatorFor } from './relocate.ts';

/** Installs what a lockfile of the scratch checkout lists. Always with the whole environment, which a registry may need. */
export async function install(place: Place, lockfile: string, progress?: (doing: string) => void): Promise<void> {
  const file = path.join(place.root, lockfile);
  const argv = frozenInstall(file);
  progress?.(`Installing what its ${lockfile} lists, with ${argv.slice(0, 2).join(' ')}`);
  const env = { ...environmentIn(relocatorFor(place), false), NODE_ENV: undefined };
  const settings = { ...ownSettings(place), sources: false };
  const ended = await uninterrupted(() => launch({ argv, cwd: path.dirname(file), env, settings, output: 'none' }));
  if (ended.exitCode === 0) return;
  throw new TestReceiptError(
    'cannot-tell',
    `The packages of another ${lockfile} are needed, and ${commandLine(argv)} failed in the scratch checkout.${quoted(ended)}`,
    'Make that install work here, or choose a base with your lockfile: --base REF.',
  );
}
