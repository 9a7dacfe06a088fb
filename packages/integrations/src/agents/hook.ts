import { findCheckout } from '@test-receipt/record';
import { readEvent } from './event.ts';
import { loadSession, saveSession, locateSession } from './session.ts';
import { onStart } from './start.ts';
import { explainFailure, type HookOptions, onStop } from './stop.ts';

interface Reply {
  /** For the agent, which goes back to work. */
  feedback?: string | undefined;
  /** For the user. */
  message?: string | undefined;
  /** The user has not had this message at the last stop. */
  isNews?: boolean;
}

/** What the agent's hook is to print, and to exit with. */
export interface HookAnswer {
  json?: object;
  stderr?: string | undefined;
  exitCode: number;
}

const SEND_BACK = 2;

/**
 * Reads an agent's event from standard input, and answers it. Whatever goes wrong lets the agent go and tells the user,
 * since an error would be taken for feedback.
 */
export async function runHook(agent: string | undefined, options: HookOptions): Promise<HookAnswer> {
  const reply = await handleEvent(options).catch((error): Reply => ({ message: explainFailure(error) }));
  const message = reply.message && options.wording.makePrintable(reply.message);
  return (agent === 'cursor' ? answerCursor : answerOthers)({ ...reply, message });
}

async function handleEvent(options: HookOptions): Promise<Reply> {
  const event = await readEvent();
  if (event.kind === 'ignored') return {};
  process.chdir(event.cwd);
  const checkout = findCheckout();
  const file = locateSession(checkout, event.session);
  if (event.kind === 'start') {
    onStart(checkout, event, file);
    return {};
  }

  const before = loadSession(file);
  const { session, feedback, message } = await onStop({ ...options, checkout, isWaiting: event.isWaiting }, before);
  // Saved first: only a round that was counted may send the agent back.
  saveSession(file, session);
  const [was, is] = [before.last, session.last];
  const isNews = is?.outcome === 'not judged' ? was?.outcome !== is.outcome : was?.message !== is?.message;
  return { feedback, message: message ?? is?.message, isNews };
}

/** Claude Code, Codex and Gemini CLI. */
function answerOthers({ feedback, message }: Reply): HookAnswer {
  if (feedback) return { stderr: feedback, exitCode: SEND_BACK };
  return { ...(message && { json: { systemMessage: message } }), exitCode: 0 };
}

/** Cursor's hook has no way to speak to the user, so the agent is asked to pass a message on, once. */
function answerCursor({ feedback, message, isNews }: Reply): HookAnswer {
  const relay = message && isNews ? `Change nothing. Tell the user this:\n\n${message}` : undefined;
  return { json: { followup_message: feedback ?? relay }, stderr: message, exitCode: 0 };
}
