import path from 'node:path';
import { ADAPTERS } from '@test-receipt/launch';
import type { Attempt, Files, Invocation, RunOptions, Sandbox } from '@test-receipt/sandbox';
import type { GuardOptions } from '../guard/guard.ts';
import { readResult } from './result.ts';

export interface RunTestsOptions {
  timeoutMs: number;
  /** Whether to stop at the first failure. */
  bail?: boolean;
  /** The names of tests whose failure shows nothing. */
  flakyTests?: Set<string>;
  guard?: GuardOptions | undefined;
}

/** Writes `files` over head, starts each invocation in turn, and puts the files back. */
export async function runTests(
  sandbox: Sandbox,
  files: Files,
  invocations: Invocation[],
  { timeoutMs, bail, flakyTests, guard }: RunTestsOptions,
): Promise<Attempt[]> {
  const undo = sandbox.write(files);
  try {
    const attempts: Attempt[] = [];
    for (const { argv, ...own } of invocations) {
      const options = { ...own, preloads: guard?.preloads, variables: { ...own.variables, ...guard?.variables } };
      attempts.push(await sandbox.attempt(argv, { ...(bail ? addBail(options) : options), timeoutMs }));
      if (bail && readResult(attempts, 'near', flakyTests).status !== 'passed') break;
    }
    return attempts;
  } finally {
    undo();
  }
}

function addBail(options: RunOptions): RunOptions {
  const variables = { ...options.variables };
  for (const { bail } of ADAPTERS) Object.assign(variables, bail?.addVariables?.(process.env));
  return {
    ...options,
    preloads: [...(options.preloads ?? []), path.join(import.meta.dirname, 'probe-bail.cjs')],
    variables,
  };
}
