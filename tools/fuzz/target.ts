import { TestReceiptError } from '@test-receipt/receipt';
import type { Random } from './random.ts';

/** Files by their names, so that an input that found something can be saved as it is. */
export type Input = Record<string, string | Buffer>;

export interface Target {
  generateInput(random: Random): Input;
  /** Throws what it finds. False if the reader refused the input, so that nothing behind it was tried. */
  check(input: Input): Promise<boolean>;
}

/** Undefined if the product refused the input with its own error, which is no finding. */
export async function ignoreRefusal<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof TestReceiptError) return undefined;
    throw error;
  }
}
