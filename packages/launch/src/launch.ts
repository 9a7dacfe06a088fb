import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Receipt } from '@test-receipt/receipt';
import {
  beginReceipt,
  type Checkout,
  findCheckout,
  type PolicyPaths,
  type Settings,
  settingsOf,
} from '@test-receipt/record';
import { attachedEnvironment } from './environment.ts';
import { type Ending, execute, type ExecuteOptions } from './execute.ts';
import { readSpool } from './spool.ts';

export interface LaunchOptions extends Pick<ExecuteOptions, 'argv' | 'output' | 'timeoutMs' | 'abort'> {
  /** By default ours. */
  cwd?: string;
  /** The command's whole environment, by default ours. The signing key is taken out of it. */
  env?: NodeJS.ProcessEnv;
  /** By default the one that holds `cwd`. */
  checkout?: Checkout;
  /** By default those of the checkout and our variables. */
  settings?: Settings;
  /** Globs, from `cwd`, of JUnit XML that the command writes. */
  junit?: string[];
  /** The paths of the policy that will judge the receipt, if that is not the checkout's. */
  policy?: PolicyPaths;
  /** CommonJS files, by absolute path, that every Node process of the command loads first. */
  preloads?: string[];
}

export interface Launched extends Ending {
  receipt: Receipt;
  file: string;
}

/** Runs a command with the recorders attached, and seals what they saw with the way that the command ended. */
export async function launch(options: LaunchOptions): Promise<Launched> {
  const { argv, policy, env = process.env, preloads = [] } = options;
  const cwd = path.resolve(options.cwd ?? '.');
  const checkout = options.checkout ?? findCheckout(cwd);
  const settings = options.settings ?? settingsOf(checkout.root);
  const draft = beginReceipt({ checkout, settings, directory: cwd, argv, witness: 'parent', label: 'run', policy });

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'test-receipt-run-'));
  try {
    const ending = await execute({ ...options, cwd, env: attachedEnvironment(env, folder, preloads), folder });
    const { exitCode, signal, output } = ending;
    return { ...ending, ...draft.finish({ reports: readSpool(folder), exitCode, signal, output }) };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
