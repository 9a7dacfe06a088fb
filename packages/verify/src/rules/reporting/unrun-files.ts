// What `assertion-weakened` and `basis-changed` say of test files that no recorded runner ran.
import { findLine, formatExcerpt } from '@test-receipt/source';
import type { UnrunFile } from '../../assertions/unrun-files.ts';
import type { RawFinding } from '../../rule-context.ts';
import type { BothSides } from '../../runs/receipt-set.ts';
import { showAssertionChange } from './edits.ts';

export const UNRUN_FILE = 'A test file that no recorded runner ran';

const ASSERTS = /assert|expect|should|\b(require\.\w+|t\.(Error|Fatal|Fail)\w*)\(/i;

export type Loss = Pick<RawFinding, 'file' | 'line' | 'before' | 'after'> & { what: string };

/** The assertions that such a file lost or loosened. Another expected value is neither. */
export function listLosses({ path, isRead, changes, lostChecks }: UnrunFile, sides: BothSides): Loss[] {
  if (!isRead) return listLostLines(path, sides);
  const weakened = changes.filter(({ kind }) => kind !== 'changed');
  return [
    ...weakened.map((change): Loss => {
      const { range, before, after } = showAssertionChange(change);
      const what = change.head ? 'an assertion may check less' : 'an assertion is gone';
      return { what, file: range.file.path, line: findLine(range), before, after };
    }),
    ...lostChecks.map(({ range }): Loss => {
      const what = 'an assertion changed or is gone';
      return { what, file: range.file.path, line: findLine(range), before: formatExcerpt(range) };
    }),
  ];
}

/** In text that is not parsed, a line that looks like an assertion counts as one. */
function listLostLines(file: string, { base, head }: BothSides): Loss[] {
  const [old, now] = [base, head].map((side) =>
    side
      .readText(file)
      ?.split('\n')
      .map((line) => line.trim()),
  );
  if (!old || !now) return [];
  const kept = new Set(now);
  return old.flatMap((before, n) =>
    ASSERTS.test(before) && !kept.has(before)
      ? { what: 'an assertion changed or is gone', file, line: n + 1, before }
      : [],
  );
}
