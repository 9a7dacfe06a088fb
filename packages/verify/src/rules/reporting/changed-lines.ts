import { sha256 } from '@test-receipt/receipt';
import { shortenDigest } from './phrases.ts';

/** How much of a changed text a finding shows. Both limits go into its id. */
const MAX_LINES = 12;
const MAX_LINE_LENGTH = 500;

/** What lies between the lines that two texts begin and end with alike, and the line at which it starts. */
export function diffLines(oldText: string, newText: string): { before?: string; after?: string; line: number } {
  const [old, now] = [oldText.split('\n'), newText.split('\n')];
  let start = 0;
  while (start < old.length && old[start] === now[start]) start += 1;
  let end = 0;
  while (end < Math.min(old.length, now.length) - start && old.at(-1 - end) === now.at(-1 - end)) end += 1;

  const excerpt = (lines: string[]): string | undefined => {
    const all = lines.slice(start, lines.length - end);
    const text = all
      .slice(0, MAX_LINES)
      .map((line) => line.slice(0, MAX_LINE_LENGTH))
      .join('\n');
    // The digest makes a further change in the part that is cut a new finding.
    return text.length < all.join('\n').length
      ? `${text}\n… (${shortenDigest(sha256(all.join('\n')))})`
      : text || undefined;
  };
  return { before: excerpt(old), after: excerpt(now), line: start + 1 };
}
