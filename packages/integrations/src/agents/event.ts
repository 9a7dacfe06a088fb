import { buffer } from 'node:stream/consumers';
import { decodeText, TestReceiptError } from '@test-receipt/receipt';
import * as v from 'valibot';

/** What the hook needs of an event, whichever agent sent it. */
export interface AgentEvent {
  /** `ignored` is any other event, a turn that the user or an error ended, and one in which the agent only planned. */
  kind: 'start' | 'stop' | 'ignored';
  /** Its name as the agent spelled it. Copilot's own form has none. */
  name: string | undefined;
  /** Given where the event shows it. These two also run the hooks in Claude Code's settings. */
  sender: 'cursor' | 'copilot' | undefined;
  session: string;
  /** Where the agent works: one folder, or each root of a Cursor workspace. */
  folders: string[];
  /** A start that takes up an earlier conversation. */
  isContinued: boolean;
  /** A start that copies an earlier conversation, under a new id. */
  isFork: boolean;
  /** A stop that is only a pause, until a background task wakes the agent. */
  isWaiting: boolean;
}

const optionalText = v.nullish(v.string());
const eventSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    hook_event_name: optionalText,
    session_id: optionalText,
    cwd: optionalText,
    background_tasks: v.fallback(v.optional(v.array(v.object({ status: optionalText })), []), []),
    // Cursor's
    conversation_id: optionalText,
    workspace_roots: v.nullish(v.array(v.string())),
    status: optionalText,
    // Copilot's
    hookEventName: optionalText,
    sessionId: optionalText,
  }),
);
type Fields = v.InferOutput<typeof eventSchema>;

const ENDED_TASK = /^(completed|failed|killed|stopped)$/;
/** Each of these marks one of Copilot's events that is neither a start nor a stop. */
const OF_OTHER_EVENTS = ['reason', 'prompt', 'toolName', 'error', 'trigger'];

export async function readEvent(): Promise<AgentEvent> {
  return parseEvent(process.stdin.isTTY ? '' : decodeText(await buffer(process.stdin)));
}

export function parseEvent(text: string): AgentEvent {
  const parsed = v.safeParse(eventSchema, text.trim() || '{}');
  if (!parsed.success) {
    throw new TestReceiptError('usage', "Standard input is not an agent's event in JSON.", 'See docs/agents.md.');
  }
  const fields = parsed.output;
  const name = fields.hook_event_name ?? fields.hookEventName ?? undefined;
  return {
    kind: classify(name ?? inferName(fields), fields),
    name,
    sender: identifySender(name, fields),
    session: fields.conversation_id ?? fields.session_id ?? fields.sessionId ?? '',
    folders: listFolders(fields),
    isContinued: ['resume', 'compact', 'fork'].includes(fields.source as string),
    isFork: fields.source === 'fork',
    isWaiting: fields.background_tasks.some((task) => !ENDED_TASK.test(task.status ?? '')),
  };
}

function inferName(fields: Fields): string {
  if ('source' in fields) return 'sessionStart';
  return OF_OTHER_EVENTS.some((field) => field in fields) ? 'other' : 'stop';
}

function classify(name: string, { status, permission_mode }: Fields): AgentEvent['kind'] {
  if (name.toLowerCase() === 'sessionstart') return 'start';
  const isStop = /^((subagent|agent)?stop|afteragent)$/i.test(name) && (status ?? 'completed') === 'completed';
  return isStop && permission_mode !== 'plan' ? 'stop' : 'ignored';
}

function identifySender(name: string | undefined, fields: Fields): AgentEvent['sender'] {
  if (fields.cursor_version || (fields.conversation_id && fields.workspace_roots)) return 'cursor';
  const isOwnForm = name === undefined && (fields.sessionId || fields.stopReason);
  // To a hook in Claude Code's settings Copilot sends Claude Code's fields, and these two.
  return isOwnForm || (fields.timestamp && fields.stop_reason) ? 'copilot' : undefined;
}

function listFolders({ cwd, workspace_roots }: Fields): string[] {
  // On Windows, Cursor writes a root as /c:/project.
  const roots = (workspace_roots ?? []).map((root) => root.replace(/^\/(?=[a-z]:)/i, ''));
  return roots.length > 1 ? roots : [cwd ?? roots[0] ?? '.'];
}
