import type { Receipt, Run } from '@test-receipt/receipt';
import { type Attempt, selectFiles } from '@test-receipt/sandbox';
import { revertFiles } from '../change/changed-files.ts';
import type { ProbePlan } from '../plan.ts';
import { limitRunTime, readResult } from '../run/result.ts';

/**
 * Runs base's version of some test files on base's source, in head's sandbox. Undefined unless all their tests pass: one
 * that is skipped here may only lack a variable of the user's script, and one that hangs may be what the change fixes.
 */
export async function runFilesOnBase(plan: ProbePlan, head: Receipt, files: Set<string>): Promise<Run[] | undefined> {
  if (files.size === 0) return [];
  const invocations = selectFiles(files, [head], plan);
  if (invocations.length === 0) return undefined;

  plan.progress?.(`Running the changed test files on base (${plan.base.commit.slice(0, 7)})`);
  const timeoutMs = limitRunTime(head.command.durationMs);
  const undo = plan.sandbox.write(revertFiles(plan.files));
  const attempts: Attempt[] = [];
  for (const { argv, ...own } of invocations) {
    const variables = { ...own.variables, ...plan.guard.temporaryVariables };
    attempts.push(await plan.sandbox.attempt(argv, { ...own, variables, timeoutMs }));
  }
  undo();
  const { status, tests, runs } = readResult(attempts);
  const isGreen = status === 'passed' && tests.every((test) => test.status === 'passed' || !files.has(test.file ?? ''));
  return isGreen ? runs : undefined;
}
