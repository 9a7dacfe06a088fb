export { accept, rememberVerdict } from './accept.ts';
export { check } from './check/check.ts';
export { type CheckOptions, planCheck } from './check/plan.ts';
export { type CiChange, judgeChange, type NotStored, type ReceiptText } from './ci/judge-change.ts';
export { diffFiles, verifyFiles } from './diff.ts';
export type { Judged } from './evaluate.ts';
export type { DiffOptions, VerifyOptions } from './options.ts';
export { explainNoReceipt, openAll, locateOwnReceipts, listReceiptFiles } from './receipt-files.ts';
