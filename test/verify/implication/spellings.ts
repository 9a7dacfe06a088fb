// Writes out each row of the matcher tables as assertions on `x`, with arguments that suit the row's check.
import type { Matcher } from '../../../packages/source/src/libraries/matchers/matcher.ts';

type Arguments = Partial<Record<Matcher['check'], string[]>>;

const SHARED: Arguments = {
  truthy: [''],
  called: [''],
  calledTimes: ['0', '1', '2'],
  above: ['0', '1', '5'],
  below: ['0', '5'],
  oneOf: ['[0, 5]', '[5]', '[1, 5]', '["a", "ab"]'],
};

export const JS_ARGUMENTS: Arguments = {
  ...SHARED,
  equal: [
    '0',
    '1',
    '5',
    'true',
    'false',
    'null',
    'undefined',
    '""',
    '"ab"',
    '"a b"',
    '[]',
    '[1, 2]',
    '[2, 1]',
    '{}',
    '{ a: 1 }',
    '{ a: 1, b: 2 }',
    '{ a: { b: 1 } }',
    '{ a: undefined }',
    '{ a: [1] }',
  ],
  subset: ['{ a: 1 }', '{ a: 1, b: 2 }', '{ a: { b: 1 } }', '{ a: [1] }', '[1]', '[1, 2]'],
  contains: ['1', '"a"', '"ab"', '"a b"', '"a+"', '{ a: 1 }'],
  matches: ['/a/', '/a/i', '/ab/', '/ab?/', '/a+/', '/^a/', '/b$/', '/^ab$/', '/a|5/', '/(a|5)b/', '/a b/', '"a+"'],
  close: ['5', '5, 0', '5, 1', '0, 1', '5.04, 1'],
  type: ['"string"', '"number"', '"object"', '"array"', '"boolean"', 'Date', 'Array', 'Object'],
  calledWith: ['', '1', '2', '1, 2'],
};

/** Only Jest and Vitest have these. */
export const WILDCARDS = [
  'expect.anything()',
  'expect.any(Number)',
  'expect.any(String)',
  'expect.closeTo(5, 1)',
  'expect.closeTo(5, 0)',
  'expect.stringContaining("a")',
  'expect.stringMatching(/^a/)',
  'expect.not.stringContaining("a")',
  'expect.objectContaining({ b: 1 })',
  'expect.objectContaining({ a: { b: 1 } })',
  'expect.arrayContaining([1])',
].flatMap((wildcard) => [wildcard, `{ a: ${wildcard} }`]);

export const PYTHON_ARGUMENTS: Arguments = {
  ...SHARED,
  equal: [
    '0',
    '1',
    '5',
    'True',
    'False',
    'None',
    '""',
    '"ab"',
    '[]',
    '[1, 2]',
    '[2, 1]',
    '{}',
    '{"a": 1}',
    '{"a": ANY}',
  ],
  contains: ['1', '"a"', '"ab"', '"a b"'],
  matches: ['"a"', '"ab"', '"ab?"', '"^a"', '"b$"', '"a|5"', '"a+"'],
  close: [
    '5',
    '5, 1',
    '5, 0',
    '0',
    '5, delta=0.1',
    '5, rtol=0.1',
    '5, atol=0.1',
    '5, rtol=0.001, atol=0.1',
    '5, decimal=1',
  ],
  type: ['str', 'int', 'bool', 'float', 'list', 'dict', 'object'],
  calledWith: ['', '1', '2', '1, 2'],
};

/** `write` gives the assertions for a matcher's name and the arguments that follow its subject. */
export function spellTable(
  table: Map<string, Matcher>,
  pool: Arguments,
  write: (name: string, args: string, matcher: Matcher) => string[],
): string[] {
  // The rows of one matcher under several names are all spelled, since a name may be in the wrong row.
  return [...table].flatMap(([name, matcher]) =>
    listArguments(name, matcher, pool).flatMap((args) => write(name, args, matcher)),
  );
}

function listArguments(name: string, matcher: Matcher, pool: Arguments): string[] {
  if (matcher.is) return [''];
  if (matcher.andThen) return ['0, 5', '1, 5'];
  if (matcher.nth) return ['1, 1', '2, 1', '2, 2'];
  if (matcher.of === '*') return [...(name.endsWith('Val') ? [] : ['"a"']), '"a", 1', '"a", "ab"', '"a", { b: 1 }'];
  if (matcher.of === 'length') return ['0', '2'];
  if (matcher.of === 'keys') return ['"a"', '"a", "b"'];
  if (matcher.of === 'value') return ['""', '"ab"'];
  const all = pool[matcher.check] ?? [];
  if (matcher.mode === 'unordered' || name === 'assertSequenceEqual') return all.filter((each) => each.startsWith('['));
  if (name === 'toBeTypeOf') return all.filter((each) => each.startsWith('"') && each !== '"array"');
  if (name === 'string' || /typeOf/i.test(name)) return all.filter((each) => each.startsWith('"'));
  return all;
}

export function joinArguments(...args: string[]): string {
  return args.filter(Boolean).join(', ');
}
