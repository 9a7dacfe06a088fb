import path from 'node:path';
import { type Ending, launch, type Launched, type LaunchOptions, observe } from '@test-receipt/launch';
import type { Run } from '@test-receipt/receipt';
import { findCheckout, runsOf, type Settings, settingsOf } from '@test-receipt/record';
import type { Policy } from '@test-receipt/verify';
import type { Step } from './build.ts';
import { environmentIn } from './environment.ts';
import { uninterrupted } from './lifetime.ts';
import { watchOwnSource } from './own-source.ts';
import type { Place } from './place.ts';
import { relocatorFor } from './relocate.ts';

export interface CommandOptions extends Pick<LaunchOptions, 'junit' | 'output' | 'timeoutMs' | 'preloads'> {
  /** Laid over the environment. */
  variables?: NodeJS.ProcessEnv;
  /** By default the receipt goes with the scratch checkout, and the next run takes its place. */
  settings?: Settings;
}

/** How a command ended, and what the runners in it saw. */
export interface Seen extends Ending {
  runs: Run[];
}

/** Both throw if the command read source from the user's checkout. */
export interface Commands {
  /** Seals a receipt. */
  record(step: Step, options: CommandOptions): Promise<Launched>;
  /** Reads no tree and seals nothing, which would take as long as a short run itself. */
  see(step: Step, options: CommandOptions): Promise<Seen>;
}

export interface Surroundings {
  policy: Policy;
  /** A minimal environment, and no ignored file but dependencies. */
  clean?: boolean | undefined;
  /** Globs of the JUnit XML that the tests write. */
  junit?: string[] | undefined;
}

export function ownSettings({ origin, home }: Place): Settings {
  return { ...settingsOf(origin), dir: path.join(home, '.receipts') };
}

/** Starts commands in a scratch checkout as if that were the user's. */
export function commandsIn(place: Place, { policy, clean = false, junit }: Surroundings): Commands {
  const { root } = place;
  const checkout = { ...findCheckout(root), standIns: place.standIns };
  const watch = watchOwnSource(place);
  const relocate = relocatorFor(place, junit);
  const env = environmentIn(relocate, clean);

  const inScratch = ({ argv, directory }: Step, options: CommandOptions): LaunchOptions => {
    const cwd = path.join(root, directory);
    return {
      ...options,
      argv: argv.map(relocate),
      junit: options.junit?.map(relocate),
      cwd,
      env: { ...env, ...watch.variables(env), PWD: cwd, ...options.variables },
      output: options.output ?? 'none',
      preloads: [watch.preload, ...(options.preloads ?? [])],
    };
  };
  return {
    async record(step, options) {
      const settings = options.settings ?? ownSettings(place);
      const launched = await uninterrupted(() => launch({ ...inScratch(step, options), checkout, policy, settings }));
      watch.assure();
      return launched;
    },
    async see(step, options) {
      const { reports, ...ending } = await uninterrupted(() => observe({ ...inScratch(step, options), root }));
      watch.assure();
      return { ...ending, runs: runsOf(reports, root, step.argv) };
    },
  };
}
