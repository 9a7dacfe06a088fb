/** Offsets into the text. `end` is the first after it. */
export interface Span {
  start: number;
  end: number;
}

export type ValueType = 'number' | 'string' | 'boolean' | 'list' | 'map' | 'unknown';

export interface Operation {
  kind: 'operation';
  operator: Span;
  left: string;
  right: string;
  /** If it is the test of a choice: the values that the choice gives or assigns. */
  outcomes: string[];
  isLoopTest: boolean;
}

export interface CallSite {
  kind: 'call';
  /** The last name of what is called. */
  name: Span;
  receiver: Span | undefined;
  args: Span[];
  /** Whether its value goes unused. */
  isStatement: boolean;
}

/** A place at which source could be wrong, in terms that every language shares. */
export type MutationSite = Span &
  (
    | Operation
    | CallSite
    /** `branch` is what runs if it is met. A loop's has none. */
    | { kind: 'condition'; branch: Span | undefined }
    /** `isRank`: it is returned or stands in a table, where often only its sign or order counts. */
    | { kind: 'number'; isRank: boolean }
    | { kind: 'result'; type: ValueType }
    /** `filler` stands in for it where the grammar needs a statement. */
    | { kind: 'statement'; filler: string }
    /** The span of a `string` or a `pattern` leaves its delimiters out. */
    | { kind: 'string' | 'pattern' | 'boolean' }
  );

/** How a language spells what a mutant puts in. */
export interface Spelling {
  not: string;
  true: string;
  false: string;
  nothing: string;
  comment: RegExp;
  /** Whether indentation has a meaning. */
  isIndented: boolean;
}

/** What one source file holds, as far as wrong mutants go. */
export interface MutationSites {
  spelling: Spelling;
  sites: MutationSite[];
  /** Outer ones first. */
  functions: Span[];
  /** Strings and the like, in which nothing is a comment. */
  literals: Span[];
  /** Never run: types and docstrings. */
  inert: Span[];
  /** Run, but no test is expected to pin it: logging, messages, imports, tuning. It holds no site. */
  arid: Span[];
}

export function createSites(spelling: Spelling): MutationSites {
  return { spelling, sites: [], functions: [], literals: [], inert: [], arid: [] };
}

export function sliceSpan(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
