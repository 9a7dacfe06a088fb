import { findCheckout } from '@test-receipt/record';
import { printableJson, printableLines } from '../terminal.ts';
import { readEvent } from './event.ts';
import { loadSession, saveSession, sessionFile } from './session.ts';
import { onStart } from './start.ts';
import { couldNotJudge, onStop } from './stop.ts';

export interface HookFlags {
  agent?: string;
  probe?: boolean;
}

interface Reply {
  /** For the agent, which goes back to work. */
  feedback?: string | undefined;
  /** For the user. */
  message?: string | undefined;
  /** The user has not had this message at the last stop. */
  isNews?: boolean;
}

const SEND_BACK = 2;

/** Whatever goes wrong lets the agent go and tells the user, since an error here would be taken for feedback. */
export async function hook(command: string[], { agent, probe = false }: HookFlags): Promise<void> {
  const reply = await replyTo(command, probe).catch((error): Reply => ({ message: couldNotJudge(error) }));
  const message = reply.message && printableLines(reply.message);
  (agent === 'cursor' ? answerCursor : answer)({ ...reply, message });
}

async function replyTo(command: string[], probe: boolean): Promise<Reply> {
  const event = await readEvent();
  if (event.kind === 'ignored') return {};
  process.chdir(event.cwd);
  const checkout = findCheckout();
  const file = sessionFile(checkout, event.session);
  if (event.kind === 'start') {
    onStart(checkout, event, file);
    return {};
  }

  const before = loadSession(file);
  const { session, feedback, message } = await onStop({ checkout, command, probe, isWaiting: event.isWaiting }, before);
  // Saved first: only a round that was counted may send the agent back.
  saveSession(file, session);
  const [was, is] = [before.last, session.last];
  const isNews = is?.outcome === 'not judged' ? was?.outcome !== is.outcome : was?.message !== is?.message;
  return { feedback, message: message ?? is?.message, isNews };
}

/** Claude Code, Codex and Gemini CLI. */
function answer({ feedback, message }: Reply): void {
  if (feedback) {
    process.stderr.write(`${feedback}\n`);
    process.exitCode = SEND_BACK;
  } else if (message) console.log(printableJson({ systemMessage: message }, 0));
}

/** Cursor's hook has no way to speak to the user, so the agent is asked to pass a message on, once. */
function answerCursor({ feedback, message, isNews }: Reply): void {
  if (message) process.stderr.write(`${message}\n`);
  const relay = message && isNews ? `Change nothing. Tell the user this:\n\n${message}` : undefined;
  console.log(printableJson({ followup_message: feedback ?? relay }, 0));
}
