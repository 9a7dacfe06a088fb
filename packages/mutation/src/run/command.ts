// The two ways to start some tests: through the user's command, or by starting its runners directly.
import path from 'node:path';
import { findAdapter } from '@test-receipt/launch';
import type { Receipt } from '@test-receipt/receipt';
import { findRunnerWords, type Invocation, readManifest, selectFiles } from '@test-receipt/sandbox';
import type { ProbePlan } from '../plan.ts';

const LAUNCHER = /^(npx|npm|pnpm|yarn|exec|uv|poetry|run|py|python[\d.]*|-m)(\.exe|\.cmd)?$/;

/** Whether the command is a runner and no more, so that to start the runner directly leaves out no build and no check. */
export function isBareRunner({ argv, sandbox, directory }: ProbePlan, receipts: Receipt[]): boolean {
  const [run, otherRun] = receipts.flatMap(({ runs }) => runs);
  const words = readScript(argv, path.join(sandbox.root, directory)) ?? argv;
  const lead = run && !otherRun ? findRunnerWords(words, run) : undefined;
  return lead?.slice(0, -1).every((word) => LAUNCHER.test(path.basename(word))) ?? false;
}

/** The words of the script that the command runs, if that is one plain command with no step before or after it. */
function readScript(argv: string[], folder: string): string[] | undefined {
  const name = /^(?:npm|pnpm|yarn) (?:run )?(\S+)$/.exec(argv.join(' '))?.[1] ?? '';
  const { scripts = {} } = readManifest(folder) ?? {};
  const script = scripts[name];
  if (typeof script !== 'string' || scripts[`pre${name}`] || scripts[`post${name}`]) return undefined;
  return /[&|;<>`$\n]/.test(script) ? undefined : script.trim().split(/\s+/);
}

/** Undefined unless the receipts show how to start each of the files. */
export function startDirectly(files: string[], receipts: Receipt[], plan: ProbePlan): Invocation[] | undefined {
  const runs = receipts.flatMap((receipt) => receipt.runs).filter(({ runner }) => findAdapter(runner)?.selection);
  const known = new Set(runs.flatMap(({ tests }) => tests.map(({ file }) => file)));
  return files.length > 0 && files.every((file) => known.has(file))
    ? selectFiles(new Set(files), receipts, plan)
    : undefined;
}
