/** A text is not valid in its language, or is past a limit. */
export class UnparsableError extends Error {
  /** The line of the fault, or 0 if it lies in no one line. */
  readonly line: number;

  constructor(message: string, line: number, options?: ErrorOptions) {
    super(message, options);
    this.line = line;
  }
}
