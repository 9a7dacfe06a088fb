import { groupBy } from '@test-receipt/receipt';
import { findLine, formatExcerpt } from '@test-receipt/source';
import { hasRun } from '../runs/test-status.ts';
import { type ReceiptSet, listTests } from '../runs/receipt-set.ts';
import { createLinker } from './linking.ts';
import { loadTestText } from './reading.ts';

/** A `.only` that kept other tests from running. */
export interface Focus {
  file: string;
  line?: number;
  text?: string;
}

/** From the runners that tell, and from the text of any file in which some test did not run. */
export async function findFocus(side: ReceiptSet): Promise<Focus[]> {
  const told = new Set(side.runGroups.flatMap(({ runs }) => runs.flatMap((run) => run.focused)));
  const notRun = groupBy(
    listTests(side).filter((test) => !hasRun(test) && test.status !== 'todo'),
    ({ file }) => file ?? '',
  );
  // Only a file with one of these words is worth parsing.
  const suspects = [...new Set([...told, ...notRun.keys()])].filter(
    (file) => !file.endsWith('.py') && /\b(only|fit|fdescribe)\b/.test(side.textOf(file) ?? ''),
  );
  const text = await loadTestText(side, suspects);

  const found = new Map<string, Focus[]>([...told].map((file) => [file, [{ file }]]));
  for (const file of suspects) {
    const outline = text.outline(file);
    const ranges = [...new Set(outline?.declarations.flatMap(({ focus }) => focus ?? []))];
    if (!outline || ranges.length === 0) continue;
    const shutsOut = notRun
      .get(file)
      ?.map(createLinker(outline))
      .some(({ focus, isSkipped }) => !focus && !isSkipped);
    if (told.has(file) || shutsOut)
      found.set(
        file,
        ranges.map((range) => ({ file, line: findLine(range), text: formatExcerpt(range).split('\n')[0] })),
      );
  }
  return [...found.values()].flat();
}
