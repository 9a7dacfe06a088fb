import { calleeName, chainOf, namedIn, operator, stringIn, term, type Term } from '../term.ts';
import type { Frame } from '../trace/frame.ts';
import { boundTo, closures, invoke, parameterName } from '../trace/functions.ts';
import { holders } from '../trace/values.ts';
import { MAX_ROWS } from '../limits.ts';
import { rowsOf } from '../trace/tables.ts';

/** The members of a class or module, with those that it inherits or imports with `*`. */
export function membersOf(holder: Term, seen: Set<Term> = new Set()): Map<string, Term> {
  const found = holders.get(holder);
  if (!found || seen.has(holder)) return new Map();
  seen.add(holder);
  const inherited = [...found.parents, ...found.fields.wildcards]
    .toReversed()
    .flatMap((parent) => [...membersOf(parent, seen)]);
  return new Map([...inherited, ...[...found.fields.variables].map(([name, { value }]) => [name, value] as const)]);
}

/** The arguments of the decorator whose last name is this. Empty if it is not called, and undefined if it is not there. */
export function decoratorNamed(decorators: Term[], name: string): Term[] | undefined {
  const link = decorators.map((each) => chainOf(each).at(-1)!).find((each) => each.name === name);
  return link && (link.args ?? []);
}

export interface Fixture {
  name: string;
  action: Term;
  options: Term[];
}

/** Nearest last: those of conftest.py files from the top down, of the module, and of its classes. */
export function fixturesIn(holdersAround: Term[]): Fixture[] {
  return holdersAround.flatMap((holder) =>
    [...membersOf(holder)].flatMap(([name, action]) => {
      const options = decoratorNamed(closures.get(action)?.decorators ?? [], 'fixture');
      return options ? [{ name: stringIn(namedIn(options, 'name')) ?? name, action, options }] : [];
    }),
  );
}

/** Gives a function's parameters their values, following each fixture once. */
export function fixtureProvider(
  fixtures: Fixture[],
  given: Map<string, Term>,
  self: Term | undefined,
  frame: Frame,
): {
  valueOf(name: string): Term;
  argumentsFor(action: Term, skipped?: number): Term[];
} {
  const values = new Map<Fixture, Term>();

  const valueOf = (name: string, asker?: Fixture): Term => {
    // A fixture that asks for its own name gets the one that it overrides.
    const visible = asker?.name === name ? fixtures.slice(0, fixtures.indexOf(asker)) : fixtures;
    const fixture = visible.findLast((each) => each.name === name);
    const param = name === 'request' && asker ? given.get(`${asker.name}.param`) : undefined;
    if (param) return term('object', '', [term('named', 'param', [param])]);
    if (given.has(name) || !fixture) return given.get(name) ?? requestOf(name, asker);
    if (!values.has(fixture)) {
      values.set(fixture, term('name', name));
      const isMethod =
        self &&
        parameterName(closures.get(fixture.action)!.syntax.parts[0] ?? closures.get(fixture.action)!.syntax) === 'self';
      const action = isMethod ? boundTo(fixture.action, self) : fixture.action;
      values.set(fixture, invoke(action, argumentsFor(action, 0, fixture), frame));
    }
    return values.get(fixture)!;
  };

  const argumentsFor = (action: Term, skipped = 0, asker?: Fixture): Term[] => {
    const { syntax, self: bound } = closures.get(action)!;
    const wanted = syntax.parts.slice(skipped + (bound ? 1 : 0)).filter(({ kind }) => kind === 'name');
    // A keyword argument cannot hold a function that is still to be called, so the values go by position.
    return wanted.map(({ name }) => valueOf(name, asker));
  };
  return { valueOf, argumentsFor };
}

function requestOf(name: string, asker: Fixture | undefined): Term {
  const params = name === 'request' && asker ? namedIn(asker.options, 'params') : undefined;
  return params ? operator('request', [params]) : term('name', name);
}

/** A fixture with `params` that a test asks for is one more table. Its value goes under `NAME.param`. */
export function withFixtureRows(rows: Map<string, Term>[], test: Term, fixtures: Fixture[]): Map<string, Term>[] {
  return closures.get(test)!.syntax.parts.reduce((all, { name }) => {
    const params = namedIn(fixtures.findLast((each) => each.name === name)?.options ?? [], 'params');
    const values = params && rowsOf(params);
    if (!values?.length || values.length * all.length > MAX_ROWS) return all;
    const valueIn = (row: Term): Term => (calleeName(row) === 'param' ? (row.parts[1] ?? row) : row);
    return all.flatMap((row) => values.map((value) => new Map([...row, [`${name}.param`, valueIn(value)]])));
  }, rows);
}
