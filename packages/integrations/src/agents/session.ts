import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sha256 } from '@test-receipt/receipt';
import { type Checkout, removeFile, writeAtomically } from '@test-receipt/record';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** How the checkout stood at the start event. */
export interface Start {
  commit: string;
  /** Empty on a detached HEAD. */
  branch: string;
  directory: string;
  /** Git's id of the working tree, and a commit that holds it. Absent where `commit` has to stand for the working tree. */
  found?: { tree: string; commit: string };
}

/** What the hook remembers of one conversation in one checkout. */
export interface Session {
  start?: Start;
  /** The last stop. `state` is a digest of all that its verdict depended on. */
  last?: {
    state: string;
    outcome: 'let go' | 'sent back' | 'not judged';
    message?: string;
    /** What the agent was sent back with, and the entries of its settings that have given it. */
    sent?: { feedback: string; entries: string[] };
  };
  /** How many stops in a row the agent was sent back from. */
  rounds: number;
}

/** Beside git's index, where it is in no tree, and each worktree has its own. */
export function locateSession({ root, git }: Checkout, id: string): string {
  const folder = git ? path.dirname(git.index) : os.tmpdir();
  return path.join(folder, 'test-receipt-sessions', `${sha256(`${root}\0${id}`).slice(0, 16)}.json`);
}

export function loadSession(file: string): Session {
  try {
    return { rounds: 0, ...(JSON.parse(fs.readFileSync(file, 'utf8')) as Partial<Session>) };
  } catch {
    return { rounds: 0 };
  }
}

/** The start of the session in this checkout that was active last. */
export function findLatestStart(sessionFile: string): Start | undefined {
  const folder = path.dirname(sessionFile);
  const files = fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];
  const [latest] = files.sort((a, b) => readWriteTime(b) - readWriteTime(a));
  return latest === undefined ? undefined : loadSession(latest).start;
}

export function saveSession(file: string, session: Session): void {
  const folder = path.dirname(file);
  fs.mkdirSync(folder, { recursive: true });
  writeAtomically(file, JSON.stringify(session));
  for (const other of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
    if (readWriteTime(other) < Date.now() - KEPT_MS) removeFile(other);
  }
}

function readWriteTime(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
