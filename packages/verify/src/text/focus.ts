import { groupBy } from '@test-receipt/receipt';
import { findLine, formatExcerpt } from '@test-receipt/source';
import { listTests, type ReceiptSet } from '../runs/receipt-set.ts';
import { hasRun } from '../runs/test-status.ts';
import { createLinker } from './linking.ts';
import { loadTestText } from './reading.ts';

/** A `.only` that kept other tests from running. */
export interface Focus {
  file: string;
  line?: number;
  text?: string;
}

/**
 * Finds each `.only` from the runners that tell of one, and from the text of any file in which some test did not run.
 */
export async function findFocus(side: ReceiptSet): Promise<Focus[]> {
  const told = new Set(side.runGroups.flatMap(({ runs }) => runs.flatMap((run) => run.focused)));
  const notRun = groupBy(
    listTests(side).filter((test) => !hasRun(test) && test.status !== 'todo'),
    ({ file }) => file ?? '',
  );
  // Only a file with one of these words is worth parsing.
  const suspects = [...new Set([...told, ...notRun.keys()])].filter(
    (file) => !file.endsWith('.py') && /\b(only|fit|fdescribe)\b/.test(side.readText(file) ?? ''),
  );
  const text = await loadTestText(side, suspects);

  const found = new Map<string, Focus[]>([...told].map((file) => [file, [{ file }]]));
  for (const file of suspects) {
    const model = text.findModel(file);
    const ranges = [...new Set(model?.declarations.flatMap(({ focus }) => focus ?? []))];
    if (!model || ranges.length === 0) continue;
    const shutsOut = notRun
      .get(file)
      ?.map(createLinker(model))
      .some(({ focus, isSkipped }) => !focus && !isSkipped);
    if (told.has(file) || shutsOut)
      found.set(
        file,
        ranges.map((range) => ({ file, line: findLine(range), text: formatExcerpt(range).split('\n')[0] })),
      );
  }
  return [...found.values()].flat();
}
