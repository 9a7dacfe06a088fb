import path from 'node:path';
import { launch, type Launched } from '@test-receipt/launch';
import { type IntactReceipt, TestReceiptError } from '@test-receipt/receipt';
import { entriesOf, git, matcherOf, settingsOf, tryGit } from '@test-receipt/record';
import { commandLine, type Observation } from '@test-receipt/verify';
import { uninterrupted } from '../scratch/lifetime.ts';
import { type Scratch, withScratch } from '../scratch/scratch.ts';
import type { CheckPlan } from './plan.ts';

/** What one side of a check brings to the verdict. */
export interface Recorded {
  receipts: IntactReceipt[];
  observations: Observation[];
}

/** Runs the command on the working tree. Its receipt goes where that of `run` would. */
export async function runHead(plan: CheckPlan): Promise<Recorded> {
  const { argv, checkout, directory, junit, policy, output = 'none', progress } = plan;
  const settings = settingsOf(checkout.root);
  if (!plan.clean) {
    progress?.(`Running ${commandLine(argv)}`);
    const cwd = path.join(checkout.root, directory);
    return recordedOf(await uninterrupted(() => launch({ argv, cwd, checkout, settings, junit, policy, output })));
  }
  progress?.(`Running ${commandLine(argv)} in a clean copy of the working tree`);
  return withScratch(plan, async (scratch) => {
    const observations = restoreProtected(scratch, plan);
    return { ...recordedOf(await scratch.run(argv, { settings, junit, output })), observations };
  });
}

/** Runs the command in a scratch checkout of the working tree, where its receipt stays. */
export async function runHeadIn(scratch: Scratch, { argv, junit, progress }: CheckPlan): Promise<Recorded> {
  progress?.(`Running ${commandLine(argv)} in a copy of the working tree`);
  return recordedOf(await scratch.run(argv, { junit }));
}

/** A run that has ended, as a side. Throws if its command could not be started. */
export function recordedOf({ file, receipt, notStarted }: Launched): Recorded {
  if (notStarted) throw new TestReceiptError('usage', notStarted, 'The test command goes after --.');
  return { receipts: [{ file: path.relative('.', file), receipt, signer: 'unchecked' }], observations: [] };
}

/** The receipt will show base's version of these files, so their change is reported from here. */
function restoreProtected(scratch: Scratch, { policy, base }: CheckPlan): Observation[] {
  const own = { cwd: scratch.root };
  const changed = [
    ...entriesOf(git(['diff-index', '-z', '--name-only', '--no-renames', '--ignore-submodules', base.commit], own)),
    ...entriesOf(git(['ls-files', '-z', '--others', '--exclude-standard'], own)),
  ];
  const isProtected = matcherOf(policy.protect);
  return [...new Set(changed)]
    .filter((file) => isProtected(file))
    .flatMap((file) => {
      const [before, after] = [
        tryGit(['rev-parse', '--verify', '--quiet', `${base.commit}:${file}`], own).stdout.trim(),
        tryGit(['hash-object', '--', file], own).stdout.trim(),
      ];
      if (before === after) return [];
      scratch.write({ [file]: null });
      if (before) git(['-c', 'core.hooksPath=none', '--literal-pathspecs', 'checkout', base.commit, '--', file], own);
      // With the digest, so that a further change is a new finding.
      const fate = after ? `${before ? 'changed' : 'is new'} (${after.slice(0, 7)})` : 'is gone';
      const message = `A protected file ${fate}. The tests ran without that change`;
      return { rule: 'basis-changed', level: 'hold', file, message };
    });
}
