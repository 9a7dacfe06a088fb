// What the tables of matchers are made of. A matcher that none lists counts as an assertion of unknown strength.
import type { Check, Mode } from '../../outline.ts';
import type { Primitive } from '../../syntax/tree.ts';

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
export const typeNamed = (name: string): Matcher => ({ check: 'type', is: [name] });
export const state = (name: string): Matcher => ({ check: 'state', is: [name] });

/** Spreads rows whose key lists several names. */
export function table(rows: Table): Map<string, Matcher> {
  return new Map(
    Object.entries(rows).flatMap(([names, matcher]) => names.split(' ').map((name) => [name, matcher] as const)),
  );
}
