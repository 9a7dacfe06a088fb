// Follows one row of a JavaScript test, with its fixtures and hooks.
import { term, type Term } from '../term.ts';
import { type Frame, type Trace } from '../trace/frame.ts';
import { boundTo, closures, invoke } from '../trace/functions.ts';
import { addStep, CONTEXT, stepOf } from '../trace/steps.ts';
import { type Found } from './collection.ts';
import { newContext } from '../trace/classes.ts';
import { contextMaker, type Fixture } from './script-fixtures.ts';

export interface Group extends Omit<Found, 'site'> {
  outer: Group | undefined;
  trace: Trace;
  before: Term[];
  after: Term[];
}

export interface Row extends Found {
  group: Group;
  body: Term | undefined;
  args: Term[];
  fixtures: Fixture[];
  /** What stands in for a function that we cannot read, or gives it its input. */
  unread: Term[];
}

export function followTest({ body, args, fixtures, unread, site }: Row, groups: Group[], frame: Frame): void {
  const self = newContext('this', undefined, frame);
  const contextFor = contextMaker(fixtures, frame);
  const follow = (action: Term, given: Term[], isSetup: boolean): void => {
    const { parts } = closures.get(action)!.syntax;
    const last = parts.at(-1);
    const hasDone =
      parts.length > given.length && last?.kind === 'name' && !/^(t|ctx|context|testInfo)$/.test(last.name);
    const inner = { ...frame, isSetup, hasDone };
    const result = invoke(
      boundTo(action, self),
      [...given, contextFor(action, given.length), term('name', CONTEXT)],
      inner,
    );
    addStep(result, { ...inner, statement: result.site ?? site });
  };
  for (const value of unread)
    frame.trace.steps.push(stepOf(value, { ...frame, isSetup: false, statement: value.site ?? site }));
  for (const hook of groups.flatMap(({ before }) => before)) follow(hook, [], true);
  if (body) follow(body, args, false);
  for (const hook of groups.flatMap(({ after }) => after).reverse()) follow(hook, [], true);
}
