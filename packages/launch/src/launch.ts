import path from 'node:path';
import type { PolicyPaths, Receipt } from '@test-receipt/receipt';
import { beginReceipt, type Checkout, findCheckout, type Settings, resolveSettings } from '@test-receipt/record';
import type { Ending } from './execute.ts';
import { observe, type ObserveOptions } from './observe.ts';
import { addToSpool } from './spool.ts';

export interface LaunchOptions extends Omit<ObserveOptions, 'root'> {
  /** By default the checkout that holds `cwd`. */
  checkout?: Checkout;
  /** By default the settings that the checkout and this process's variables give. */
  settings?: Settings;
  /** The paths of the policy that will judge the receipt, if that is not the checkout's. */
  policy?: PolicyPaths;
  /** For a caller that has instrumented some files, and has them as they were while `read` reads the tree. */
  whileReadingTree?: <Result>(read: () => Result) => Result;
}

export interface Launched extends Ending {
  receipt: Receipt;
  file: string;
}

/** Reads the tree, runs a command with the recorders attached, and seals what they saw with the way that it ended. */
export async function launch(options: LaunchOptions): Promise<Launched> {
  const { argv, policy, whileReadingTree = (read) => read() } = options;
  const cwd = path.resolve(options.cwd ?? '.');
  const checkout = options.checkout ?? findCheckout(cwd);
  const settings = options.settings ?? resolveSettings(checkout.root);
  const pending = whileReadingTree(() =>
    beginReceipt({ checkout, settings, directory: cwd, argv, witness: 'parent', label: 'run', policy }),
  );

  const { reports, ...ending } = await observe({ ...options, cwd, root: checkout.root });
  const { exitCode, signal, output } = ending;
  return { ...ending, ...pending.finish({ reports, exitCode, signal, output }) };
}

/** For a `run` in a script that is itself being recorded: its runs go into the receipt of the outer command. */
export async function launchWithin(outerSpool: string, options: ObserveOptions): Promise<Ending> {
  const { reports, ...ending } = await observe(options);
  addToSpool(outerSpool, reports);
  return ending;
}
