import { type Matcher, above, atLeast, atMost, below, calledOnceWith, contains, identical, is, length, matches, not, property, state, table, throws, truthy, type } from './matcher.ts';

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

