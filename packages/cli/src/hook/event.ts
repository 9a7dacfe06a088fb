import { buffer } from 'node:stream/consumers';
import { decodeText, TestReceiptError } from '@test-receipt/receipt';
import * as v from 'valibot';

/** What the hook needs of an event, whichever agent sent it. */
export interface AgentEvent {
  /** `ignored` is any other event, and a turn that the user or an error ended. */
  kind: 'start' | 'stop' | 'ignored';
  session: string;
  cwd: string;
}

const optionalText = v.nullish(v.string());
const eventSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    hook_event_name: optionalText,
    session_id: optionalText,
    cwd: optionalText,
    // The rest are Cursor's.
    conversation_id: optionalText,
    workspace_roots: v.nullish(v.array(v.string())),
    status: optionalText,
  }),
);

export async function readEvent(): Promise<AgentEvent> {
  const text = process.stdin.isTTY ? '' : decodeText(await buffer(process.stdin));
  const parsed = v.safeParse(eventSchema, text.trim() || '{}');
  if (!parsed.success) {
    throw new TestReceiptError('usage', "Standard input is not an agent's event in JSON.", 'See docs/agents.md.');
  }
  const { hook_event_name: name, session_id, conversation_id, cwd, workspace_roots, status } = parsed.output;
  const isStop = /^((subagent)?stop|afteragent)$/i.test(name ?? 'stop') && (status ?? 'completed') === 'completed';
  return {
    kind: name?.toLowerCase() === 'sessionstart' ? 'start' : isStop ? 'stop' : 'ignored',
    session: conversation_id ?? session_id ?? '',
    // On Windows, Cursor writes a root as /c:/project.
    cwd: cwd ?? workspace_roots?.[0]?.replace(/^\/(?=[a-z]:)/i, '') ?? '.',
  };
}
