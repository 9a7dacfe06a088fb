export interface VerifyOptions {
  /** Files of Ed25519 public keys, one of which must have signed each receipt. */
  publicKeyFiles?: string[];
  /** The file of the policy. By default the test-receipt.json that base had or, with no base, the checkout's. */
  policy?: string;
  /** Head must be of this working tree. That is always asked of this checkout's own receipts. */
  fresh?: boolean;
}

export interface DiffOptions extends VerifyOptions {
  /** Head ran a subset on purpose, so absent tests are notes. */
  partial?: boolean;
  /** With no receipt of base, head is judged alone, and a note says so. */
  allowMissingBase?: boolean;
}
