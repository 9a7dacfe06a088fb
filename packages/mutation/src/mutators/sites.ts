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

/** The code around a site that a switch can replace as a whole. */
export interface Host extends Span {
  /** A `body` is that of a function, with its braces. */
  kind: 'expression' | 'statement' | 'body';
}

export interface Statement extends Span {
  /** `listed` may have another put before it. `alone` is a body without braces, and `expression` that of an arrow function. */
  form: 'listed' | 'alone' | 'expression';
}

export interface SourceFunction extends Span {
  name: string | undefined;
  /** Absent where a switch cannot choose between two versions of it. */
  body?: Host | undefined;
}

/** A place at which source could be wrong, in terms that every language shares. */
export type MutationSite = Span & { host?: Host | undefined } & (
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
  functions: SourceFunction[];
  /** The places at which a run can be seen to pass, in the order of the text. */
  statements: Statement[];
  /** In Python, the end of the docstring and of all else that must come first. */
  prologueEnd: number;
  /** Strings and the like, in which nothing is a comment. */
  literals: Span[];
  /** Never run: types and docstrings. */
  inert: Span[];
  /** Run, but no test is expected to pin it: logging, messages, imports, tuning. It holds no site. */
  arid: Span[];
}

export function createSites(spelling: Spelling): MutationSites {
  return { spelling, sites: [], functions: [], statements: [], prologueEnd: 0, literals: [], inert: [], arid: [] };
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
