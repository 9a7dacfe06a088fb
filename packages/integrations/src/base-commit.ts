import { type Checkout, tryGit } from '@test-receipt/record';

/** Both services give forty zeros for the commit before a branch's first push. */
export function parseCommit(given: string | undefined): string | undefined {
  return given && /^[0-9a-f]{40,64}$/.test(given) && !/^0+$/.test(given) ? given : undefined;
}

/**
 * What `tip` was merged into, if HEAD is such a merge. An event's own word for it can be behind. The commit's text is
 * read because in a shallow clone HEAD has no parents.
 */
export function findMergeTarget({ root }: Checkout, tip: string | undefined): string | undefined {
  const [header = ''] = tryGit(['cat-file', 'commit', 'HEAD'], { cwd: root }).stdout.split('\n\n');
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, id]) => id);
  return second !== undefined && second === tip ? first : undefined;
}

const LONG_LIVED_NAME = /^(develop|next|stable|releases?|(releases?|stable|support)\/.+|release-v?\d.*|v?[\d.]+\.x)$/;

/**
 * Whether a push to this branch is compared with the last push, as one to the default branch is. Were that done for a
 * topic branch, a second push would clear the first. `isProtected` is the service's variable.
 */
export function isLongLived(branch: string, isProtected: string | undefined): boolean {
  return isProtected === 'true' || LONG_LIVED_NAME.test(branch);
}
