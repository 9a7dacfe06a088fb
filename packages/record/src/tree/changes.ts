// How the tree at the end of a command differs from the tree that its receipt names.
import path from 'node:path';
import {
  type BasisKind,
  classifyBasisFile,
  isCode,
  isReport,
  isSource,
  readPolicyPaths,
  type TreeChange,
} from '@test-receipt/receipt';
import type { Checkout } from '../git/checkout.ts';
import { splitNulTerminated, tryGit } from '../git/commands.ts';
import { listFiles, type Listing } from './listing.ts';
import { tryLstat } from './lstat.ts';
import { omitIgnored } from './tree.ts';
import type { Writes } from './writes.ts';

type Kind = TreeChange['kind'];

/** Files that act on a run merely by being there. Any other new file is an ordinary output, as a new snapshot is. */
const ACTIVE_KINDS: Kind[] = ['test', 'setup', 'mock', 'config', 'policy', 'protected'];

export interface EndedCommand {
  checkout: Checkout;
  /** The tree as the command began. */
  before: Listing;
  writes: Writes;
  /** The project's files that a recorder saw its runner load. */
  loaded: string[];
  /** When the first runner started. */
  testsStartedAt: number;
  /** What the receipt's basis takes a file for. */
  findBasisKind: (file: string) => BasisKind | undefined;
}

export function listTreeChanges(command: EndedCommand): TreeChange[] {
  const describe = (file: string): Pick<TreeChange, 'path' | 'kind'> => ({
    path: file,
    kind: command.findBasisKind(file) ?? (isCode(file) ? 'code' : isReport(file) ? 'report' : 'data'),
  });
  const { outputs, staged } = command.writes;
  const added = [
    ...[...outputs].map(describe).filter(({ kind }) => ACTIVE_KINDS.includes(kind)),
    ...[...staged, ...listTransientFiles(command)].map(describe),
  ];
  const changes: TreeChange[] = [
    ...added.map((file) => ({ ...file, fate: 'added' as const })),
    ...compareTouched(command).map((change) => ({ ...describe(change.path), ...change })),
  ];
  return changes
    .filter(({ kind, fate }) => fate !== 'rewritten' || (kind !== 'report' && kind !== 'data'))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

function compareTouched({ checkout, before, writes, testsStartedAt }: EndedCommand): Omit<TreeChange, 'kind'>[] {
  if (writes.touched.size === 0) return [];
  const { files } = listFiles(checkout);
  return [...writes.touched].flatMap(([file, changedAt]): Omit<TreeChange, 'kind'>[] => {
    const [was, is] = [before.files.get(file), files.get(file)];
    if (is === undefined) return [{ path: file, fate: 'removed' }];
    if (is !== was) return [{ path: file, fate: 'edited', before: was, after: is }];
    // A build that wrote the same bytes before any runner started has shown the tests nothing else.
    return changedAt < testsStartedAt ? [] : [{ path: file, fate: 'rewritten' }];
  });
}

/** The files that a runner loaded, and that were there neither before the command nor after it. */
function listTransientFiles({ checkout, before, loaded }: EndedCommand): string[] {
  const { root } = checkout;
  const gone = loaded.filter((file) => isCode(file) && !before.files.has(file) && !tryLstat(path.join(root, file)));
  if (gone.length === 0 || !checkout.git) return gone;
  const input = gone.map((file) => `./${file}\0`).join('');
  const ignored = new Set(splitNulTerminated(tryGit(['check-ignore', '-z', '--stdin'], { cwd: root, input }).stdout));
  return gone.filter((file) => !ignored.has(`./${file}`));
}

/** Whether two listings of a checkout differ at most in what runs leave behind: reports, and untracked data. */
export function hasSameSource({ root }: Checkout, before: Listing, after: Listing): boolean {
  const paths = readPolicyPaths(root);
  const listSource = (listing: Listing): string => {
    const { files } = omitIgnored(listing, paths, (file) => classifyBasisFile(file) === 'test');
    const isLeftBehind = (file: string): boolean => !isSource(file) && (listing.untracked.has(file) || isReport(file));
    return JSON.stringify([...files].filter(([file]) => !isLeftBehind(file)));
  };
  return listSource(before) === listSource(after);
}
