// How much test text is read and followed. docs/limits.md states these.
import { UnparsableError } from './unparsable.ts';

/** A file past one of these cannot be read. */
export const LIMITS = {
  characters: 4_000_000,
  'levels of nesting': 500,
  /** A table counts as one. */
  'declarations of tests': 10_000,
  /** Followed in one test file. One of 10,000 lines takes about 200,000. */
  expressions: 2_000_000,
  'assertions and steps': 100_000,
  /** The sum of their sizes, which is what comparing them costs. */
  values: 20_000_000,
} as const;

export type Limit = keyof typeof LIMITS;

/** A longer table is followed once, for an unknown row. */
export const MAX_ROWS = 2000;

/** A call of a helper from deeper than this is known only by its arguments. */
export const MAX_CALL_DEPTH = 24;

export function pastLimit(limit: Limit): UnparsableError {
  return new UnparsableError(`It is past the limit of ${LIMITS[limit].toLocaleString('en')} ${limit}`, 0);
}
