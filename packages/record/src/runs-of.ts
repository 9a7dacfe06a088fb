import type { Run, RunReport } from '@test-receipt/receipt';
import { createMask } from './mask.ts';
import { normalize } from './normalize.ts';

/** The runs of a command as a receipt would hold them, for a caller that needs no receipt. */
export function runsOf(reports: RunReport[], root: string, argv: string[]): Run[] {
  const mask = createMask({ root, directory: root, argv, env: process.env, reports });
  return reports.map((report) => normalize(report, root, mask));
}
