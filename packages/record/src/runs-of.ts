import type { Run, RunReport } from '@test-receipt/receipt';
import { maskFor, variablesSetBy } from './mask.ts';
import { normalize } from './normalize.ts';

/** The runs of a command as a receipt would hold them, for a caller that needs no receipt. */
export function runsOf(reports: RunReport[], root: string, argv: string[]): Run[] {
  const mask = maskFor(root, process.env, [...variablesSetBy(argv), ...reports.flatMap(({ secrets = [] }) => secrets)]);
  return reports.map((report) => normalize(report, root, mask));
}
