import { buffer } from 'node:stream/consumers';
import { decodeText, TestReceiptError } from '@test-receipt/receipt';
import * as v from 'valibot';

/** What the hook needs of an event, whichever agent sent it. */
export interface AgentEvent {
  /** `ignored` is any other event, a turn that the user or an error ended, and one in which the agent only planned. */
  kind: 'start' | 'stop' | 'ignored';
  session: string;
  cwd: string;
  /** A start that takes up an earlier conversation. */
  isContinued: boolean;
  /** A stop that is only a pause, until a background task wakes the agent. */
  isWaiting: boolean;
}

const optionalText = v.nullish(v.string());
const eventSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    hook_event_name: optionalText,
    session_id: optionalText,
    cwd: optionalText,
    source: v.optional(v.unknown()),
    permission_mode: v.optional(v.unknown()),
    background_tasks: v.fallback(v.optional(v.array(v.object({ status: optionalText })), []), []),
    // The rest are Cursor's.
    conversation_id: optionalText,
    workspace_roots: v.nullish(v.array(v.string())),
    status: optionalText,
  }),
);

const ENDED_TASK = /^(completed|failed|killed|stopped)$/;

export async function readEvent(): Promise<AgentEvent> {
  const text = process.stdin.isTTY ? '' : decodeText(await buffer(process.stdin));
  const parsed = v.safeParse(eventSchema, text.trim() || '{}');
  if (!parsed.success) {
    throw new TestReceiptError('usage', "Standard input is not an agent's event in JSON.", 'See docs/agents.md.');
  }
  const { hook_event_name: name, session_id, conversation_id, cwd, workspace_roots, status } = parsed.output;
  const { source, permission_mode, background_tasks } = parsed.output;
  const isStop = /^((subagent)?stop|afteragent)$/i.test(name ?? 'stop') && (status ?? 'completed') === 'completed';
  return {
    kind: name?.toLowerCase() === 'sessionstart' ? 'start' : isStop && permission_mode !== 'plan' ? 'stop' : 'ignored',
    session: conversation_id ?? session_id ?? '',
    // On Windows, Cursor writes a root as /c:/project.
    cwd: cwd ?? workspace_roots?.[0]?.replace(/^\/(?=[a-z]:)/i, '') ?? '.',
    isContinued: source === 'resume' || source === 'compact' || source === 'fork',
    isWaiting: background_tasks.some((task) => !ENDED_TASK.test(task.status ?? '')),
  };
}
