// What the interpreter makes of a test file. docs/interpreter.md has an example.
import type { SourceRange } from './syntax/range.ts';
import type { FunctionExpression } from './syntax/tree.ts';
import type { Term } from './term.ts';

/** What an assertion asks of its subject. `either` has alternatives, and `unknown` is a matcher that no table lists. */
export type Check =
  | 'equal'
  | 'snapshot'
  | 'close'
  | 'subset'
  | 'contains'
  | 'matches'
  | 'oneOf'
  | 'above'
  | 'below'
  | 'type'
  | 'state'
  | 'truthy'
  | 'throws'
  | 'called'
  | 'calledTimes'
  | 'calledWith'
  | 'either'
  | 'unknown';

/**
 * How `equal` compares: `loose` converts types, `identical` wants the very same object, and `lenient` and `strict` are
 * Jest's toEqual and toStrictEqual. `inclusive` is of a bound, and `unordered` of a list.
 */
export type Mode = 'loose' | 'lenient' | 'strict' | 'identical' | 'inclusive' | 'unordered';

/**
 * What a claim asks on top of its check, so that a claim without it asks less: where in a text a part stands, which
 * call of a spy is meant and what became of it, or that no subclass will do.
 */
export type Demand =
  | 'start'
  | 'end'
  | `call ${string}`
  | 'last call'
  | 'returned'
  | 'awaited'
  | 'exact type'
  | 'finite';

/** What an assertion says, in whichever library it is written. */
export interface Claim {
  subject: Term;
  check: Check;
  negated: boolean;
  expected: Term[];
  mode?: Mode | undefined;
  /** How far off the subject of a `close` claim may be, where the text tells. */
  tolerance?: number | undefined;
  /** An array or object in the claim may have changed since it was written, so the claim is no constant. */
  isOnChangingData?: boolean | undefined;
  /** How far off it may be as a share of the expected value. Where that is a number, `tolerance` includes this. */
  relativeTolerance?: number | undefined;
  demands?: Demand[] | undefined;
  /** The claim is made in Python, where an empty list is false and nothing is undefined. */
  isPython?: boolean | undefined;
  /** The arguments that the other fields do not hold, as `named` terms. A message or a timeout is none. */
  options?: Term[] | undefined;
  /** For `either`, the claims of each alternative. */
  alternatives?: Claim[][] | undefined;
}

/** Something that may keep an assertion from failing its test. */
export interface Guard {
  kind: 'conditional' | 'unreachable' | 'swallowed' | 'unawaited';
  /** What a conditional guard depends on. Two guards with one key are the same condition. */
  key: string;
  /** For a branch, the condition and whether it holds there. */
  branch?: { condition: Term; holds: boolean };
  range: SourceRange;
}

export interface Assertion extends Claim {
  guards: Guard[];
  range: SourceRange;
  /** For an assertion in a helper, the test's statement that leads there. */
  via: SourceRange | undefined;
  /** How many steps of its row come before the assertion. */
  stage: number;
  /** Which row of its declaration the assertion is of, counted from 0. */
  row?: number;
  /** The assertion stands in a hook. */
  isSetup: boolean;
  /** The test asserts this only on its way to a value that it uses, as in `click(getByText('Add'))`. */
  isIncidental?: boolean;
}

/** Something that a test does besides asserting: a call, or an assignment to a property. */
export interface Step {
  term: Term;
  guards: Guard[];
  range: SourceRange;
  /** For a step in a helper, the test's statement that leads there. */
  via: SourceRange | undefined;
  /** How many steps of its row come before this one. */
  stage: number;
  /** Which row of its declaration the step is of, counted from 0. What a file or group does is of none. */
  row?: number;
  /** The step stands in a hook, or at the top of the file or of a group. */
  isSetup: boolean;
}

export interface Mock {
  /** The project's file that is mocked, or else the specifier. */
  module: string;
  isOfProject: boolean;
  /** The members that the mock replaces. Without them it replaces the whole module. */
  members: string[] | undefined;
  /** The mock is set up as the file loads, and so outlasts the file's own tests where files share a process. */
  isAtLoad: boolean;
  range: SourceRange;
}

/** One test as it is written. A table is one declaration, with the assertions and steps of all its rows. */
export interface Declaration {
  /** For each row, the titles of the test's groups and its own. */
  titles: string[][];
  range: SourceRange;
  isSkipped: boolean;
  /** The `.only` on the test, or on a group around it. */
  focus: SourceRange | undefined;
  /** The assertions of the test and of its hooks, fixtures and helpers. The same goes for steps and mocks. */
  assertions: Assertion[];
  steps: Step[];
  mocks: Mock[];
}

export interface TestFileModel {
  declarations: Declaration[];
  /**
   * What the file does outside its declarations. It stands for tests that are declared in a way that we do not
   * know.
   */
  rest: Declaration;
  /** The files whose top level was interpreted: this one, and its helpers. */
  loadedFiles: Set<string>;
  /** The functions, in any of those files, whose code shows in the model. A change of any other does not. */
  enteredFunctions: Set<FunctionExpression>;
}

/** The key of the conditional guard on an assertion whose failure some code may catch and not pass on. */
export const MAY_BE_CAUGHT = 'may be caught';

/** Stands in a title for text that only a run can tell. */
export const ANY_TEXT = '\0';

/** The key of a function's first parameter in the function's summary, unless that lies in another function's. */
export const FIRST_PARAMETER = '$1.0';

/** Whether an assertion can fail its test at all. */
export function canFail({ guards }: Assertion): boolean {
  return guards.every(({ kind }) => kind === 'conditional');
}
