export { accept, rememberVerdict } from './accept.ts';
export { diffFiles, type Judged, ownReceipts, verifyFiles } from './judge-files.ts';
export type { DiffOptions, VerifyOptions } from './options.ts';
export { noReceiptAt, openAll, receiptFilesAt } from './receipt-files.ts';
export { acceptedIn, policyAtCommit, policyOfBase, policyOfCheckout, readGivenPolicy, trustedKeys } from './terms.ts';
