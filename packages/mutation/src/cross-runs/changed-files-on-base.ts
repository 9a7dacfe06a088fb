import type { Receipt, Run } from '@test-receipt/receipt';
import { selectFiles } from '@test-receipt/sandbox';
import { revertFiles } from '../change/changed-files.ts';
import type { ProbePlan } from '../plan.ts';
import { limitRunTime } from '../run/mutant-runner.ts';
import { readResult } from '../run/result.ts';
import { runTests } from '../run/run-tests.ts';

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
  const attempts = await runTests(plan.sandbox, revertFiles(plan.files), invocations, { timeoutMs });
  const { status, tests } = readResult(attempts, 'near');
  const isGreen = status === 'passed' && tests.every((test) => test.status === 'passed' || !files.has(test.file ?? ''));
  return isGreen ? attempts.flatMap(({ runs }) => runs) : undefined;
}
