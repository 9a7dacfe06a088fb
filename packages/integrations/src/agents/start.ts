// The start event, and the base that it gives to the stops that follow.
import { type Checkout, commitWorkingTree, listFiles, toRepoPath, tryGit } from '@test-receipt/record';
import type { AgentEvent } from './event.ts';
import { findLatestStart, loadSession, saveSession, type Start } from './session.ts';

export interface SessionBase {
  base: string | undefined;
  exactBase: boolean;
  /** For the user, if the base is not the one that was stored. */
  notice?: string;
}

const PRUNED =
  'test-receipt compared with the commit at which this session began. Git has pruned its copy of the edits that were uncommitted then, so they count as part of this work.';

export function onStart(checkout: Checkout, event: AgentEvent, sessionFile: string): void {
  const commit = checkout.git?.commit;
  // The event comes again when a session is resumed or compacted, and must not move base then.
  if (!commit || (loadSession(sessionFile).start && (event.session || event.isContinued))) return;
  // The event of a fork does not name the session that it comes from.
  const inherited = event.isFork ? findLatestStart(sessionFile) : undefined;
  if (inherited) return saveSession(sessionFile, { start: inherited, rounds: 0 });
  const start: Start = { commit, branch: readBranch(checkout), directory: toRepoPath(checkout.root, process.cwd()) };
  // Saved at once: a large working tree may take longer than the agent waits for its hook.
  saveSession(sessionFile, { start, rounds: 0 });
  // In a conversation that has gone on for a while, the uncommitted edits may be the agent's own.
  if (event.isContinued) return;
  const found = { tree: listFiles(checkout).gitTree ?? '', commit: commitWorkingTree(checkout, commit) };
  saveSession(sessionFile, { start: { ...start, found }, rounds: 0 });
}

export function findTreeAtStart({ root }: Checkout, { commit, found }: Start): string {
  return found?.tree ?? tryGit(['rev-parse', `${commit}^{tree}`], { cwd: root }).stdout.trim();
}

/** An amended commit is still compared with the start. A branch that lacks the start is compared with where the two part. */
export function chooseBase(checkout: Checkout, start: Start | undefined): SessionBase {
  if (!start) return { base: undefined, exactBase: false };
  const succeeds = (...args: string[]): boolean => tryGit(args, { cwd: checkout.root }).ok;
  const { commit, branch, found } = start;
  const exactBase = branch === readBranch(checkout) || succeeds('merge-base', '--is-ancestor', commit, 'HEAD');
  if (!exactBase || !found) return { base: commit, exactBase };

  const isWhole = succeeds('rev-list', '--quiet', '--objects', found.commit, '--not', commit, '--');
  return isWhole ? { base: found.commit, exactBase } : { base: commit, exactBase, notice: PRUNED };
}

function readBranch({ root }: Checkout): string {
  return tryGit(['symbolic-ref', '--quiet', 'HEAD'], { cwd: root }).stdout.trim();
}
