import path from 'node:path';
import {
  type CommandPart,
  type Ending,
  launch,
  type Launched,
  type LaunchOptions,
  observe,
} from '@test-receipt/launch';
import type { Run } from '@test-receipt/receipt';
import { findCheckout, normalizeRuns, type Settings, resolveSettings } from '@test-receipt/record';
import type { Policy } from '@test-receipt/verify';
import type { Step } from './build.ts';
import { buildEnvironment } from './environment.ts';
import { runUninterrupted } from './lifetime.ts';
import { watchOwnSource } from './own-source.ts';
import type { SandboxPaths } from './paths.ts';
import { createRelocator } from './relocate.ts';

export interface CommandOptions extends Pick<
  LaunchOptions,
  'junit' | 'output' | 'timeoutMs' | 'abort' | 'preloads' | 'whileReadingTree'
> {
  /** Laid over the environment. */
  variables?: NodeJS.ProcessEnv;
  /** The commands to start in turn, in place of the one that the receipt names. */
  steps?: Step[] | undefined;
  /** By default the receipt goes with the sandbox, and the next run takes its place. */
  settings?: Settings;
}

/** How a command ended, and what the runners in it saw. */
export interface CommandResult extends Ending {
  runs: Run[];
}

/** Both throw if the command read source from the user's checkout. */
export interface Commands {
  /** Seals a receipt. */
  record(step: Step, options: CommandOptions): Promise<Launched>;
  /** Reads no tree and seals nothing, which would take as long as a short run itself. */
  observe(step: Step, options: CommandOptions): Promise<CommandResult>;
}

export interface CommandSetup {
  policy: Policy;
  /** A minimal environment, and no ignored file but dependencies. */
  clean?: boolean | undefined;
  /** Globs of the JUnit XML that the tests write. */
  junit?: string[] | undefined;
  /** The test command. */
  argv?: string[] | undefined;
}

export function buildSandboxSettings({ sourceRoot, tempDir }: SandboxPaths): Settings {
  return { ...resolveSettings(sourceRoot), dir: path.join(tempDir, '.receipts') };
}

/** Starts commands in a sandbox as if that were the user's. */
export function createCommands(paths: SandboxPaths, setup: CommandSetup): Commands {
  const { policy, clean = false, junit = [], argv: command = [] } = setup;
  const { root } = paths;
  const checkout = { ...findCheckout(root), standIns: paths.standIns };
  const watch = watchOwnSource(paths);
  const relocate = createRelocator(paths, junit);
  const env = buildEnvironment(relocate, clean);
  // The data that these name is copied only once, so it must be there before any checkpoint is saved.
  for (const text of [...command, ...junit]) relocate(text);

  const toPart = ({ argv, directory, variables }: Step): CommandPart => {
    const cwd = path.join(root, directory);
    return { argv: argv.map(relocate), cwd, variables: { ...variables, PWD: cwd } };
  };
  const moveIntoSandbox = ({ argv, directory }: Step, options: CommandOptions): LaunchOptions => {
    const cwd = path.join(root, directory);
    return {
      ...options,
      argv: argv.map(relocate),
      parts: options.steps?.map(toPart),
      withoutInput: true,
      junit: options.junit?.map(relocate),
      cwd,
      env: { ...env, ...watch.variables(env), PWD: cwd, ...options.variables },
      output: options.output ?? 'none',
      preloads: [watch.preload, ...(options.preloads ?? [])],
    };
  };
  return {
    async record(step, options) {
      const settings = options.settings ?? buildSandboxSettings(paths);
      const launched = await runUninterrupted(() =>
        launch({ ...moveIntoSandbox(step, options), checkout, policy, settings }),
      );
      watch.throwIfStrayed();
      return launched;
    },
    async observe(step, options) {
      const { reports, ...ending } = await runUninterrupted(() => observe({ ...moveIntoSandbox(step, options), root }));
      watch.throwIfStrayed();
      return { ...ending, runs: normalizeRuns(reports, root, step.argv) };
    },
  };
}
