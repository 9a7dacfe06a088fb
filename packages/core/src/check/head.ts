import path from 'node:path';
import { launch, type Launched } from '@test-receipt/launch';
import { type ProbedHead, type ProbePlan, runProbedHead } from '@test-receipt/mutation';
import { compileGlobs, type IntactReceipt, TestReceiptError } from '@test-receipt/receipt';
import { splitNulTerminated, runGit, resolveSettings, tryGit } from '@test-receipt/record';
import { type Sandbox, runUninterrupted, withSandbox } from '@test-receipt/sandbox';
import { formatCommand, type RestoredFile } from '@test-receipt/verify';
import type { CheckPlan } from './plan.ts';

export interface HeadRun {
  receipts: IntactReceipt[];
  restored?: RestoredFile[];
  isInSandbox?: true;
  traced?: ProbedHead['traced'];
}

/** Runs the command on the working tree. Its receipt goes where that of `run` would. */
export async function runHead(plan: CheckPlan): Promise<HeadRun> {
  const { argv, checkout, directory, junit, policy, output = 'none', progress } = plan;
  const settings = resolveSettings(checkout.root);
  if (!plan.clean) {
    progress?.(`Running ${formatCommand(argv)}`);
    const cwd = path.join(checkout.root, directory);
    const options = { argv, cwd, checkout, settings, junit, policy, output, withoutInput: true };
    return readRun(await runUninterrupted(() => launch(options)));
  }
  progress?.(`Running ${formatCommand(argv)} in a clean copy of the working tree`);
  return withSandbox(plan, async (sandbox) => {
    const restored = restoreProtectedFiles(sandbox, plan);
    return { ...readRun(await sandbox.run(argv, { settings, junit, output })), restored, isInSandbox: true };
  });
}

/** Runs the command in the probe's sandbox, where its receipt stays. It also shows which tests reach which mutants. */
export async function runHeadForProbe(plan: ProbePlan): Promise<HeadRun> {
  plan.progress?.(`Running ${formatCommand(plan.argv)} in a copy of the working tree`);
  const head = await runProbedHead(plan);
  return { ...readRun(head), isInSandbox: true, traced: head.traced };
}

/** Throws if the command could not be started. */
function readRun({ file, receipt, notStarted }: Launched): HeadRun {
  if (notStarted) throw new TestReceiptError('usage', notStarted, 'The test command goes after --.');
  return { receipts: [{ file: path.relative('.', file), receipt, signer: 'unchecked' }] };
}

/** Gives the sandbox base's version of each protected file that differs. */
export function restoreProtectedFiles(sandbox: Sandbox, { policy, base }: CheckPlan): RestoredFile[] {
  const inSandbox = { cwd: sandbox.root };
  const changed = [
    ...splitNulTerminated(
      runGit(['diff-index', '-z', '--name-only', '--no-renames', '--ignore-submodules', base.commit], inSandbox),
    ),
    ...splitNulTerminated(runGit(['ls-files', '-z', '--others', '--exclude-standard'], inSandbox)),
  ];
  const isProtected = compileGlobs(policy.protect);
  const askId = (...args: string[]): string | undefined => tryGit(args, inSandbox).stdout.trim() || undefined;
  const restored = [...new Set(changed)]
    .filter((file) => isProtected(file))
    .map((file) => ({
      path: file,
      baseId: askId('rev-parse', '--verify', '--quiet', `${base.commit}:${file}`),
      headId: askId('hash-object', '--', file),
    }))
    .filter(({ baseId, headId }) => baseId !== headId);

  for (const { path: file, baseId } of restored) {
    sandbox.write({ [file]: null });
    if (baseId)
      runGit(['-c', 'core.hooksPath=none', '--literal-pathspecs', 'checkout', base.commit, '--', file], inSandbox);
  }
  return restored;
}
