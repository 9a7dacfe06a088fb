// The fixtures of `test.extend({ name: async ({ other }, use) => … })`, in Playwright and Vitest.
import { type Link, member, namedIn, term, type Term } from '../term.ts';
import type { Frame } from '../trace/frame.ts';
import { closures, invoke } from '../trace/functions.ts';
import { CONTEXT, USE } from '../trace/steps.ts';

export interface Fixture {
  name: string;
  /** A function, or the value itself. */
  source: Term;
  isAutomatic: boolean;
}

/** Those that extend others come last. */
export function fixturesOf(modifiers: Link[]): Fixture[] {
  const entries = modifiers.flatMap(({ name, args }) => (name === 'extend' ? (args?.[0]?.parts ?? []) : []));
  return entries
    .filter(({ kind }) => kind === 'named')
    .map(({ name, parts: [value] }) => {
      const [source, options] = value!.kind === 'array' && value!.parts[1]?.kind === 'object' ? value!.parts : [value];
      return { name, source: source!, isAutomatic: namedIn(options?.parts ?? [], 'auto')?.value === true };
    });
}

/** Follows the automatic fixtures, and gives what makes the context for a function's parameter at some position. */
export function contextMaker(fixtures: Fixture[], frame: Frame): (action: Term, position: number) => Term {
  const context = term('name', CONTEXT);
  const values = new Map<Fixture, Term>();

  const valueOf = (name: string, asker?: Fixture): Term => {
    // A fixture that asks for its own name gets the one that it overrides.
    const visible = asker?.name === name ? fixtures.slice(0, fixtures.indexOf(asker)) : fixtures;
    const fixture = visible.findLast((each) => each.name === name);
    if (!fixture) return member(context, name);
    if (!closures.has(fixture.source)) return fixture.source;
    if (!values.has(fixture)) {
      values.set(fixture, member(context, name));
      values.set(
        fixture,
        invoke(fixture.source, [contextFor(fixture.source, 0, fixture), term('name', USE), context], frame),
      );
    }
    return values.get(fixture)!;
  };
  const contextFor = (action: Term, position: number, asker?: Fixture): Term => {
    const pattern = closures.get(action)!.syntax.parts[position];
    if (pattern?.kind !== 'object' || fixtures.length === 0) return context;
    return term(
      'object',
      '',
      pattern.parts.map(({ name }) => term('named', name, [valueOf(name, asker)])),
    );
  };

  for (const { name, isAutomatic } of fixtures) if (isAutomatic) valueOf(name);
  return contextFor;
}
