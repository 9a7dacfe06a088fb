/** The text is not valid in its language, or is past a limit. */
export class UnparsableError extends Error {
  /** 0 if the fault is of no one line. */
  readonly line: number;

  constructor(message: string, line: number, options?: ErrorOptions) {
    super(message, options);
    this.line = line;
  }
}
