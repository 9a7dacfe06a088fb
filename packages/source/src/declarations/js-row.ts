// Interprets one row of a JavaScript test, with its fixtures and hooks.
import {
  addStep,
  bindMethod,
  CONTEXT,
  createStep,
  createTestInstance,
  type Frame,
  type FunctionTerm,
  invoke,
  markAwaited,
  withGuard,
} from '../interpreter/index.ts';
import type { SourceRange } from '../syntax/range.ts';
import { createTerm, type Term } from '../term.ts';
import { type JsFixture, setUpJsFixtures } from './js-fixtures.ts';

export interface JsRow {
  range: SourceRange;
  body: FunctionTerm | undefined;
  /** The values of the row of a table. */
  args: Term[];
  fixtures: JsFixture[];
  /** What stands in for a body that we cannot read, or gives the body its input. */
  opaqueInputs: Term[];
}

export interface Hooks {
  before: FunctionTerm[];
  after: FunctionTerm[];
}

/** A last parameter of any other name is taken for `done`. */
const CONTEXT_PARAMETER = /^(t|ctx|context|testInfo)$/;

/** `groups` are those around the test, outermost first. */
export function interpretJsRow(
  { body, args, fixtures, opaqueInputs, range }: JsRow,
  groups: Hooks[],
  frame: Frame,
): void {
  const self = createTestInstance('this', undefined, frame);
  const provideContext = setUpJsFixtures(fixtures, frame);

  const run = (action: FunctionTerm, given: Term[], isSetup: boolean): void => {
    const last = action.closure.syntax.parts.slice(given.length).at(-1);
    const inner = { ...frame, isSetup, hasDone: last?.kind === 'name' && !CONTEXT_PARAMETER.test(last.name) };
    const allArgs = [...given, provideContext(action, given.length), createTerm('name', CONTEXT)];
    // Mocha calls a generator, and never iterates over it.
    const { isGenerator } = action.closure.syntax;
    const result = invoke(
      bindMethod(action, self),
      allArgs,
      isGenerator ? withGuard(inner, 'unreachable', range) : inner,
    );
    addStep(markAwaited(result), { ...inner, statement: result.range ?? range });
  };

  for (const value of opaqueInputs) {
    frame.trace.steps.push(createStep(value, { ...frame, isSetup: false, statement: value.range ?? range }));
  }
  for (const hook of groups.flatMap(({ before }) => before)) run(hook, [], true);
  if (body) run(body, args, false);
  for (const hook of groups.flatMap(({ after }) => after).reverse()) run(hook, [], true);
}
