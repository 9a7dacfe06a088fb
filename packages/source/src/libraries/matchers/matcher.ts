// What the tables of matchers are made of. A matcher that none lists counts as an assertion of unknown strength.
import type { Check, Mode } from '../../model.ts';
import type { Primitive } from '../../syntax/tree.ts';

export interface Matcher {
  check: Check;
  mode?: Mode;
  /** The matcher says the opposite of its check. */
  not?: true;
  /** The matcher is about this property of its subject. `*` takes the property's name from its first argument. */
  of?: string;
  /** The expected value of a matcher that takes none, such as `toBeNull()`. */
  is?: [Primitive];
  /** The matcher takes the expected value before the subject, as `assertIn` does. */
  flipped?: true;
  /** How the second expected value of a `close` matcher gives a tolerance. */
  within?: 'digits' | 'places' | 'delta';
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
export const calledOnceWith: Matcher = { check: 'calledWith', mode: 'strict', once: true };
export const hasType = (name: string): Matcher => ({ check: 'type', is: [name] });
export const hasState = (name: string): Matcher => ({ check: 'state', is: [name] });

/** A row's key may list several names of one matcher, with spaces between them. */
export function createTable(rows: Table): Map<string, Matcher> {
  return new Map(
    Object.entries(rows).flatMap(([names, matcher]) => names.split(' ').map((name) => [name, matcher] as const)),
  );
}
