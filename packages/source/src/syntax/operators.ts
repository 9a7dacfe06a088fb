// Every operator of the syntax and of terms.

/**
 * Operators whose result follows from their operands alone. Python's are spelled as JavaScript's where both have
 * one.
 */
// prettier-ignore
const PURE_OPERATORS = [
  '+', '-', '*', '/', '//', '%', '**', '@', '<<', '>>', '>>>', '&', '|', '^', '~',
  '==', '!=', '<>', '===', '!==', '<', '<=', '>', '>=', 'is', 'is not', 'in',
  '!', '&&', '||', '??', '?', '=', ':', 'typeof', 'concat',
] as const;

type PureOperator = (typeof PURE_OPERATORS)[number];

/** What the lowerings make of the text. */
type WrittenOperator =
  | PureOperator
  | 'not in'
  | 'instanceof'
  /** JavaScript's `key in object`. Python's `in` looks for an item. */
  | 'is key of'
  | 'await'
  | 'yield'
  | 'void'
  | 'delete'
  | '[]'
  /** A spread, or a rest parameter. */
  | '...'
  /** Python's `**kwargs` as a parameter. */
  | '... keywords'
  /** A pattern and its default value. */
  | 'default'
  /** The value of a variable that is declared without one. */
  | 'unset'
  /** The text and expressions of a tagged template. */
  | 'template'
  | 'bytes'
  | 'set'
  | 'comprehension'
  /** A clause of a comprehension: the pattern, and what it iterates over. */
  | 'for'
  /** A `case` of Python's `match`: the subject, the patterns and any guard. */
  | 'matches'
  /** The new value in `a += 1` and `a++`. It is never folded, since the statement may stand in a loop. */
  | `update ${string}`
  /** A slice, with the places of its bounds: `slice _:` for `[1:]`. */
  | `slice ${string}`
  /** Any syntax that has no meaning here. The label only keeps different kinds of it apart. */
  | `syntax ${string}`;

/** What the interpreter and the libraries make of values that only a run could tell. */
type SymbolicOperator =
  /** The operand as a boolean: `!!a`. */
  | 'boolean'
  /** A variable that holds one of the operands, depending on which assignments ran. */
  | 'maybe'
  /** The result of a function that may return any of the operands. */
  | 'any of'
  /** Among the operands of `maybe` and `any of`, the conditions that choose between the others. */
  | 'when'
  /** In a function's summary, that it catches errors. */
  | 'catch'
  /** Some item of the operand, and some index of it. */
  | 'item'
  | 'index'
  /** The condition that holds for every item, as in `items.every(…)`. */
  | 'every'
  /** The condition of a `while`. */
  | 'while'
  /** The rest of an object, and the items of a list from an index on. */
  | 'rest'
  | `from ${number}`
  /** What the operand, a call of unread code, passes to a callback at this position. */
  | `argument ${number}`
  /** The result of a call that is recursive or too deep, known by its arguments. */
  | 'recursion'
  /** Several effects in order. */
  | 'then'
  /** A `throw` as a step, and the error that the operand throws. */
  | 'throw'
  | 'error'
  /** A step that fails the test, as `assert.fail()` does. */
  | 'failure'
  /** The alternatives of `assert a or b`. */
  | 'options'
  /** How many assertions a test says that it runs, as in `t.plan(2)`. */
  | 'plan'
  /** pytest's `request` in a fixture with these `params`. */
  | 'request';

/** The results of calls that have been understood in full, and leave no value. */
type PlaceholderOperator = 'declaration' | 'loop' | 'rejection' | 'removal' | 'subtest' | 'use';

export type Operator = WrittenOperator | SymbolicOperator | PlaceholderOperator;

const PURE = new Set<string>(PURE_OPERATORS);

export function isPureOperator(name: string): name is PureOperator {
  return PURE.has(name);
}

/** The operator for a token of a parser that types its tokens as strings. */
export function toOperator(token: string): Operator {
  return isPureOperator(token) || token === 'not in' ? token : `syntax ${token}`;
}

/** The operator for the new value of a compound assignment, such as `+=`. */
export function toUpdate(token: string): Operator {
  return `update ${token.slice(0, -1)}`;
}
