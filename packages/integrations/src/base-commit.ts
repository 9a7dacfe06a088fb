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
