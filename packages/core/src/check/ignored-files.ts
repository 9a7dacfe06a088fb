import type { IntactReceipt } from '@test-receipt/receipt';
import { type Checkout, listCommittedFiles, readCommittedText, splitNulTerminated, tryGit } from '@test-receipt/record';
import type { CheckPlan } from './plan.ts';

interface Ignored {
  file: string;
  /** The file of ignore rules that holds `pattern`. */
  source: string;
  pattern: string;
}

export function findIgnored({ root }: Checkout, files: string[]): Ignored[] {
  if (files.length === 0) return [];
  const input = [...new Set(files)].map((file) => `./${file}\0`).join('');
  // Each file gives four entries: source, line, pattern and path.
  const entries = splitNulTerminated(
    tryGit(['check-ignore', '-z', '--verbose', '--stdin'], { cwd: root, input }).stdout,
  );
  return entries
    .flatMap((source, n) => (n % 4 === 0 ? { source, pattern: entries[n + 2]!, file: entries[n + 3]!.slice(2) } : []))
    .filter(({ pattern }) => !pattern.startsWith('!'));
}

/**
 * The basis files that differ only because git ignores them: a sandbox lacks them, or built its own. A file
 * that base tracked, or that only head's rules ignore, is part of the change.
 */
export function findIgnoredDifferences(plan: CheckPlan, base: IntactReceipt[], head: IntactReceipt[]): string[] {
  const before = collectDigests(base);
  const after = collectDigests(head);
  const differing = [...before.keys(), ...after.keys()].filter((file) => before.get(file) !== after.get(file));
  const ignored = findIgnored(plan.checkout, differing);
  if (ignored.length === 0) return [];

  const { root } = plan.checkout;
  const tracked = new Set(listCommittedFiles(root, plan.base.commit));
  const rulesOfBase = new Map(
    [...new Set(ignored.map(({ source }) => source))].map((source) => {
      const text = readCommittedText(root, plan.base.commit, source) ?? '';
      return [source, text.split('\n').map((line) => line.trim())];
    }),
  );
  const wasIgnored = ({ file, source, pattern }: Ignored): boolean =>
    before.has(file) || !/^([^/].*\/)?\.gitignore$/.test(source) || rulesOfBase.get(source)!.includes(pattern.trim());
  return ignored.filter((each) => !tracked.has(each.file) && wasIgnored(each)).map(({ file }) => file);
}

/** The digests of the basis, by path. */
function collectDigests(receipts: IntactReceipt[]): Map<string, string> {
  return new Map(receipts.flatMap(({ receipt }) => receipt.basis.files).map(({ path, digest }) => [path, digest]));
}
