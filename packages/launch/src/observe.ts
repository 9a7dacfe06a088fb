import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { discardFolder, findCheckoutOrFolder, type RunReport } from '@test-receipt/record';
import { buildAttachedEnvironment } from './environment.ts';
import { type Ending, execute, type ExecuteOptions } from './execute.ts';
import { readSpool } from './spool.ts';

/** One of the commands that another would start. */
export interface CommandPart {
  argv: string[];
  cwd: string;
  /** Laid over the environment. */
  variables?: NodeJS.ProcessEnv | undefined;
}

export interface ObserveOptions extends Pick<
  ExecuteOptions,
  'argv' | 'output' | 'withoutInput' | 'timeoutMs' | 'abort'
> {
  /** The commands to start in turn, in place of `argv`, which then only names the whole. */
  parts?: CommandPart[] | undefined;
  /** By default this process's working directory. */
  cwd?: string;
  /** The command's whole environment, by default this process's. The signing key is taken out of it. */
  env?: NodeJS.ProcessEnv;
  /** Globs, from `cwd`, of JUnit XML that the command writes. */
  junit?: string[];
  /** The repository's root, which paths in JUnit XML may start from. By default the one above `cwd`. */
  root?: string;
  /** CommonJS files, by absolute path, that every Node process of the command loads first. */
  preloads?: string[];
}

export interface Observed extends Ending {
  reports: RunReport[];
}

/** Runs a command with the recorders attached, and gives what they saw. It reads no tree and writes no receipt. */
export async function observe(options: ObserveOptions): Promise<Observed> {
  const { env = process.env, junit = [], preloads = [] } = options;
  const cwd = path.resolve(options.cwd ?? '.');
  const locate = () => ({ root: options.root ?? findCheckoutOrFolder(cwd).root, directory: cwd, argv: options.argv });
  const readXml = junit.length > 0 ? (await import('./junit-files.ts')).watchJunitFiles(junit, locate()) : undefined;

  const spool = fs.mkdtempSync(path.resolve(os.tmpdir(), 'test-receipt-run-'));
  try {
    const attached = buildAttachedEnvironment(env, spool, preloads);
    const startedAt = Date.now();
    const { parts = [{ argv: options.argv, cwd }] } = options;
    const ending = await executeInTurn(parts, { ...options, env: attached, folder: spool });
    const recorded = readSpool(spool);
    const reports = (await readXml?.(recorded, ending.exitCode)) ?? recorded;
    // Nothing tells when the runner behind JUnit XML started, so it may have been at once.
    return { ...ending, reports: reports.map((report) => ({ startedAt, ...report })) };
  } finally {
    discardFolder(spool);
  }
}

/** A failure does not keep the later parts from running. The first to fail gives the ending, unless one is cut off. */
async function executeInTurn(parts: CommandPart[], shared: Omit<ExecuteOptions, 'argv' | 'cwd'>): Promise<Ending> {
  let ending: Ending = { exitCode: 0, stopped: false };
  for (const { argv, cwd, variables } of parts) {
    const folder = fs.mkdtempSync(path.join(shared.folder, 'pipes-'));
    const next = await execute({ ...shared, argv, cwd, folder, env: { ...shared.env, ...variables } });
    if (next.stopped || next.interrupted) return next;
    if (ending.exitCode === 0) ending = next;
  }
  return ending;
}
