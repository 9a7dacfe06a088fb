// Parts of messages that several rules use.
import type { RunGroup } from '../../runs/receipt-set.ts';

/** The headline of a finding that says what was not seen, and not that a set-up changed. */
export const NOT_COMPARED = 'The tests pass, but some test code could not be compared';

/** As git abbreviates its ids. */
const SHORT_DIGEST_LENGTH = 7;

export function shortenDigest(digest: string): string {
  return digest.slice(0, SHORT_DIGEST_LENGTH);
}

/** What became of a file. With its digest, so that a further change is a new finding. */
export function describeFileChange(old: { digest: string } | undefined, now: { digest: string } | undefined): string {
  return now ? `${old ? 'changed' : 'is new'} (${shortenDigest(now.digest)})` : 'is gone';
}

/** ` under -t discount`, or nothing. */
export function describeFilters({ runs }: RunGroup): string {
  const filters = [...new Set(runs.flatMap((run) => run.filters))];
  return filters.length > 0 ? ` under ${filters.join(' ')}` : '';
}

/** What follows the name of a test, or "The command", when a probe's run on head's own source did not pass. */
export function describeFlakyBaseline(isHeadInSandbox: boolean): string {
  const cause = isHeadInSandbox ? 'flaky' : 'flaky, or in need of a file that git ignores';
  return `passed, then failed on the same source (${cause}), so no failure counts as a catch`;
}

/** Ports, times and line numbers differ between two runs of one error. */
export function blankNumbers(line: string): string {
  return line.replace(/\d+/g, '0');
}
