// Every matcher that we know, one row each. Any other counts as an assertion of unknown strength.
import type { Check, Mode } from '../outline.ts';
import type { Primitive } from '../syntax/tree.ts';

export interface Matcher {
  check: Check;
  mode?: Mode;
  /** It says the opposite of its check. */
  not?: true;
  /** It is about this property of its subject. `*` takes the property's name from its first argument. */
  of?: string;
  /** Its expected value, where it takes none. */
  is?: [Primitive];
  /** It takes the expected value before the subject, as `assertIn` does. */
  flipped?: true;
  /** How its second expected value gives a tolerance. */
  within?: 'digits' | 'places' | 'delta';
  /** What it asks with its second argument. */
  andThen?: Matcher;
  /** Its first argument says which call it is about. */
  nth?: true;
  /** It also asks that there was one call only. */
  once?: true;
  /** It returns a promise, and so has to be awaited. */
  async?: true;
}

type Table = Record<string, Matcher>;

const equal: Matcher = { check: 'equal' };
const not = (matcher: Matcher): Matcher => ({ ...matcher, not: true });
const is = (value: Primitive): Matcher => ({ check: 'equal', is: [value] });
const loose: Matcher = { check: 'equal', mode: 'loose' };
const identical: Matcher = { check: 'equal', mode: 'identical' };
const truthy: Matcher = { check: 'truthy' };
const contains: Matcher = { check: 'contains' };
const matches: Matcher = { check: 'matches' };
const throws: Matcher = { check: 'throws' };
const type: Matcher = { check: 'type' };
const above: Matcher = { check: 'above' };
const below: Matcher = { check: 'below' };
const atLeast: Matcher = { check: 'above', mode: 'inclusive' };
const atMost: Matcher = { check: 'below', mode: 'inclusive' };
const length: Matcher = { check: 'equal', of: 'length' };
const property: Matcher = { check: 'equal', of: '*' };
const calledOnceWith: Matcher = { check: 'calledWith', mode: 'strict', once: true };
const typeNamed = (name: string): Matcher => ({ check: 'type', is: [name] });
const state = (name: string): Matcher => ({ check: 'state', is: [name] });

/** Spreads rows whose key lists several names. */
function table(rows: Table): Map<string, Matcher> {
  return new Map(
    Object.entries(rows).flatMap(([names, matcher]) => names.split(' ').map((name) => [name, matcher] as const)),
  );
}

/** `expect(subject).NAME(…)` in Jest, Vitest and Playwright. */
export const EXPECT: Map<string, Matcher> = table({
  toBe: identical,
  toEqual: { check: 'equal', mode: 'lenient' },
  toStrictEqual: { check: 'equal', mode: 'strict' },
  toBeNull: is(null),
  toBeUndefined: is(undefined),
  toBeNaN: is(Number.NaN),
  toBeTrue: is(true),
  toBeFalse: is(false),
  toBeDefined: not(is(undefined)),
  'toBeTruthy toBeAttached toBeInTheDocument': truthy,
  toBeFalsy: not(truthy),
  toHaveLength: length,
  toHaveProperty: property,
  toMatchObject: { check: 'subset' },
  'toContain toContainEqual': contains,
  toMatch: matches,
  toBeOneOf: { check: 'oneOf' },
  toBeCloseTo: { check: 'close', within: 'digits' },
  toBeGreaterThan: above,
  toBeGreaterThanOrEqual: atLeast,
  toBeLessThan: below,
  toBeLessThanOrEqual: atMost,
  'toBeInstanceOf toBeTypeOf': type,
  'toThrow toThrowError toThrowErrorMatchingInlineSnapshot': throws,
  toThrowErrorMatchingSnapshot: { check: 'throws', is: ['(snapshot)'] },
  'toMatchSnapshot toMatchInlineSnapshot toMatchFileSnapshot toHaveScreenshot toMatchAriaSnapshot': {
    check: 'snapshot',
  },
  'toHaveBeenCalled toBeCalled toHaveReturned toReturn': { check: 'called' },
  'toHaveBeenCalledTimes toBeCalledTimes': { check: 'calledTimes' },
  toHaveBeenCalledOnce: { check: 'calledTimes', is: [1] },
  'toHaveBeenCalledWith toBeCalledWith': { check: 'calledWith' },
  'toHaveBeenLastCalledWith lastCalledWith': { check: 'calledWith', mode: 'strict' },
  'toHaveBeenNthCalledWith nthCalledWith': { check: 'calledWith', mode: 'strict', nth: true },
  toHaveBeenCalledExactlyOnceWith: calledOnceWith,
  toHaveText: { check: 'equal', of: 'text' },
  'toContainText toHaveTextContent': { check: 'contains', of: 'text' },
  toHaveValue: { check: 'equal', of: 'value' },
  toHaveCount: { check: 'equal', of: 'count' },
  toHaveURL: { check: 'equal', of: 'url' },
  toHaveTitle: { check: 'equal', of: 'title' },
  'toHaveAttribute toHaveCSS toHaveJSProperty': property,
  toBeVisible: state('visible'),
  toBeHidden: not(state('visible')),
  toBeEnabled: state('enabled'),
  toBeDisabled: not(state('enabled')),
  toBeChecked: state('checked'),
  toBeFocused: state('focused'),
  toBeOK: state('ok'),
});

/** Those of Playwright that wait for the page. */
export const WAITING: RegExp =
  /^(toBe(Attached|Checked|Disabled|Editable|Empty|Enabled|Focused|Hidden|InViewport|Visible|OK)|toContain(Text|Class)|toHave(Attribute|Class|Count|CSS|Id|JSProperty|Role|Screenshot|Text|Title|URL|Values?|Accessible\w+)|toMatchAriaSnapshot|toPass)$/;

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
  rejected: { check: 'throws', async: true },
  fulfilled: { check: 'throws', not: true, async: true },
});

/** `assert.NAME(subject, …)` in node:assert, chai and Sinon. */
export const ASSERT: Map<string, Matcher> = table({
  'ok isOk': truthy,
  'ifError notOk isNotOk': not(truthy),
  'equal deepEqual': loose,
  'notEqual notDeepEqual': not(loose),
  strictEqual: identical,
  notStrictEqual: not(identical),
  deepStrictEqual: equal,
  notDeepStrictEqual: not(equal),
  'partialDeepStrictEqual containSubset': { check: 'subset' },
  match: matches,
  'doesNotMatch notMatch': not(matches),
  'throws throw': throws,
  doesNotThrow: not(throws),
  'rejects isRejected': { check: 'throws', async: true },
  doesNotReject: { check: 'throws', not: true, async: true },
  snapshot: { check: 'snapshot' },
  isTrue: is(true),
  isFalse: is(false),
  isNull: is(null),
  isUndefined: is(undefined),
  'isNotNull exists': not(is(null)),
  isDefined: not(is(undefined)),
  isAbove: above,
  isAtLeast: atLeast,
  isBelow: below,
  isAtMost: atMost,
  'closeTo approximately': { check: 'close', within: 'delta' },
  'include deepInclude': contains,
  notInclude: not(contains),
  'sameMembers sameDeepMembers': { check: 'equal', mode: 'unordered' },
  lengthOf: length,
  isEmpty: { check: 'equal', of: 'length', is: [0] },
  isNotEmpty: { check: 'above', of: 'length', is: [0] },
  'propertyVal deepPropertyVal': property,
  oneOf: { check: 'oneOf' },
  'typeOf instanceOf': type,
  isString: typeNamed('string'),
  isNumber: typeNamed('number'),
  isBoolean: typeNamed('boolean'),
  isArray: typeNamed('array'),
  isObject: typeNamed('object'),
  isFunction: typeNamed('function'),
  called: { check: 'called' },
  notCalled: { check: 'called', not: true },
  calledOnce: { check: 'calledTimes', is: [1] },
  callCount: { check: 'calledTimes' },
  'calledWith calledWithExactly': { check: 'calledWith' },
});

/** `self.NAME(subject, …)` in unittest, and `NAME(subject, …)` in NumPy and pandas. */
export const PYTHON: Map<string, Matcher> = table({
  'assertEqual assertEquals assertListEqual assertDictEqual assertTupleEqual assertSetEqual assertSequenceEqual assertMultiLineEqual':
    equal,
  'assert_equal assert_array_equal assert_frame_equal assert_series_equal': equal,
  assertNotEqual: not(equal),
  assertCountEqual: { check: 'equal', mode: 'unordered' },
  assertIs: identical,
  assertIsNot: not(identical),
  assertIsNone: is(null),
  assertIsNotNone: not(is(null)),
  'assertTrue assert_': truthy,
  assertFalse: not(truthy),
  assertIn: { check: 'contains', flipped: true },
  assertNotIn: { check: 'contains', flipped: true, not: true },
  assertIsInstance: type,
  assertNotIsInstance: not(type),
  'assertAlmostEqual assert_almost_equal assert_array_almost_equal': { check: 'close', within: 'places' },
  assert_allclose: { check: 'close', within: 'delta' },
  assertGreater: above,
  assertGreaterEqual: atLeast,
  assertLess: below,
  assertLessEqual: atMost,
  'assertRegex assertRegexpMatches': matches,
  assertNotRegex: not(matches),
});

/** `subject.NAME(…)` on a mock of unittest.mock. */
export const PYTHON_MOCK: Map<string, Matcher> = table({
  'assert_called assert_awaited': { check: 'called' },
  'assert_not_called assert_not_awaited': { check: 'called', not: true },
  'assert_called_once assert_awaited_once': { check: 'calledTimes', is: [1] },
  'assert_called_with assert_any_call assert_awaited_with assert_has_calls': { check: 'calledWith' },
  'assert_called_once_with assert_awaited_once_with': calledOnceWith,
});
