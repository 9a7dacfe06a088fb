import { expect, test } from 'vitest';
import { parseEvent } from '../../packages/integrations/src/agents/event.ts';

test.for<[string, object, string, string | undefined]>([
  ['no fields', {}, 'stop', undefined],
  ["Claude Code's stop", { hook_event_name: 'Stop', session_id: 's' }, 'stop', undefined],
  ["Gemini's stop", { hook_event_name: 'AfterAgent', timestamp: 'now', prompt: 'Go' }, 'stop', undefined],
  ["Cursor's stop", { hook_event_name: 'stop', cursor_version: '2.0' }, 'stop', 'cursor'],
  ["Copilot's start", { sessionId: 's', source: 'startup' }, 'start', 'copilot'],
  ["Copilot's stop", { sessionId: 's', stopReason: 'end_turn' }, 'stop', 'copilot'],
  ["Copilot's end of a session", { sessionId: 's', reason: 'complete' }, 'ignored', 'copilot'],
  ["Copilot's other form", { hook_event_name: 'Stop', timestamp: 'now', stop_reason: 'end_turn' }, 'stop', 'copilot'],
  ["VS Code's start", { hookEventName: 'SessionStart', sessionId: 's' }, 'start', undefined],
])('the kind and sender of an event: %s', ([, fields, kind, sender]) => {
  expect(parseEvent(JSON.stringify(fields))).toMatchObject({ kind, sender });
});
