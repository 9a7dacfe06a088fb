// The form of answer that each agent obeys, by its own documents.
import type { AgentEvent } from './event.ts';

export interface Reply {
  /** For the agent, which goes back to work. */
  feedback?: string | undefined;
  /** For the user. */
  message?: string | undefined;
  /** The user has not had this message at the last stop. */
  isNews?: boolean | undefined;
}

/** What the agent's hook is to print, and to exit with. */
export interface HookAnswer {
  json?: object;
  stderr?: string | undefined;
  exitCode: number;
}

const SEND_BACK = 2;

/** The event goes before `--agent`, since one agent may run the hooks that were set up for another. */
export function answer(reply: Reply, named: string | undefined, event: AgentEvent | undefined): HookAnswer {
  const agent = event?.sender ?? named;
  if (agent === 'cursor') return answerCursor(reply);
  return agent === 'copilot' ? answerCopilot(reply, event) : answerOthers(reply);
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

/** Copilot's command line takes exit 2 for a warning. VS Code reads the same settings, and other fields of the answer. */
function answerCopilot({ feedback, message }: Reply, event: AgentEvent | undefined): HookAnswer {
  if (!feedback)
    return { ...(message && { json: { type: 'progress', message, systemMessage: message } }), exitCode: 0 };
  const block = { decision: 'block', reason: feedback };
  const mayBeVsCode = event?.name !== undefined && !event.sender;
  return {
    json: { ...block, ...(mayBeVsCode && { hookSpecificOutput: { hookEventName: 'Stop', ...block } }) },
    exitCode: 0,
  };
}
