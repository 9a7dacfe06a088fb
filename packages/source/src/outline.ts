import type { Site } from './syntax/site.ts';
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

/** What an assertion says, in whichever library it is written. */
export interface Claim {
  subject: Term;
  check: Check;
  negated: boolean;
  expected: Term[];
  mode?: Mode | undefined;
  /** Of `close`: how far off the subject may be, where the text tells. */
  tolerance?: number | undefined;
}

/** Something that may keep an assertion from failing its test. */
export interface Guard {
  kind: 'conditional' | 'unreachable' | 'swallowed' | 'unawaited';
  /** Of a condition: what it depends on. */
  key: string;
  site: Site;
}

export interface Assertion extends Claim {
  guards: Guard[];
  site: Site;
  /** If it stands in a helper: the test's statement that leads there. */
  via: Site | undefined;
  /** How many of its row's steps come before it. */
  stage: number;
  /** It stands in a hook. */
  isSetup: boolean;
}

/** Something that a test does besides asserting: a call, or an assignment to a property. */
export interface Step {
  term: Term;
  guards: Guard[];
  site: Site;
  /** How many of its row's steps come before it. */
  stage: number;
  /** It stands in a hook, or at the top of the file or of a group. */
  isSetup: boolean;
}

export interface Mock {
  /** The file of the project's code, or else the specifier. */
  module: string;
  isOfProject: boolean;
  /** What it replaces. The whole module, if not given. */
  members: string[] | undefined;
  /** It is set up as the file loads, and so outlasts the file's own tests where files share a process. */
  isAtLoad: boolean;
  site: Site;
}

/** One test as it is written. A table is one declaration, with the assertions and steps of all its rows. */
export interface Declaration {
  /** The titles of its groups and its own, for each row. `ANY_TEXT` stands for what only a run can tell. */
  titles: string[][];
  site: Site;
  isSkipped: boolean;
  /** The `.only` on it, or on a group around it. */
  focus: Site | undefined;
  /** Those of its hooks, fixtures and helpers too. */
  assertions: Assertion[];
  steps: Step[];
  mocks: Mock[];
}

export interface Outline {
  declarations: Declaration[];
  /** What the file does outside its declarations. It stands for tests that are declared in a way that we do not know. */
  rest: Declaration;
}

export const ANY_TEXT = '\0';

/** The key of a function's first parameter within its term, unless it lies in another function's. */
export const FIRST_PARAMETER = '$1.0';

/** Whether it can fail its test at all. */
export function isInForce({ guards }: Assertion): boolean {
  return guards.every(({ kind }) => kind === 'conditional');
}
