// How much test text is read and interpreted. docs/limits.md states these.
import { UnparsableError } from './unparsable.ts';

/** A file past one of these limits cannot be read. */
export const LIMITS = {
  characters: 4_000_000,
  'levels of nesting': 500,
  /** A table of tests counts as one declaration. */
  'declarations of tests': 10_000,
  /** Expressions evaluated for one test file. A file of 10,000 lines takes about 200,000. */
  expressions: 2_000_000,
  'assertions and steps': 100_000,
  /** The sum of the sizes of all terms in assertions and steps, which is what comparing them costs. */
  values: 20_000_000,
} as const;

export type Limit = keyof typeof LIMITS;

/** A table with more rows than this is evaluated once, for an unknown row. */
export const MAX_ROWS = 2000;

/** A call of a helper from deeper than this is known only by its arguments. */
export const MAX_CALL_DEPTH = 24;

/** What entering a function or declaring a row of a test counts as, in expressions. */
export const CALL_COST = 10;

export function createLimitError(limit: Limit): UnparsableError {
  return new UnparsableError(`It is past the limit of ${LIMITS[limit].toLocaleString('en')} ${limit}`, 0);
}
