import { type Checkout, tryGit } from '@test-receipt/record';

/** Both services give forty zeros for the commit before a branch's first push. */
export function commitIn(given: string | undefined): string | undefined {
  return given && /^[0-9a-f]{40,64}$/.test(given) && !/^0+$/.test(given) ? given : undefined;
}

/**
 * What `tip` was merged into, if HEAD is such a merge. An event's own word for it can be behind. The commit's text is
 * read because in a shallow clone HEAD has no parents.
 */
export function targetOfMerge({ root }: Checkout, tip: string | undefined): string | undefined {
  const [header = ''] = tryGit(['cat-file', 'commit', 'HEAD'], { cwd: root }).stdout.split('\n\n');
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, id]) => id);
  return second !== undefined && second === tip ? first : undefined;
}

/** Whether the checkout has the commit, after fetching it if need be. A full clone stays full. */
export function obtain({ root }: Checkout, commit: string): boolean {
  const options = { cwd: root, env: { GIT_TERMINAL_PROMPT: '0' } };
  if (tryGit(['cat-file', '-e', `${commit}^{commit}`], options).ok) return true;
  const isShallow = tryGit(['rev-parse', '--is-shallow-repository'], options).stdout.trim() === 'true';
  return tryGit(['fetch', '--quiet', '--no-tags', ...(isShallow ? ['--depth=1'] : []), 'origin', commit], options).ok;
}
