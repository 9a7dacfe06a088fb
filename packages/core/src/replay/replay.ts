// Runs base's version of the changed test code on head's source. It judges nothing.
import { getErrorMessage, hasFailures, TestReceiptError } from '@test-receipt/receipt';
import { type Sandbox, withSandbox } from '@test-receipt/sandbox';
import { formatCount, type JudgeInput, planReplay, type ReplayReport } from '@test-receipt/verify';
import { restoreProtectedFiles } from '../check/head.ts';
import type { CheckPlan } from '../check/plan.ts';
import { settleTests } from './settle.ts';
import { createStage } from './stage.ts';

const NO_CHANGE = {
  message: "Git lacks base's files, or the working tree is no longer the one that was tested.",
  nextStep: 'Check again. In a partial clone, fetch the files of base first.',
};

/** Undefined where no replay is called for. One that cannot be made costs no verdict, and gives the fault. */
export async function replay(
  input: JudgeInput,
  planCheck: () => CheckPlan,
  recycleSandbox?: () => Sandbox,
): Promise<ReplayReport | undefined> {
  const [base = [], head = []] = [input.base, input.head].map((side) => side?.flatMap(({ receipt }) => receipt ?? []));
  // A head that is not green is held whatever the old tests would show.
  if (base.length === 0 || !head.every(({ command, runs }) => !command.exitCode && !runs.some(hasFailures)))
    return undefined;
  const { change } = input;
  if (!change) return { tests: [], fault: NO_CHANGE };
  const plan = await planReplay(input, change);
  if (!plan) return undefined;

  try {
    const check = planCheck();
    check.progress?.(`Replaying base's version of ${formatCount(plan.tests.length, 'test')} on the new source`);
    const work = async (sandbox: Sandbox): Promise<ReplayReport> => {
      if (check.clean) restoreProtectedFiles(sandbox, check);
      const stage = createStage({ check, plan, change, sandbox, base, head });
      return { tests: await settleTests(plan.tests, stage) };
    };
    return await (recycleSandbox ? work(recycleSandbox()) : withSandbox(check, work));
  } catch (error) {
    const isOfSystem = error instanceof Error && 'syscall' in error;
    if (!(error instanceof TestReceiptError) && !isOfSystem) throw error;
    const nextStep = error instanceof TestReceiptError ? error.nextStep : 'Mend that, or leave it out: --no-replay.';
    return { tests: [], fault: { message: getErrorMessage(error), nextStep } };
  }
}
