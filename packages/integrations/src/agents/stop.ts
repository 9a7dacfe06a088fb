import path from 'node:path';
import { check, planCheck } from '@test-receipt/core';
import { getErrorMessage, sha256, TestReceiptError } from '@test-receipt/receipt';
import { type Checkout, hasSameSource, listFiles } from '@test-receipt/record';
import type { Verdict } from '@test-receipt/verify';
import type { Session } from './session.ts';
import { chooseBase, findTreeAtStart, type SessionBase } from './start.ts';

/** An agent that keeps editing and keeps failing is let go after this many rounds. */
const MAX_ROUNDS = 4;

const WAITING = 'test-receipt has not judged this work yet. It will at the first stop with no background task running.';

export interface HookOptions {
  command: string[];
  replay: boolean;
  probe: boolean;
  partial?: boolean | undefined;
  /** The repo-relative folder of the project. By default the one in which the session began. */
  directory?: string | undefined;
  wording: {
    /** What a held agent needs in order to repair its work. */
    renderFeedback: (verdict: Verdict, root: string) => string;
    /** For the user, when the agent is let go with a verdict that is not clear. */
    renderNotice: (verdict: Verdict) => string;
    /** Users' text as lines that a terminal shows and does not obey. */
    makePrintable: (text: string) => string;
  };
}

export interface Job extends HookOptions {
  checkout: Checkout;
  /** Tells apart the hooks of an agent that reads several files of settings, and so may ask twice about one stop. */
  entry: string | undefined;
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
  const { checkout, command, probe, entry, wording } = job;
  const digestState = (tree: string | undefined): string =>
    sha256(JSON.stringify([tree, start, command, probe, job.directory]));
  const tested = listFiles(checkout);
  const tree = tested.gitTree;
  const isUnchanged = last?.state === digestState(tree);
  if (isUnchanged && last.outcome === 'let go') return { session };
  if (isUnchanged && entry && last.sent && !last.sent.entries.includes(entry)) {
    const sent = { ...last.sent, entries: [...last.sent.entries, entry] };
    return { session: { ...session, last: { ...last, sent } }, feedback: sent.feedback };
  }
  // An agent that has changed nothing is not sent to mend what was broken before it came.
  if (start && tree && tree === findTreeAtStart(checkout, start)) return { session: { start, rounds: 0 } };
  // A task such as a server never ends, so the user must not take the silence for a pass.
  if (job.isWaiting) return { session, message: WAITING };

  // Also on an unchanged tree: the agent may have mended what git ignores, such as a missing package.
  const base = chooseBase(checkout, start);
  let verdict: Verdict;
  try {
    verdict = await checkWork(job, start, base);
  } catch (error) {
    return {
      session: { start, rounds: 0, last: { state: '', outcome: 'not judged', message: explainFailure(error) } },
    };
  }
  // Listed anew, since a run may leave files.
  const left = listFiles(checkout);
  const isAgentsFault = verdict.findings.some(({ level, alsoInBase }) => level === 'hold' && !alsoInBase);
  if (isAgentsFault && !isUnchanged && rounds < MAX_ROUNDS) {
    const state = digestState(left.gitTree);
    const feedback = wording.renderFeedback(verdict, checkout.root);
    const sent = entry ? { feedback, entries: [entry] } : undefined;
    return { session: { start, rounds: rounds + 1, last: { state, outcome: 'sent back', sent } }, feedback };
  }
  // No test runs again on this state. So source that was edited meanwhile, during base's run too, is no part of it.
  const state = digestState(hasSameSource(checkout, tested, left) ? left.gitTree : tree);
  const message =
    [verdict.verdict !== 'clear' && wording.renderNotice(verdict), base.notice].filter(Boolean).join('\n') || undefined;
  return { session: { start, rounds: 0, last: { state, outcome: 'let go', message } } };
}

async function checkWork(
  { checkout, command, replay, probe, partial, directory }: Job,
  start: Session['start'],
  { base, exactBase }: SessionBase,
): Promise<Verdict> {
  // An agent's working directory follows its shell, and a subfolder may have fewer tests.
  const folder = directory ?? start?.directory;
  const cwd = folder === undefined ? '.' : path.join(checkout.root, folder);
  const plan = planCheck({
    base,
    exactBase,
    cwd,
    command,
    partial,
    replay,
    ignoreAccepted: true,
    probe: probe ? {} : undefined,
  });
  return (await check(plan)).verdict;
}

export function explainFailure(error: unknown): string {
  const nextStep = error instanceof TestReceiptError ? `\n${error.nextStep}` : '';
  return `test-receipt could not judge this work. ${getErrorMessage(error)}${nextStep}`;
}
