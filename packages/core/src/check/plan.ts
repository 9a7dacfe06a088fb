import type { OutputTarget } from '@test-receipt/launch';
import type { ProbeOptions } from '@test-receipt/mutation';
import { type Checkout, findCheckout } from '@test-receipt/record';
import type { InstallWhen, Step } from '@test-receipt/sandbox';
import type { AcceptedFinding, Policy } from '@test-receipt/verify';
import { type Base, findBase } from '../base/find-commit.ts';
import { readAccepted, readCommittedPolicy, readGivenPolicy, loadTrustedKeys } from '../load-policy.ts';
import { chooseCommand } from './choose-command.ts';

export interface CheckOptions {
  /** By default ours. */
  cwd?: string;
  /** By default the default branch. */
  base?: string | undefined;
  /** Takes `base` itself, and not the commit at which HEAD left it. */
  exactBase?: boolean;
  /** Where head ran elsewhere, this checkout may have no dependencies, and base needs an install. */
  installWhen?: InstallWhen;
  /** By default the policy's, or else the project's. */
  command?: string[] | undefined;
  /** The file of a policy to use in place of base's. */
  policy?: string | undefined;
  /** Globs of JUnit XML that the command writes. By default the policy's. */
  junit?: string[] | undefined;
  /** Runs head in a sandbox too. */
  clean?: boolean | undefined;
  /** The command picks its own subset of the tests, and base runs what head ran. */
  partial?: boolean | undefined;
  /** False leaves out the run of base's tests on head's source. */
  replay?: boolean | undefined;
  /** Also runs the tests on mutants of the change. */
  probe?: ProbeOptions | undefined;
  /** Leaves accepted findings as they are. */
  ignoreAccepted?: boolean;
  /** Where the output of head's command goes. By default nowhere. */
  output?: OutputTarget;
  /** Told what is about to take time. The text may hold the user's. */
  progress?: (doing: string) => void;
}

/** All that a check settles before it runs anything. It also serves as the options of a sandbox of head. */
export interface CheckPlan extends Pick<
  CheckOptions,
  'junit' | 'partial' | 'replay' | 'clean' | 'probe' | 'installWhen' | 'output' | 'progress'
> {
  checkout: Checkout;
  base: Base;
  policy: Policy;
  accepted: AcceptedFinding[];
  argv: string[];
  /** The repo-relative path that the command runs in. */
  directory: string;
  /** What base runs in place of the command, under `partial`. */
  steps?: Step[] | undefined;
}

/** Refuses a missing base, a faulty policy or an unknown command at once. */
export function planCheck(options: CheckOptions): CheckPlan {
  const { cwd = '.', partial, replay, clean, probe, installWhen, output, progress } = options;
  const checkout = findCheckout(cwd);
  const given = readGivenPolicy(options.policy);
  const base = findBase(checkout, options.base, options.exactBase);
  const policy = given ?? readCommittedPolicy(checkout, base.commit) ?? {};
  // No key is needed here, but a policy that `diff` would refuse is refused.
  loadTrustedKeys([], policy);
  const accepted = options.ignoreAccepted ? [] : readAccepted(checkout);
  const command = chooseCommand(checkout, cwd, policy, options.command);
  const junit = options.junit?.length ? options.junit : policy.junit;
  const ways = { partial, replay, clean, probe, installWhen, output, progress };
  return { checkout, base, policy, accepted, ...command, junit, ...ways };
}
