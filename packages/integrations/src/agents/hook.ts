import path from 'node:path';
import { findCheckout, findDotGit } from '@test-receipt/record';
import { answer, type HookAnswer, type Reply } from './answers.ts';
import { type AgentEvent, readEvent } from './event.ts';
import { loadSession, saveSession, locateSession } from './session.ts';
import { onStart } from './start.ts';
import { explainFailure, type HookOptions, onStop } from './stop.ts';

/**
 * Reads an agent's event from standard input, and answers it. Whatever goes wrong lets the agent go and tells the user,
 * since an error would be taken for feedback.
 */
export async function runHook(agent: string | undefined, options: HookOptions): Promise<HookAnswer> {
  let event: AgentEvent | undefined;
  let reply: Reply;
  try {
    event = await readEvent();
    reply = event.kind === 'ignored' ? {} : await handleEvent(event, agent, options);
  } catch (error) {
    reply = { message: explainFailure(error) };
  }
  return answer({ ...reply, message: reply.message && options.wording.makePrintable(reply.message) }, agent, event);
}

/** Each root of a workspace is a project with a session of its own. One that is in no checkout has no base. */
async function handleEvent(event: AgentEvent, agent: string | undefined, options: HookOptions): Promise<Reply> {
  const folders = event.folders.map((folder) => path.resolve(folder));
  if (folders.length === 1) return handleFolder(folders[0]!, event, agent, options);

  const replies: Reply[] = [];
  for (const folder of folders.filter(findDotGit)) {
    const own = { ...event, session: `${event.session}\0${folder}` };
    const reply = await handleFolder(folder, own, agent, options).catch((error): Reply => ({
      message: explainFailure(error),
    }));
    const label = (text: string | undefined): string | undefined =>
      text && `In ${options.wording.makePrintable(folder)}: ${text}`;
    replies.push({ ...reply, feedback: label(reply.feedback), message: label(reply.message) });
  }
  const join = (key: 'feedback' | 'message'): string | undefined =>
    replies.flatMap((reply) => reply[key] ?? []).join('\n\n') || undefined;
  return { feedback: join('feedback'), message: join('message'), isNews: replies.some(({ isNews }) => isNews) };
}

async function handleFolder(
  folder: string,
  event: AgentEvent,
  agent: string | undefined,
  options: HookOptions,
): Promise<Reply> {
  process.chdir(folder);
  const checkout = findCheckout();
  const file = locateSession(checkout, event.session);
  if (event.kind === 'start') {
    onStart(checkout, event, file);
    return {};
  }

  const before = loadSession(file);
  const entry = event.sender && `${agent} ${event.name}`;
  const job = { ...options, checkout, entry, isWaiting: event.isWaiting };
  const { session, feedback, message } = await onStop(job, before);
  // Saved first: only a round that was counted may send the agent back.
  saveSession(file, session);
  const [was, is] = [before.last, session.last];
  const isNews = is?.outcome === 'not judged' ? was?.outcome !== is.outcome : was?.message !== is?.message;
  return { feedback, message: message ?? is?.message, isNews };
}
