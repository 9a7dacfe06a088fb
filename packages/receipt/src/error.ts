export type ErrorCode =
  | 'usage'
  | 'missing-file'
  | 'unreadable-file'
  | 'not-a-receipt'
  | 'too-new'
  | 'too-large'
  | 'damaged'
  | 'untrusted-signer'
  | 'bad-key'
  | 'bad-report'
  | 'bad-policy'
  | 'cannot-tell';

/** A fault in what the user gave, as opposed to one in this program. It is shown without a stack trace. */
export class TestReceiptError extends Error {
  override readonly name = 'TestReceiptError' as const;
  readonly code: ErrorCode;
  /** What the user can do about it. */
  readonly nextStep: string;

  constructor(code: ErrorCode, message: string, nextStep: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.nextStep = nextStep;
  }
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
