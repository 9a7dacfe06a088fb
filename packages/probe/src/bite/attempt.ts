import path from 'node:path';
import { BAIL_VARIABLE } from '@test-receipt/reporter-jest';
import type { Files } from '../scratch/rewrite.ts';
import type { Attempt, RunOptions, Scratch } from '../scratch/scratch.ts';
import type { GuardOptions } from './guard/guard.ts';
import { outcomeOf } from './outcome.ts';

/** The user's command, or one runner of it. */
export interface Invocation extends Pick<RunOptions, 'directory' | 'variables' | 'junit'> {
  argv: string[];
}

export interface AttemptOptions {
  timeoutMs: number;
  /** Whether to stop at the first failure. */
  bail?: boolean;
  /** The names of tests whose failure shows nothing. */
  flaky?: Set<string>;
  guard?: GuardOptions;
}

/** Writes `files` over head, starts each invocation in turn, and puts the files back. */
export async function attemptAll(
  scratch: Scratch,
  files: Files,
  invocations: Invocation[],
  { timeoutMs, bail, flaky, guard }: AttemptOptions,
): Promise<Attempt[]> {
  const undo = scratch.write(files);
  try {
    const attempts: Attempt[] = [];
    for (const { argv, ...own } of invocations) {
      const options = { ...own, preloads: guard?.preloads, variables: { ...own.variables, ...guard?.variables } };
      attempts.push(await scratch.attempt(argv, { ...(bail ? bailing(options) : options), timeoutMs }));
      if (bail && outcomeOf(attempts, 'shortcut', flaky).result !== 'passed') break;
    }
    return attempts;
  } finally {
    undo();
  }
}

function bailing(options: RunOptions): RunOptions {
  return {
    ...options,
    preloads: [...(options.preloads ?? []), path.join(import.meta.dirname, 'probe-bail.cjs')],
    variables: { ...options.variables, [BAIL_VARIABLE]: '1', PYTEST_ADDOPTS: `${process.env.PYTEST_ADDOPTS ?? ''} -x` },
  };
}
