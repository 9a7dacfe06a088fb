import type { Judged } from '@test-receipt/library';
import type { Side } from '@test-receipt/verify';

export interface RenderOptions {
  verbose: boolean;
  /** The checkout, from which stored paths start. */
  root: string;
}

type Loader<Module> = () => Promise<Module>;
type VerdictRenderer = Loader<{ renderVerdict: (judged: Judged, options: RenderOptions) => string }>;
type ReceiptsRenderer = Loader<{ renderReceipts: (side: Side, options: RenderOptions) => string }>;

export type VerdictFormat = 'text' | 'json';
export type ReceiptsFormat = 'text' | 'json';

export const VERDICT_FORMATS: Record<VerdictFormat, VerdictRenderer> = {
  text: () => import('./text-verdict.ts'),
  json: () => import('./json.ts'),
};

export const RECEIPTS_FORMATS: Record<ReceiptsFormat, ReceiptsRenderer> = {
  text: () => import('./text-receipts.ts'),
  json: () => import('./json.ts'),
};
