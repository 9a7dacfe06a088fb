import { type Matcher, above, atLeast, atMost, below, calledOnceWith, contains, equal, identical, is, length, matches, not, property, table, throws, truthy, type, typeNamed } from './matcher.ts';

/** `expect(subject).to.NAME(…)` and `subject.should.NAME(…)`. */
export const CHAI_CALLS: Map<string, Matcher> = table({
  'equal equals eq exactly': identical,
  'eql eqls deepEqual': equal,
  'include includes contain contains containEql string': contains,
  'containSubset containDeep properties': { check: 'subset' },
  'match matches': matches,
  members: { check: 'equal', mode: 'unordered' },
  'keys key': { check: 'equal', mode: 'unordered', of: 'keys' },
  'length lengthOf': length,
  'property ownProperty haveOwnProperty': property,
  status: { check: 'equal', of: 'status' },
  oneOf: { check: 'oneOf' },
  within: { ...atLeast, andThen: atMost },
  'closeTo approximately': { check: 'close', within: 'delta' },
  'above gt greaterThan': above,
  'least gte greaterThanOrEqual': atLeast,
  'below lt lessThan': below,
  'most lte lessThanOrEqual': atMost,
  'a an instanceof instanceOf': type,
  'throw throws Throw': throws,
  rejectedWith: { check: 'throws', async: true },
  callCount: { check: 'calledTimes' },
  calledWith: { check: 'calledWith' },
  calledWithExactly: { check: 'calledWith', mode: 'strict' },
  'calledOnceWith calledOnceWithExactly': calledOnceWith,
});

/** `expect(subject).to.be.NAME` */
export const CHAI_PROPERTIES: Map<string, Matcher> = table({
  ok: truthy,
  true: is(true),
  false: is(false),
  null: is(null),
  undefined: is(undefined),
  NaN: is(Number.NaN),
  exist: not(is(null)),
  empty: { check: 'equal', of: 'length', is: [0] },
  finite: typeNamed('number'),
  called: { check: 'called' },
  calledOnce: { check: 'calledTimes', is: [1] },
  calledTwice: { check: 'calledTimes', is: [2] },
  calledThrice: { check: 'calledTimes', is: [3] },
  rejected: { check: 'throws', async: true },
  fulfilled: { check: 'throws', not: true, async: true },
});

