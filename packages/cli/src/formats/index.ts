import type { Audit, Judged } from '@test-receipt/core';
import type { ReceiptSet } from '@test-receipt/verify';
import type { ExitFlags } from '../options.ts';

export interface RenderOptions {
  verbose: boolean;
  /** The checkout, from which repo-relative paths start. */
  root: string;
  /** What exits 1, and so needs accepting. */
  failOn?: ExitFlags['failOn'];
  /** The reader will paste commands in another checkout, which has not seen this verdict. */
  isInCi?: boolean | undefined;
}

type Rendered = string | Promise<string>;
type VerdictRenderer = () => Promise<{ renderVerdict: (judged: Judged, options: RenderOptions) => Rendered }>;
type ReceiptsRenderer = () => Promise<{ renderReceipts: (side: ReceiptSet, options: RenderOptions) => Rendered }>;
type AuditRenderer = () => Promise<{ renderAudit: (audit: Audit, options: RenderOptions) => Rendered }>;

export type AuditFormat = 'text' | 'json';
export type VerdictFormat = 'text' | 'json' | 'markdown' | 'html' | 'junit' | 'github' | 'gitlab';
export type ReceiptsFormat = 'text' | 'json' | 'markdown' | 'html' | 'junit' | 'ctrf';

export const VERDICT_FORMATS: Record<VerdictFormat, VerdictRenderer> = {
  text: () => import('./text-verdict.ts'),
  json: () => import('./json.ts'),
  markdown: () => import('./markdown.ts'),
  html: () => import('./html.ts'),
  junit: () => import('./junit.ts'),
  github: () => import('./github.ts'),
  gitlab: () => import('./gitlab.ts'),
};

export const AUDIT_FORMATS: Record<AuditFormat, AuditRenderer> = {
  text: () => import('./text-audit.ts'),
  json: () => import('./json.ts'),
};

export const RECEIPTS_FORMATS: Record<ReceiptsFormat, ReceiptsRenderer> = {
  text: () => import('./text-receipts.ts'),
  json: () => import('./json.ts'),
  markdown: () => import('./markdown.ts'),
  html: () => import('./html.ts'),
  junit: () => import('./junit.ts'),
  ctrf: () => import('./ctrf.ts'),
};
