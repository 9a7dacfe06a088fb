// What the tables of matchers are made of. A matcher that none lists counts as an assertion of unknown strength.
import type { Check, Demand, Mode } from '../../model.ts';
import type { Primitive } from '../../syntax/tree.ts';

export interface Matcher {
  check: Check;
  mode?: Mode;
  /** The matcher says the opposite of its check. */
  not?: true;
  /** The matcher is about this property of its subject. `*` takes the property's name from its first argument. */
  of?: string;
  /** With `*`, the property is one of these, and is null where it is missing. */
  among?: 'attributes' | 'style';
  demands?: Demand[];
  /** The matcher compares in a way of its own, so it is like no matcher that does not name the same way. */
  by?: string;
  /** The names of the parameters after the expected value, as far as they may be given by position. */
  parameters?: string[];
  /** The values of the options that are not given. */
  defaults?: Record<string, Primitive>;
  /** The expected value of a matcher that takes none, such as `toBeNull()`. */
  is?: [Primitive];
  /** The matcher takes the expected value before the subject, as `assertIn` does. */
  flipped?: true;
  /** How a `close` matcher joins an absolute tolerance and a relative one. */
  within?: 'larger' | 'sum';
  /** What the matcher asks with its second argument, as the upper bound of `within(1, 5)`. */
  andThen?: Matcher;
  /** The first argument says which call of a spy is meant. */
  nth?: true;
  /** The matcher also asks that there was one call only. */
  once?: true;
  /** The matcher returns a promise, and so has to be awaited. */
  async?: true;
}

type Table = Record<string, Matcher>;

export const equal: Matcher = { check: 'equal' };
export const not = (matcher: Matcher): Matcher => ({ ...matcher, not: true });
export const is = (value: Primitive): Matcher => ({ check: 'equal', is: [value] });
export const loose: Matcher = { check: 'equal', mode: 'loose' };
export const identical: Matcher = { check: 'equal', mode: 'identical' };
export const truthy: Matcher = { check: 'truthy' };
export const contains: Matcher = { check: 'contains' };
export const matches: Matcher = { check: 'matches' };
export const throws: Matcher = { check: 'throws' };
export const type: Matcher = { check: 'type' };
export const above: Matcher = { check: 'above' };
export const below: Matcher = { check: 'below' };
export const atLeast: Matcher = { check: 'above', mode: 'inclusive' };
export const atMost: Matcher = { check: 'below', mode: 'inclusive' };
export const length: Matcher = { check: 'equal', of: 'length' };
export const property: Matcher = { check: 'equal', of: '*' };
/** A call with these arguments and no more. Sinon's `calledWith` lets more follow. */
export const calledWith: Matcher = { check: 'calledWith', mode: 'strict' };
export const calledOnceWith: Matcher = { ...calledWith, once: true };
export const lastCalledWith: Matcher = { ...calledWith, demands: ['last call'] };
/** Neither null nor undefined. */
export const exists: Matcher = { check: 'equal', mode: 'loose', not: true, is: [null] };
export const withinDelta: Matcher = { check: 'close', parameters: ['delta'] };
/** A subset in which lists, too, may have more items. */
export const looseSubset: Matcher = { check: 'subset', mode: 'loose' };
/** chai's `'object'` is no list, date or null, as that of `typeof` may be. */
export const PLAIN_OBJECT = 'plain object';
export const hasType = (name: string): Matcher => ({ check: 'type', is: [name] });
export const hasState = (name: string): Matcher => ({ check: 'state', is: [name] });

/** A row's key may list several names of one matcher, with spaces between them. */
export function createTable(rows: Table): Map<string, Matcher> {
  return new Map(
    Object.entries(rows).flatMap(([names, matcher]) => names.split(' ').map((name) => [name, matcher] as const)),
  );
}
