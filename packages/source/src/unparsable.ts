/** The text is not valid in its language. */
export class UnparsableError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}
