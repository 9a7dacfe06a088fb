import type { Host, Span } from './sites.ts';

/** The lowest is tried first. */
export const RANK = {
  /** The commonest slip of all. */
  boundary: 0,
  /** A slip that a person would make, and whose survival nearly always shows a gap. */
  likely: 1,
  usual: 2,
  /** Nearly any test that reaches the line catches it, so it tells little. */
  crude: 3,
  /** Any test that uses the result catches it. */
  crudest: 5,
  /** It often changes nothing that a caller could see. It is made only of the words that the change brought, and where no other mutant can be. */
  doubtful: 6,
} as const;

/** Each is the phrase that a user is shown. */
export type MutatorName =
  | 'anchor dropped'
  | 'argument dropped'
  | 'boolean flipped'
  | 'boundary moved'
  | 'call swapped'
  | 'comparison flipped'
  | 'condition always met'
  | 'condition negated'
  | 'condition never met'
  | 'hunk reverted'
  | 'nothing returned'
  | 'number changed'
  | 'operand dropped'
  | 'operator swapped'
  | 'quantifier dropped'
  | 'statement dropped'
  | 'string changed'
  | 'wrong value returned'
  | `${string} left out`;

/** One replacement in a file's text. */
export interface Mutation extends Span {
  replacement: string;
  mutator: MutatorName;
  rank: number;
  isDoubtful?: boolean;
  /** All that it changes is that this code no longer runs. */
  leavesOut?: Span;
  /** Absent if no switch can turn it on. */
  host?: Host | undefined;
  /** The text that it is about, where that is not the text that it replaces. */
  about?: Span;
  /** Given if it is made only where it undoes a part of the change: what it is about is new, and the change replaced this code. */
  restores?: string;
}

/** A name or a call, which needs no parentheses. */
export function isSimple(code: string): boolean {
  return /^[\w.]+(\([^()]*\))?$/.test(code);
}

export function parenthesize(code: string): string {
  return isSimple(code) ? code : `(${code})`;
}
