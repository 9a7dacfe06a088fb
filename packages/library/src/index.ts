export { accept, rememberVerdict } from './accept.ts';
export {
  diffFiles,
  type DiffOptions,
  type Judged,
  ownReceipts,
  verifyFiles,
  type VerifyOptions,
} from './judge-files.ts';
export { noReceiptAt, openAll, receiptFilesAt } from './receipt-files.ts';
export { acceptedIn, policyAtCommit, policyInFile, policyOfBase, policyOfCheckout, trustedKeys } from './terms.ts';
