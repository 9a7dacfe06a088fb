import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Launched, LaunchOptions } from '@test-receipt/launch';
import { type Receipt, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, findCheckout, type Settings, settingsOf } from '@test-receipt/record';
import { commandLine, type Policy } from '@test-receipt/verify';
import { type Step, usualBuild } from './build.ts';
import { copyDependencies } from './dependencies.ts';
import { environmentIn, relocated } from './environment.ts';
import { launchUninterrupted, withHome } from './lifetime.ts';
import { copyLocalFiles } from './local-files.ts';
import { watchOwnSource } from './own-source.ts';
import { frozenInstall } from './package-manager.ts';
import { isWithin, type Place } from './place.ts';
import { checkOut } from './repository.ts';
import { type Files, rewrite } from './rewrite.ts';

const QUOTED_LINES = 12;

export interface ScratchOptions {
  /** The user's. */
  checkout: Checkout;
  /** By default the working tree, with its edits and untracked files. */
  commit?: string | undefined;
  /** The stored path that commands run in. */
  directory: string;
  policy: Policy;
  /** A minimal environment, and no ignored file but dependencies. */
  clean?: boolean | undefined;
  /** Installs from the lockfile also where the user has installed nothing. */
  installMissing?: boolean | undefined;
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
  /** Test files that git ignores. If the first run lacks one, a build may generate it. */
  generated?: string[];
}

export interface ScratchRun extends Launched {
  /** The command never started, and the rest is that of the build. */
  buildFailed?: boolean;
}

export interface Scratch {
  root: string;
  /** Gives a function that puts the files back. */
  write(files: Files): () => void;
  /**
   * Builds first, if there is a build and files were written since. Without one in the policy, a red first run is tried
   * again after the project's usual build, so the first run should be of source that is meant to pass.
   * Throws if the command read source from the user's checkout.
   */
  run(argv: string[], options?: RunOptions): Promise<ScratchRun>;
}

/** Makes a checkout outside the user's, with its dependencies, and removes it after `work`. */
export function withScratch<T>(options: ScratchOptions, work: (scratch: Scratch) => Promise<T>): Promise<T> {
  const origin = options.checkout.root;
  if (isWithin(origin, fs.realpathSync(os.tmpdir()))) {
    const message = `The temporary folder ${os.tmpdir()} is inside the checkout, where a scratch checkout would load head's files.`;
    throw new TestReceiptError('cannot-tell', message, 'Set TMPDIR to a folder outside it.');
  }
  return withHome(async (home) => {
    const place = { origin, home, root: path.join(home, path.basename(origin)) };
    const files = checkOut(place, options.commit);
    copyLocalFiles(place, options.clean ?? false);
    const lockfiles = await copyDependencies(place, files, options.directory, options.installMissing);
    for (const lockfile of lockfiles) await install(place, lockfile, options);
    return work({ ...runnerIn(place, options), root: place.root });
  });
}

async function install(place: Place, lockfile: string, { progress }: ScratchOptions): Promise<void> {
  const file = path.join(place.root, lockfile);
  const argv = frozenInstall(file);
  progress?.(`Installing what its ${lockfile} lists, with ${argv.slice(0, 2).join(' ')}`);
  const env = { ...environmentIn(place, false), NODE_ENV: undefined };
  const settings = { ...ownSettings(place), sources: false };
  const ended = await launchUninterrupted({ argv, cwd: path.dirname(file), env, settings, output: 'none' });
  if (ended.exitCode === 0) return;
  throw new TestReceiptError(
    'cannot-tell',
    `The packages of another ${lockfile} are needed, and ${commandLine(argv)} failed in the scratch checkout.${quoted(ended)}`,
    'Make that install work here, or choose a base with your lockfile: --base REF.',
  );
}

/** The end of what a command printed, to follow a sentence. */
export function quoted({ output }: Pick<Receipt['command'], 'output'>): string {
  const lines = output?.split(/\r?\n/).filter((line) => line.trim() && !/^\s+at /.test(line)) ?? [];
  return lines
    .slice(-QUOTED_LINES)
    .map((line) => `\n  │ ${line}`)
    .join('');
}

function ownSettings({ origin, home }: Place): Settings {
  return { ...settingsOf(origin), dir: path.join(home, '.receipts') };
}

function runnerIn(place: Place, given: ScratchOptions): Pick<Scratch, 'write' | 'run'> {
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
        const isLacking = options.generated?.some((file) => !fs.existsSync(path.join(place.root, file)));
        const mayNeedBuild = isFirst && !build && !first.stopped && (isLacking || !isGreen(first));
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

function isGreen({ exitCode, receipt }: Launched): boolean {
  return exitCode === 0 && receipt.counts.passed > 0 && !receipt.runs.some((run) => run.exitCode);
}
