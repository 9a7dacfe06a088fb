import { groupBy } from '@test-receipt/receipt';
import { findLine, formatExcerpt } from '@test-receipt/source';
import { hasRun } from '../about-tests.ts';
import { type Side, testsOf } from '../side.ts';
import { linker } from './linking.ts';
import { textOfSide } from './reading.ts';

/** A `.only` that kept other tests from running. */
export interface Focus {
  file: string;
  line?: number;
  text?: string;
}

/** From the runners that tell, and from the text of any file in which some test did not run. */
export async function focusIn(side: Side): Promise<Focus[]> {
  const told = new Set(side.slots.flatMap(({ runs }) => runs.flatMap((run) => run.focused)));
  const idle = groupBy(
    testsOf(side).filter((test) => !hasRun(test) && test.status !== 'todo'),
    ({ file }) => file ?? '',
  );
  // Only a file with one of these words is worth parsing.
  const suspects = [...new Set([...told, ...idle.keys()])].filter(
    (file) => !file.endsWith('.py') && /\b(only|fit|fdescribe)\b/.test(side.textOf(file) ?? ''),
  );
  const text = await textOfSide(side, suspects);

  const found = new Map<string, Focus[]>([...told].map((file) => [file, [{ file }]]));
  for (const file of suspects) {
    const outline = text.outline(file);
    const ranges = [...new Set(outline?.declarations.flatMap(({ focus }) => focus ?? []))];
    if (!outline || ranges.length === 0) continue;
    const shutsOut = idle
      .get(file)
      ?.map(linker(outline))
      .some(({ focus, isSkipped }) => !focus && !isSkipped);
    if (told.has(file) || shutsOut)
      found.set(
        file,
        ranges.map((range) => ({ file, line: findLine(range), text: formatExcerpt(range).split('\n')[0] })),
      );
  }
  return [...found.values()].flat();
}
