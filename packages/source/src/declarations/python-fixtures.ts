// pytest's fixtures.
import {
  bindMethod,
  type Frame,
  type FunctionTerm,
  getParameterName,
  invoke,
  isFunction,
  listFields,
} from '../interpreter/index.ts';
import { createNamed, createOperator, createTerm, findLastLink, findNamed, readString, type Term } from '../term.ts';
import { FixtureSet } from './fixture-set.ts';

export interface PythonFixture {
  name: string;
  action: FunctionTerm;
  /** The arguments of its decorator. */
  options: Term[];
}

/** The values that one row of a test's tables gives. */
export interface ParameterRow {
  /** By the name of a parameter, from `parametrize` marks. */
  byParameter: Map<string, Term>;
  /** By the name of a fixture, from its `params`. The fixture reads the value as `request.param`. */
  byFixture: Map<string, Term>;
}

interface FixtureProvider {
  provideValue(name: string): Term;
  /** The values for a function's parameters, but for the first `skipped`. */
  provideArguments(action: FunctionTerm, skipped: number): Term[];
}

/** The arguments of a function's `fixture` decorator, or undefined if it is no fixture. */
export function findFixtureOptions({ closure }: FunctionTerm): Term[] | undefined {
  const link = closure.decorators.map(findLastLink).find(({ name }) => name === 'fixture');
  return link && (link.args ?? []);
}

/** `owners` are modules and classes, the nearest to the test last. */
export function listPythonFixtures(owners: Term[]): PythonFixture[] {
  return owners.flatMap((owner) =>
    [...listFields(owner)].flatMap(([name, action]) => {
      if (!isFunction(action)) return [];
      const options = findFixtureOptions(action);
      return options ? { name: readString(findNamed(options, 'name')) ?? name, action, options } : [];
    }),
  );
}

export function createFixtureProvider(
  fixtures: PythonFixture[],
  row: ParameterRow,
  self: Term | undefined,
  frame: Frame,
): FixtureProvider {
  const fixtureSet = new FixtureSet(fixtures);

  const provideValue = (name: string, asker?: PythonFixture): Term => {
    const requester = name === 'request' ? asker : undefined;
    const param = requester && row.byFixture.get(requester.name);
    if (param) return createTerm('object', '', [createNamed('param', param)]);
    const given = row.byParameter.get(name);
    if (given) return given;

    const fixture = fixtureSet.find(name, asker);
    if (fixture) return fixtureSet.evaluateOnce(fixture, createTerm('name', name), () => evaluateFixture(fixture));
    const unknownParams = requester && findNamed(requester.options, 'params');
    return unknownParams ? createOperator('request', [unknownParams]) : createTerm('name', name);
  };

  const evaluateFixture = (fixture: PythonFixture): Term => {
    const [first] = fixture.action.closure.syntax.parts;
    const action =
      self && first && getParameterName(first) === 'self' ? bindMethod(fixture.action, self) : fixture.action;
    return invoke(action, provideArguments(action, 0, fixture), frame);
  };

  const provideArguments = ({ closure }: FunctionTerm, skipped: number, asker?: PythonFixture): Term[] => {
    const wanted = closure.syntax.parts.slice(skipped + (closure.self ? 1 : 0)).filter(({ kind }) => kind === 'name');
    // A keyword argument cannot hold a function that is still to be called, so the values go by position.
    return wanted.map(({ name }) => provideValue(name, asker));
  };

  return { provideValue, provideArguments };
}
