import fs from 'node:fs';
import path from 'node:path';
import type { Launched, LaunchOptions } from '@test-receipt/launch';
import { hasPassed, type Receipt } from '@test-receipt/receipt';
import { findCheckout, type Settings, settingsOf } from '@test-receipt/record';
import { commandLine, type Policy } from '@test-receipt/verify';
import { type Step, usualBuild } from './build.ts';
import { environmentIn, relocated } from './environment.ts';
import { launchUninterrupted } from './lifetime.ts';
import { watchOwnSource } from './own-source.ts';
import type { Place } from './place.ts';
import { type Files, rewrite } from './rewrite.ts';

export interface RunnerOptions {
  /** The stored path that commands run in. */
  directory: string;
  policy: Policy;
  /** A minimal environment, and no ignored file but dependencies. */
  clean?: boolean | undefined;
  /** Told what is about to take time. */
  progress?: ((doing: string) => void) | undefined;
}

export interface RunOptions extends Pick<LaunchOptions, 'junit' | 'output' | 'timeoutMs' | 'abort' | 'preloads'> {
  /** A stored path, if not the scratch checkout's own. */
  directory?: string;
  /** Laid over the environment. */
  variables?: NodeJS.ProcessEnv;
  /** By default the receipt goes with the scratch checkout, and the next run takes its place. */
  settings?: Settings;
  /** Whether a first run shows that no build is needed. By default, whether it is green. */
  isEnough?: (receipt: Receipt) => boolean;
}

export interface ScratchRun extends Launched {
  /** The command never started, and the rest is that of the build. */
  buildFailed?: boolean;
}

export interface Runner {
  /** Gives a function that puts the files back. */
  write(files: Files): () => void;
  /**
   * Builds first, if there is a build and files were written since. Without one in the policy, a red first run is tried
   * again after the project's usual build, so the first run should be of source that is meant to pass.
   * Throws if the command read source from the user's checkout.
   */
  run(argv: string[], options?: RunOptions): Promise<ScratchRun>;
}

export function ownSettings({ origin, home }: Place): Settings {
  return { ...settingsOf(origin), dir: path.join(home, '.receipts') };
}

export function runnerIn(place: Place, given: RunnerOptions): Runner {
  const { policy, progress } = given;
  const checkout = findCheckout(place.root);
  const watch = watchOwnSource(place);
  const env = environmentIn(place, given.clean ?? false);
  let build: Step | undefined = policy.build && { argv: policy.build, directory: '.' };
  let [isBuilt, isFirst] = [false, true];

  const start = async ({ argv, directory }: Step, options: RunOptions): Promise<Launched> => {
    const cwd = path.join(place.root, directory);
    const launched = await launchUninterrupted({
      ...options,
      argv: argv.map((word) => relocated(place, word)),
      junit: options.junit?.map((glob) => glob.replace(place.origin, () => place.root)),
      cwd,
      env: { ...env, ...watch.variables(env), PWD: cwd, ...options.variables },
      checkout,
      policy,
      settings: options.settings ?? ownSettings(place),
      output: options.output ?? 'none',
      preloads: [watch.preload, ...(options.preloads ?? [])],
    });
    watch.assure();
    return launched;
  };
  const runBuild = async (step: Step, { timeoutMs, abort, settings }: RunOptions): Promise<Launched> => {
    if (isFirst) progress?.(`Building with ${commandLine(step.argv)}`);
    const built = await start(step, { timeoutMs, abort, settings: step === build ? settings : undefined });
    isBuilt = built.exitCode === 0;
    if (isBuilt) fs.rmSync(built.file);
    return built;
  };

  return {
    write(files) {
      const undo = rewrite(place.root, files);
      isBuilt = false;
      return () => {
        undo();
        isBuilt = false;
      };
    },
    async run(argv, options = {}) {
      const test = { argv, directory: options.directory ?? given.directory };
      try {
        const built = build && !isBuilt ? await runBuild(build, options) : undefined;
        if (built && !isBuilt) return { ...built, buildFailed: true };
        const first = await start(test, options);
        const mayNeedBuild = isFirst && !build && !first.stopped && !(options.isEnough ?? hasPassed)(first.receipt);
        const usual = mayNeedBuild ? usualBuild(place.root, test.directory) : undefined;
        if (!usual || (await runBuild(usual, options)).exitCode !== 0) return first;
        const second = await start(test, options);
        if (second.receipt.counts.passed > first.receipt.counts.passed) build = usual;
        return second;
      } finally {
        isFirst = false;
      }
    },
  };
}
