// The fixtures of `test.extend({ name: async ({ other }, use) => … })`, in Playwright and Vitest.
import { CONTEXT, type Frame, type FunctionTerm, invoke, isFunction, USE } from '../interpreter/index.ts';
import { createMember, createNamed, createTerm, findNamed, type Link, type Term } from '../term.ts';
import { FixtureSet } from './fixture-set.ts';

export interface JsFixture {
  name: string;
  /** A function, or the value itself. */
  source: Term;
  isAutomatic: boolean;
}

/** Gives the test's context, with the fixtures that a function's parameter at this position asks for. */
type ContextProvider = (action: FunctionTerm, position: number) => Term;

/** Lists the fixtures of a chain of `extend` calls, the overriding ones last. */
export function listJsFixtures(modifiers: Link[]): JsFixture[] {
  const entries = modifiers.flatMap(({ name, args }) => (name === 'extend' ? (args?.[0]?.parts ?? []) : []));
  return entries.flatMap((entry) => {
    if (entry.kind !== 'named') return [];
    const [value] = entry.parts;
    const hasOptions = value.kind === 'array' && value.parts[1]?.kind === 'object';
    const [source = value, options] = hasOptions ? value.parts : [];
    return { name: entry.name, source, isAutomatic: findNamed(options?.parts ?? [], 'auto')?.value === true };
  });
}

/** Evaluates the automatic fixtures. The others are evaluated when the provider is asked for them. */
export function setUpJsFixtures(fixtures: JsFixture[], frame: Frame): ContextProvider {
  const context = createTerm('name', CONTEXT);
  const fixtureSet = new FixtureSet(fixtures);

  const provideValue = (name: string, asker?: JsFixture): Term => {
    const fixture = fixtureSet.find(name, asker);
    if (!fixture) return createMember(context, name);
    const { source } = fixture;
    if (!isFunction(source)) return source;
    return fixtureSet.evaluateOnce(fixture, createMember(context, name), () =>
      invoke(source, [provideContext(source, 0, fixture), createTerm('name', USE), context], frame),
    );
  };
  const provideContext = (action: FunctionTerm, position: number, asker?: JsFixture): Term => {
    const pattern = action.closure.syntax.parts[position];
    if (pattern?.kind !== 'object' || fixtures.length === 0) return context;
    const entries = pattern.parts.map(({ name }) => createNamed(name, provideValue(name, asker)));
    return createTerm('object', '', entries);
  };

  for (const { name, isAutomatic } of fixtures) if (isAutomatic) provideValue(name);
  return provideContext;
}
