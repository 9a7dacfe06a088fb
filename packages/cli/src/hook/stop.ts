import path from 'node:path';
import { messageOf, sha256, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, hasSameSource, listFiles } from '@test-receipt/record';
import type { Verdict } from '@test-receipt/verify';
import { feedbackOf, noticeOf } from './feedback.ts';
import type { Session } from './session.ts';
import { chooseBase, findTreeAtStart, type SessionBase } from './start.ts';

/** An agent that keeps editing and keeps failing is let go after this many rounds. */
const MOST_ROUNDS = 4;

const WAITING = 'test-receipt has not judged this work yet. It will at the first stop with no background task running.';

export interface Job {
  checkout: Checkout;
  command: string[];
  probe: boolean;
  /** The agent has only paused, and its background tasks may still be writing. */
  isWaiting: boolean;
}

/** With `feedback`, the agent goes back. Otherwise it is let go, and the user gets `last.message` if there is one. */
export interface Stop {
  session: Session;
  feedback?: string;
  /** For the user, in place of `last.message`, from a stop that leaves the session as it is. */
  message?: string;
}

export async function onStop(job: Job, session: Session): Promise<Stop> {
  const { start, last, rounds } = session;
  const { checkout, command, probe } = job;
  const stateOf = (tree: string | undefined): string => sha256(JSON.stringify([tree, start, command, probe]));
  const tested = listFiles(checkout);
  const tree = tested.gitTree;
  const isUnchanged = last?.state === stateOf(tree);
  if (isUnchanged && last.outcome === 'let go') return { session };
  // An agent that has changed nothing is not sent to mend what was broken before it came.
  if (start && tree && tree === findTreeAtStart(checkout, start)) return { session: { start, rounds: 0 } };
  // A task such as a server never ends, so the user must not take the silence for a pass.
  if (job.isWaiting) return { session, message: WAITING };

  // Also on an unchanged tree: the agent may have mended what git ignores, such as a missing package.
  const base = chooseBase(checkout, start);
  let verdict: Verdict;
  try {
    verdict = await verdictOn(job, start, base);
  } catch (error) {
    return { session: { start, rounds: 0, last: { state: '', outcome: 'not judged', message: couldNotJudge(error) } } };
  }
  // Listed anew, since a run may leave files.
  const left = listFiles(checkout);
  if (verdict.verdict === 'hold' && !isUnchanged && rounds < MOST_ROUNDS) {
    const state = stateOf(left.gitTree);
    const next: Session = { start, rounds: rounds + 1, last: { state, outcome: 'sent back' } };
    return { session: next, feedback: feedbackOf(verdict, checkout.root) };
  }
  // No test runs again on this state. So source that was edited meanwhile, during base's run too, is no part of it.
  const state = stateOf(hasSameSource(checkout, tested, left) ? left.gitTree : tree);
  const message =
    [verdict.verdict !== 'clear' && noticeOf(verdict), base.notice].filter(Boolean).join('\n') || undefined;
  return { session: { start, rounds: 0, last: { state, outcome: 'let go', message } } };
}

async function verdictOn(
  { checkout, command, probe }: Job,
  start: Session['start'],
  { base, exactBase }: SessionBase,
): Promise<Verdict> {
  const { check, planCheck } = await import('@test-receipt/probe');
  // An agent's working directory follows its shell, and a subfolder may have fewer tests.
  const cwd = start ? path.join(checkout.root, start.directory) : '.';
  const plan = planCheck({ base, exactBase, cwd, command, ignoreAccepted: true, probe: probe ? {} : undefined });
  return (await check(plan)).verdict;
}

export function couldNotJudge(error: unknown): string {
  const nextStep = error instanceof TestReceiptError ? `\n${error.nextStep}` : '';
  return `test-receipt could not judge this work. ${messageOf(error)}${nextStep}`;
}
