import type { Run, RunReport } from '@test-receipt/receipt';
import { createMask } from '../secrets/mask.ts';
import { normalizeRun } from './normalize.ts';

/** The runs of a command as a receipt would hold them, for a caller that needs no receipt. */
export function normalizeRuns(reports: RunReport[], root: string, argv: string[]): Run[] {
  const mask = createMask({ root, directory: root, argv, env: process.env, reports });
  return reports.map((report) => normalizeRun(report, root, mask));
}
