import path from 'node:path';
import { POLICY_FILE, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, findCheckout, prepareFolder } from '@test-receipt/record';
import type { InstallWhen, Step } from '@test-receipt/sandbox';
import type { Policy } from '@test-receipt/verify';
import { chooseCommand } from '../check/choose-command.ts';
import { loadTrustedKeys, readCheckoutPolicy, readCommittedPolicy, readGivenPolicy } from '../load-policy.ts';
import { type Commit, listCommits, namesOneCommit, type Revision, type Selection } from './history.ts';

export interface AuditOptions extends Selection {
  /** By default ours. */
  cwd?: string;
  /** By default the policy's, or else the project's. */
  command?: string[] | undefined;
  /** The file of a policy to use in place of each parent's. */
  policy?: string | undefined;
  /** Globs of JUnit XML that the command writes. By default the policy's. */
  junit?: string[] | undefined;
  /** False to run every commit on the packages that the user has installed, whatever its lockfile says. */
  install?: boolean | undefined;
  /** After this many seconds an install, a build or a run is stopped. */
  timeout: number;
  /** The folder that gets the receipt of each commit. */
  saveReceipts?: string | undefined;
  /** Told what is about to take time. The text may hold the user's. */
  progress?: (doing: string) => void;
}

/** How both trees of a commit are run. */
export interface Recipe extends Step {
  junit: string[] | undefined;
  /** It names the build, and the paths that a receipt must and must not hold. */
  policy: Policy;
}

export interface Comparison {
  head: Commit;
  /** A root commit has none. */
  base: Revision | undefined;
  /** The one that judges. */
  policy: Policy;
  recipe: Recipe;
}

/** A commit of which it is known at once that it gets no verdict. */
export interface Obstacle {
  head: Commit;
  cause: string;
}

export interface AuditPlan extends Pick<AuditOptions, 'timeout' | 'saveReceipts' | 'progress'> {
  checkout: Checkout;
  installWhen: InstallWhen;
  /** One for each commit, oldest first. */
  steps: (Comparison | Obstacle)[];
}

/** Refuses an unknown range, a faulty policy of the user's or an unknown command at once. */
export function planAudit(options: AuditOptions): AuditPlan {
  const { cwd = '.', timeout, saveReceipts, progress } = options;
  const checkout = findCheckout(cwd);
  const given = readGivenPolicy(options.policy);
  loadTrustedKeys([], given);
  const commits = listCommits(checkout, options);
  if (namesOneCommit(options))
    progress?.(`${options.range} is one commit. To audit those before it too, add --max-count N`);

  // A commit from before the project had a policy is run as today's says, and judged by the defaults.
  const { command, build, junit } = given ?? readCheckoutPolicy(checkout);
  const usual = chooseCommand(checkout, cwd, { command }, options.command);
  const planRecipe = (policy: Policy = { command, build, junit }): Recipe => ({
    ...(policy.command ? chooseCommand(checkout, cwd, policy, options.command) : usual),
    junit: options.junit?.length ? options.junit : policy.junit,
    policy,
  });

  const planStep = (head: Commit): Comparison | Obstacle => {
    if (head.parent === 'cut-off') {
      return { head, cause: 'Its parent is not in this shallow clone. "git fetch --unshallow" gets it.' };
    }
    const base = head.parent === 'none' ? undefined : head.parent;
    try {
      const policy = given ?? (base && readCommittedPolicy(checkout, base.commit));
      loadTrustedKeys([], policy);
      return { head, base, policy: policy ?? {}, recipe: planRecipe(policy) };
    } catch (error) {
      if (!(error instanceof TestReceiptError)) throw error;
      return { head, cause: `Its parent's ${POLICY_FILE} is faulty; --policy names another.\n${error.message}` };
    }
  };

  if (saveReceipts === '') {
    throw new TestReceiptError('usage', 'The folder for the receipts has no name.', 'Give one: --save-receipts DIR.');
  }
  if (saveReceipts) prepareFolder(path.resolve(saveReceipts));
  const installWhen = options.install === false ? 'never' : 'different-or-missing';
  return { checkout, installWhen, steps: commits.map(planStep), timeout, saveReceipts, progress };
}
