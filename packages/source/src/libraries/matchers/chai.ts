import { createLiteral, readString, type Term } from '../../term.ts';
import {
  PLAIN_OBJECT,
  type Matcher,
  above,
  atLeast,
  atMost,
  below,
  calledOnceWith,
  calledWith,
  contains,
  exists,
  looseSubset,
  withinDelta,
  equal,
  identical,
  is,
  length,
  matches,
  property,
  createTable,
  throws,
  truthy,
  type,
  hasType,
} from './matcher.ts';

/** `expect(subject).to.NAME(…)` and `subject.should.NAME(…)`. */
export const CHAI_CALLS: Map<string, Matcher> = createTable({
  'equal equals eq exactly': identical,
  'eql eqls deepEqual': equal,
  'include includes contain contains': { ...contains, mode: 'identical' },
  'containEql string': contains,
  'containSubset containDeep': looseSubset,
  properties: { check: 'subset' },
  'match matches': matches,
  members: { check: 'equal', mode: 'unordered' },
  'keys key': { check: 'equal', mode: 'unordered', of: 'keys' },
  'length lengthOf': length,
  'property ownProperty haveOwnProperty': { ...property, mode: 'identical' },
  status: { check: 'equal', of: 'status' },
  oneOf: { check: 'oneOf' },
  within: { ...atLeast, andThen: atMost },
  'closeTo approximately': withinDelta,
  'above gt greaterThan': above,
  'least gte greaterThanOrEqual': atLeast,
  'below lt lessThan': below,
  'most lte lessThanOrEqual': atMost,
  'a an instanceof instanceOf': type,
  // These are of should.js.
  Function: hasType('function'),
  String: hasType('string'),
  Number: hasType('number'),
  Boolean: hasType('boolean'),
  Array: hasType('array'),
  'throw throws Throw': throws,
  rejectedWith: { check: 'throws', async: true },
  callCount: { check: 'calledTimes' },
  calledWith: { check: 'calledWith' },
  calledWithExactly: calledWith,
  calledOnceWith: { check: 'calledWith', once: true },
  calledOnceWithExactly: calledOnceWith,
});

/** The words of a chain that assert nothing themselves. expect.ts reads those that change what follows. */
export const CHAIN_WORDS: Set<string> = new Set(
  `should to be been is that which and has have with at of same but does still also the it
   not deep nested own ordered any all eventually resolves rejects`.split(/\s+/),
);

/** `expect(subject).to.be.NAME` */
export const CHAI_PROPERTIES: Map<string, Matcher> = createTable({
  ok: truthy,
  true: is(true),
  false: is(false),
  null: is(null),
  undefined: is(undefined),
  NaN: is(Number.NaN),
  'exist exists': exists,
  empty: { check: 'equal', of: 'length', is: [0] },
  finite: { ...hasType('number'), demands: ['finite'] },
  called: { check: 'called' },
  calledOnce: { check: 'calledTimes', is: [1] },
  calledTwice: { check: 'calledTimes', is: [2] },
  calledThrice: { check: 'calledTimes', is: [3] },
  rejected: { check: 'throws', async: true },
  fulfilled: { check: 'throws', not: true, async: true },
});

/** The argument of chai's `a` and `typeOf`, as a type that claims can compare. */
export function readChaiType(name: Term): Term {
  return readString(name)?.toLowerCase() === 'object' ? createLiteral(PLAIN_OBJECT, name.range) : name;
}
