import type { Comparison, RawFinding } from '../../rule-context.ts';
import { isUnchanged } from '../../runs/receipt-set.ts';
import { diffLines } from '../reporting/changed-lines.ts';
import { listLosses, UNRUN_FILE } from '../reporting/unrun-files.ts';

/** A `basis-changed` note for each changed test file that no recorded runner ran, unless it lost an assertion. */
export function* reportUnrunEdits({ unrunFiles, unrun, base, head }: Comparison): Iterable<RawFinding> {
  const withLostTests = new Set(unrun.lost.map(({ test }) => test.file));
  for (const unrunFile of unrunFiles) {
    const file = unrunFile.path;
    if (isUnchanged(file, base, head) || withLostTests.has(file) || listLosses(unrunFile, { base, head }).length > 0)
      continue;
    const [before, after] = [base.readText(file), head.readText(file)];
    const lines = before !== undefined && after !== undefined ? diffLines(before, after) : {};
    const verb = head.basis.has(file) ? 'changed' : 'is gone';
    yield {
      level: 'note',
      file,
      message: `${UNRUN_FILE} ${verb}`,
      what: `${UNRUN_FILE.toLowerCase()} ${verb}`,
      ...lines,
    };
  }
}
