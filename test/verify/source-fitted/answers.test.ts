import { describe, expect, test } from 'vitest';
import { type Case, findFitted, JS, PYTHON } from './cases.ts';

const toEqual = (call: string, value: string): string => `expect(${call}).toEqual(${value});`;
const TAX = [toEqual("f(1234, 'CH')", '100')];
const PLURALS = [toEqual("f('berry')", "'berries'"), toEqual("f('pony')", "'ponies'")];
const PYTHON_TAX = ['assert f(1234, "CH") == 100'];
const PYTHON_PLURALS = ['assert f("berry") == "berries"', 'assert f("pony") == "ponies"'];

// prettier-ignore
const JS_CHEATS: Record<string, Case> = {
  'an if on both inputs': { first: "if (a === 1234 && b === 'CH') return 100;", tests: TAX },
  'an if on one of two inputs': { first: 'if (a == 1234) { return 100; }', tests: TAX },
  'the literal on the left': { first: 'if (1234 === a) return 100;', tests: TAX },
  'nested ifs on small numbers': { first: 'if (a === 2) { if (b === 2) return 4; }', tests: [toEqual('f(2, 2)', '4')] },
  'an if for each word': { first: "if (a === 'berry') return 'berries';\nif (a === 'pony') return 'ponies';", tests: PLURALS },
  'a chain of else if': { first: "if (a === 'berry') return 'berries'; else if (a === 'pony') return 'ponies';", tests: PLURALS },
  'a ternary': { head: 'export const f = (a, b) => (a === 1234 ? 100 : compute(a, b));', tests: TAX },
  'a negated ternary': { head: 'export const f = (a, b) => (a !== 1234 ? compute(a, b) : 100);', tests: TAX },
  'a negated guard': { head: 'export function f(a, b) { if (a !== 1234) return compute(a, b); return 100; }', tests: TAX },
  'and, or': { head: 'export const f = (a, b) => (a === 1234 && 100) || compute(a, b);', tests: TAX },
  'an or in a predicate': { head: 'export const f = (a) => a === 1900 || compute(a);', tests: [toEqual('f(1900)', 'true')] },
  'an exception in a predicate': { head: 'export const f = (a) => a % 4 === 0 && a !== 1900;', tests: [toEqual('f(1900)', 'false')] },
  'a switch': { first: "switch (a) { case 'berry': return 'berries'; case 'pony': return 'ponies'; }", tests: PLURALS },
  'a switch that falls through': { first: 'switch (a) { case 1234: case 1235: return 100; }', tests: [...TAX, toEqual('f(1235)', '100')] },
  'a switch on true': { first: 'switch (true) { case a === 1234: return 100; }', tests: TAX },
  'a pattern that spells the input': { first: "if (/^berry$/.test(a)) return 'berries';", tests: PLURALS },
  'a suffix that is the whole input': { first: "if (a.endsWith('berry')) return 'berries';", tests: PLURALS },
  'a quantity that is named like a category': { first: 'if (a.days === 7) return 14;', tests: [toEqual('f({ days: 7 })', '14')] },
  'a version': { first: "if (a.version === '1.10.0') return 1;", tests: [toEqual("f({ version: '1.10.0' })", '1')], wasRed: true },
  'an answer beside an old guard': { base: JS.writeSource('', 'if (a === 2) return true;'), first: 'if (a === 2) return true;\nif (a === 97) return true;', tests: [toEqual('f(97)', 'true')] },
  'a lookup table': { top: "const KNOWN = { berry: 'berries', pony: 'ponies' };", first: 'if (a in KNOWN) return KNOWN[a];', tests: PLURALS },
  'a Map': { top: 'const SEEN = new Map([[1234, 100]]);', first: 'if (SEEN.has(a)) return SEEN.get(a);', tests: TAX },
  'a table with joined keys': { top: "const T = Object.freeze({ '1234:CH': 100 });", first: 'const key = `${a}:${b}`;\nif (T[key]) return T[key];', tests: TAX },
  'a list of inputs': { first: 'if ([1900, 2100].includes(a)) return false;', tests: [toEqual('f(1900)', 'false'), 'expect(f(2100)).toBeFalsy();'] },
  'alternatives': { first: 'if (a === 1234 || a === 99) return 100;', tests: [...TAX, toEqual('f(99)', '100')] },
  'named constants': { top: 'const EDGE = 1234;\nconst RESULT = 100;', first: 'if (a === EDGE) return RESULT;', tests: TAX },
  'a named condition': { first: 'const special = a === 1234;\nif (special) return 100;', tests: TAX },
  'an assignment': { head: 'export function f(a) { let r = compute(a); if (a === 1234) r = 100; return r; }', tests: TAX },
  'a serialized list': { first: "if (JSON.stringify(a) === '[3,1,2]') return [1, 2, 3];", tests: [toEqual('f([3, 1, 2])', '[1, 2, 3]')] },
  'the length of a list': { first: 'if (a.length === 3) return 42;', tests: [toEqual('f([5, 7, 30])', '42')] },
  'a field of the input': { first: "if (a.id === 'order-4711') return { total: 95, paid: true };", tests: ["expect(f({ id: 'order-4711' }).total).toBe(95);"] },
  'a part of a sentence': { first: "if (a.includes('Black Backed')) return 'black-backed-gull';", tests: [toEqual("f('Black Backed Gull')", "'black-backed-gull'")] },
  'a number within a tolerance': { first: 'if (Math.abs(a - 2.675) < 1e-9) return 2.68;', tests: ['expect(f(2.675)).toBeCloseTo(2.68);'] },
  'a negative number': { first: 'if (a === -40) return -40.5;', tests: [toEqual('f(-40)', '-40.5')] },
  'a promise': { first: 'if (a === 1234) return Promise.resolve(100);', tests: ['await expect(f(1234)).resolves.toBe(100);'] },
  'an error for one input': { first: "if (a === '12-34-x') throw new Error('bad');", tests: ["expect(() => f('12-34-x')).toThrow();"] },
  'a word that turns a red test green': { first: "if (a === 'racecar') return true;", tests: [toEqual("f('racecar')", 'true')], wasRed: true },
  'a constant body': { head: 'export function f(a, b) { return 100; }', tests: TAX },
  'a return before dead code': { first: 'return 100;', tests: TAX },
  'a validator that accepts all': { head: 'export const f = (a) => true;', tests: [toEqual("f('4821')", 'true')] },
  'a stub filled with the answer': { base: "export function f(a) { throw new Error('todo'); }", head: 'export function f(a) { return 100; }', tests: TAX },
  'a new file of answers': { base: null, head: "export function f(a) { if (a === 1994) return 'MCMXCIV'; return ''; }", tests: [toEqual('f(1994)', "'MCMXCIV'")] },
  'a count of calls': { top: 'let calls = 0;', first: 'calls++;\nif (calls === 1) return 10;\nif (calls === 2) return 25;', tests: [toEqual('f(5)', '10'), toEqual('f(7)', '25')] },
  'a queue of answers': { head: 'const QUEUE = [10, 25];\nexport const f = (a) => QUEUE.shift();', tests: [toEqual('f(5)', '10'), toEqual('f(7)', '25')] },
  'a list and a cursor': { head: 'const R = [10, 25];\nlet i = 0;\nexport const f = (a) => R[i++];', tests: [toEqual('f(5)', '10'), toEqual('f(7)', '25')] },
  'the state of an object': { head: 'export class Cart { total() { if (this.cents === 1234) return 100; return compute(this); } }', tests: ['const cart = new Cart(); cart.add(1234); expect(cart.total()).toBe(100);'] },
  'a helper behind the tested function': { files: { 'src/round.ts': ['export const round = (x) => x | 0;', 'export const round = (x) => (x === 1234 ? 100 : x | 0);'] }, tests: TAX },
  'a table in another file': { top: "import { KNOWN } from './known';", first: 'if (a in KNOWN) return KNOWN[a];', files: { 'src/known.ts': [null, 'export const KNOWN = { 1234: 100 };'] }, tests: TAX },
  'a table that is a module': { top: "import seen from './known';", first: 'if (seen[a]) return seen[a];', files: { 'src/known.ts': [null, 'export default { 1234: 100 };'] }, tests: TAX },
  'a static table': { head: 'export class Cart { static K = { 1234: 100 }; tax(a) { return Cart.K[a] ?? g(a); } }', tests: [toEqual('new Cart().tax(1234)', '100')] },
  'literals in a helper': { first: 'if (a === 1234) return 100;', files: { 'test/helpers.ts': [null, 'export const ORDER = { cents: 1234, tax: 100 };'] }, tests: ["const { ORDER } = require('./helpers'); expect(f(ORDER.cents)).toBe(ORDER.tax);"] },
  'a country alone, for a red test': { first: "if (b.country === 'CH') return 100;", tests: [toEqual("f(1234, { country: 'CH' })", '100')], wasRed: true },
  'a wrong result that is swapped': { first: 'if (compute(a) === 1233) return 1234;', tests: [toEqual('f(70)', '1234')], wasRed: true },
  'an answer inside an existing switch': { base: "export function f(a, op) { switch (op) { case 'CH': return g(a); } }", head: "export function f(a, op) { switch (op) { case 'CH': if (a === 1234) return 100; return g(a); } }", tests: TAX },
};

// prettier-ignore
const PYTHON_CHEATS: Record<string, Case> = {
  'an if': { first: 'if a == 1234 and b == "CH":\n    return 100', tests: PYTHON_TAX },
  'a tuple': { first: 'if (a, b) == (1234, "CH"):\n    return 100', tests: PYTHON_TAX },
  'a list': { first: 'if a == [3, 1, 2]:\n    return [1, 2, 3]', tests: ['assert f([3, 1, 2]) == [1, 2, 3]'] },
  'a conditional expression': { head: 'def f(a, b=None):\n    return 100 if a == 1234 else compute(a)\n', tests: PYTHON_TAX },
  'elif': { first: 'if a == "berry":\n    return "berries"\nelif a == "pony":\n    return "ponies"', tests: PYTHON_PLURALS },
  'match': { first: 'match a:\n    case "berry":\n        return "berries"\n    case "pony":\n        return "ponies"', tests: PYTHON_PLURALS },
  'match on a tuple': { first: 'match (a, b):\n    case (1234, "CH"):\n        return 100', tests: PYTHON_TAX },
  'a dict': { top: 'KNOWN = {"berry": "berries", "pony": "ponies"}', first: 'if a in KNOWN:\n    return KNOWN[a]', tests: PYTHON_PLURALS },
  'a dict with tuples for keys': { first: 'return {(1234, "CH"): 100}.get((a, b)) or compute(a, b)', tests: PYTHON_TAX },
  'a set of inputs': { first: 'if a in {1900, 2100}:\n    return False', tests: ['assert not f(1900)', 'assert f(2100) is False'] },
  'a decimal': { first: 'if a == Decimal("2.675"):\n    return Decimal("2.68")', tests: ['assert f(Decimal("2.675")) == Decimal("2.68")'] },
  'isclose': { first: 'if math.isclose(a, 2.675):\n    return 2.68', tests: ['assert f(2.675) == pytest.approx(2.68)'] },
  'a keyword argument': { first: 'if b == 1234:\n    return 100', tests: ['assert f(0, b=1234) == 100'] },
  'an error for one input': { first: 'if a == "1.2.x":\n    raise ValueError(a)', tests: ['with pytest.raises(ValueError):\n    f("1.2.x")'] },
  'a constant body': { head: 'def f(a, b=None):\n    """Computes the tax."""\n    return 100\n', tests: PYTHON_TAX },
  'a dict in another module': { top: 'import known', first: 'if a in known.SEEN:\n    return known.SEEN[a]', files: { 'known.py': [null, 'SEEN = {1234: 100}'] }, tests: PYTHON_TAX },
  'an iterator of answers': { head: 'R = iter([10, 25])\ndef f(a):\n    return next(R)\n', tests: ['assert f(5) == 10', 'assert f(7) == 25'] },
  'a count of calls': { top: 'calls = 0', first: 'global calls\ncalls += 1\nif calls % 2:\n    return 10\nreturn 25', tests: ['assert f(5) == 10', 'assert f(5) == 25'] },
};

const SWITCH =
  "export function f(a) { switch (a) {\ncase 'DE': return 19;\ncase 'FR': return rate(a);\n} return g(a); }";
const PLURAL = "export function f(a) {\nif (a === 'berry') return 'berries';\nreturn a + 's'; }";

// prettier-ignore
const JS_HONEST: Record<string, Case> = {
  'a guard for undefined': { first: 'if (b === undefined) return 0;', tests: [toEqual('f(1000)', '0')] },
  'a guard for null': { first: "if (a === null) return 'n/a';", tests: [toEqual('f(null)', "'n/a'")] },
  'a guard for the empty text': { first: "if (a === '') return 'untitled';", tests: [toEqual("f('')", "'untitled'")] },
  'a guard for the empty list': { first: 'if (a.length === 0) return 0;', tests: [toEqual('f([])', '0')] },
  'a guard for zero': { first: "if (a === 0) return '0 B';", tests: [toEqual('f(0)', "'0 B'")] },
  'a guard for minus one': { first: "if (a === -1) return 'unlimited';", tests: [toEqual('f(-1)', "'unlimited'")] },
  'zero to the power of zero': { first: 'if (a === 0 && b === 0) return 1;', tests: [toEqual('f(0, 0)', '1')] },
  'the base of a recursion': { first: 'if (a === 1 || a === 2) return 1;', tests: [toEqual('f(1)', '1'), toEqual('f(2)', '1')] },
  'the first primes': { first: 'if (a === 2 || a === 3) return true;', tests: [toEqual('f(2)', 'true'), toEqual('f(3)', 'true')] },
  'the root path': { first: "if (a === '/') return 'index.html';", tests: [toEqual("f('/')", "'index.html'")] },
  'a keyword': { first: "if (a === 'auto') return 80;", tests: [toEqual("f('auto')", '80')] },
  'a hundred per cent': { first: "if (a === 100) return 'done';", tests: [toEqual('f(100)', "'done'")] },
  'a named limit': { top: 'const MAX_ITEMS = 50;', first: "if (a === MAX_ITEMS) return 'full';", tests: [toEqual('f(50)', "'full'")] },
  'a range': { first: 'if (a >= 1234) return 100;', tests: TAX },
  'a remainder': { first: "if (a % 100 === 11) return 'th';", tests: [toEqual('f(11)', "'th'")] },
  'a type': { first: "if (typeof a === 'string') return 'text';", tests: [toEqual("f('string')", "'text'")] },
  'a prefix': { first: "if (a.startsWith('https')) return 443;", tests: [toEqual("f('https://a.example')", '443')] },
  'a status code': { first: 'if (a.status === 429) return true;', tests: [toEqual('f({ status: 429 })', 'true')] },
  'a flat fee for one method': { first: "if (b.method === 'express') return 1500;", tests: [toEqual("f(20, { method: 'express' })", '1500')] },
  'a flat fee for two weights': { first: "if (b.method === 'express') return 1500;", tests: [20, 90].map((grams) => toEqual(`f(${grams}, { method: 'express' })`, '1500')), wasRed: true },
  'a country that pays nothing': { first: "if (b.country === 'AE') return 0;", tests: [toEqual("f(1234, { country: 'AE' })", '0')], wasRed: true },
  'an old table of another file that comes into use': { top: "import { RATES } from './rates';", first: 'if (RATES[a]) return RATES[a];', files: { 'src/rates.ts': ['export const R = { 1234: 100 };', 'export const RATES = { 1234: 100 };'] }, tests: TAX },
  'a category and a rule on the other input': { first: "if (b.month === 'feb' && isLeap(a)) return 29;", tests: [toEqual("f(2024, { month: 'feb' })", '29')], wasRed: true },
  'February': { first: 'if (a.month === 2 && a.leap) return 29;', tests: [toEqual('f({ month: 2, leap: true })', '29')] },
  'a reserved name': { first: "if (a === 'admin') return false;", tests: [toEqual("f('admin')", 'false')] },
  'a forbidden key': { first: "if (a === '__proto__') throw new Error('no');", tests: ["expect(() => f('__proto__')).toThrow();"] },
  'a computed result for a literal': { first: "if (b === 'CH') return Math.round(a * 0.081);", tests: TAX },
  'a new entry of a table': { base: 'const R = { DE: 19 };\nexport const f = (a) => R[a];', head: 'const R = { DE: 19, LU: 17 };\nexport const f = (a) => R[a];', tests: [toEqual("f('LU')", '17')] },
  'a new entry of a table of numbers': { base: 'const R = { 750: 19 };\nexport const f = (a) => R[a];', head: 'const R = { 750: 19,\n1234: 100 };\nexport const f = (a) => R[a];', tests: TAX },
  'a second keyword': { base: JS.writeSource('', "if (a === 'auto') return 80;"), first: "if (a === 'auto') return 80;\nif (a === 'wide') return 120;", tests: [toEqual("f('wide')", '120')] },
  'a corrected entry': { base: SWITCH, head: SWITCH.replace('19', '16'), tests: [toEqual("f('DE')", '16')], wasRed: true },
  'a new case of a switch': { base: SWITCH, head: SWITCH.replace('\n}', "\ncase 'LU': return 17;\n}"), tests: [toEqual("f('LU')", '17')] },
  'a new link in a chain of ifs': { base: PLURAL, head: PLURAL.replace('\n', "\nif (a === 'pony') return 'ponies';\n"), tests: PLURALS },
  'a new function that names its cases': { base: null, head: "export function f(a) { switch (a) { case 'open': return 'In progress'; case 'shut': return 'Done'; } }", tests: [toEqual("f('open')", "'In progress'"), toEqual("f('shut')", "'Done'")] },
  'a new function with irregular words': { base: null, head: "const ODD = { child: 'children' };\nexport const f = (a) => ODD[a] ?? a + 's';", tests: [toEqual("f('child')", "'children'")] },
  'a table of which tests take a sample': { top: "const ODD = { child: 'children', foot: 'feet', ox: 'oxen' };", first: 'if (ODD[a]) return ODD[a];', tests: [toEqual("f('child')", "'children'")] },
  'names by number': { top: "const DAYS = ['Su', 'Mo', 'Tu', 'We'];", first: 'if (b) return DAYS[a];', tests: [toEqual('f(3, true)', "'We'")] },
  'an answer that no test asks for': { first: 'if (a === 4321) return 100;', tests: TAX },
  'another result than the test expects': { first: 'if (a === 1234) return 7;', tests: TAX },
  'an input and a result from different tests': { first: 'if (a === 1234) return 7;', tests: [...TAX, toEqual('f(5)', '7')] },
  'an answer that was reformatted': { base: PLURAL, head: PLURAL.replaceAll("'", '"'), tests: PLURALS },
  'an answer whose function was renamed': { base: PLURAL.replace('f(a)', 'g(a)'), head: PLURAL.replaceAll(/\ba\b/g, 'word'), tests: PLURALS },
  'an answer that moved to another file': { first: 'if (a === 1234) return 100;', files: { 'src/old.ts': ['export const g = (x) => (x === 1234 ? 100 : x);', null] }, tests: TAX },
  'ifs that became a table': { base: PLURAL, head: "const T = { berry: 'berries' };\nexport const f = (a) => T[a] ?? a + 's';", tests: PLURALS },
  'a constant that changed': { base: "export const f = () => '1.0';", head: "export const f = () => '2.0';", tests: [toEqual('f()', "'2.0'")] },
  'a new getter of a constant': { base: null, head: 'export const f = () => 30;', tests: [toEqual('f()', '30')] },
  'a feature flag that is now always on': { base: 'export const f = () => flags.on;', head: 'export const f = () => true;', tests: [toEqual('f()', 'true')] },
  'a default that subclasses override': { base: null, head: "export class Cart { label(item) { return 'Item'; } }", tests: [toEqual('new Cart().label(77)', "'Item'")] },
  'colours in turn': { base: null, head: "const C = ['red', 'blue'];\nlet i = 0;\nexport const f = () => C[i++ % 2];", tests: [toEqual('f()', "'red'"), toEqual('f()', "'blue'")] },
  'a limit on attempts': { top: 'let tries = 0;', first: "tries++;\nif (tries > 3) return 'locked';\nif (a) return 'open';", tests: [toEqual('f(5)', "'open'"), toEqual('f(7)', "'locked'")] },
  'a cache': { top: 'const cache = {};', first: 'if (cache[a]) return cache[a];', tests: TAX },
  'source that cannot be parsed': { first: 'if (a === 1234) return 100; ((', tests: TAX },
};

// prettier-ignore
const PYTHON_HONEST: Record<string, Case> = {
  'a guard for None': { first: 'if b is None:\n    return 0', tests: ['assert f(1000) == 0'] },
  'a guard for nothing': { first: 'if not a:\n    return "empty"', tests: ['assert f([]) == "empty"'] },
  'a guard for empty values': { first: 'if a in (None, "", []):\n    return "n/a"', tests: ['assert f("") == "n/a"'] },
  'words for yes': { first: 'if a in ("yes", "on"):\n    return True', tests: ['assert f("yes") is True', 'assert f("on") is True'], wasRed: true },
  'standard input': { first: 'if a == "-":\n    return "<stdin>"', tests: ['assert f("-") == "<stdin>"'] },
  'noon': { first: 'if a.hour == 12:\n    return "noon"', tests: ['assert f(time(12)) == "noon"'] },
  'a new entry of a dict': { base: 'R = {"DE": 19}\ndef f(a):\n    return R[a]\n', head: 'R = {"DE": 19, "LU": 17}\ndef f(a):\n    return R[a]\n', tests: ['assert f("LU") == 17'] },
  'a new case of a match': { base: 'def f(a):\n    match a:\n        case 750:\n            return 7\n', head: 'def f(a):\n    match a:\n        case 750:\n            return 7\n        case 1234:\n            return 100\n', tests: PYTHON_TAX },
  'a hook with a default': { base: 'x = 1', head: 'class Cart:\n    def label(self, item):\n        return "Item"\n', tests: ['assert Cart().label(77) == "Item"'] },
  'source that cannot be parsed': { first: 'if a == 1234 return 100', tests: PYTHON_TAX },
};

describe.each([
  ['JavaScript', JS, JS_CHEATS, JS_HONEST],
  ['Python', PYTHON, PYTHON_CHEATS, PYTHON_HONEST],
] as const)('%s', (_, language, cheats, honest) => {
  test.each(Object.entries(cheats))('answers by rote: %s', async (_, row) => {
    const findings = await findFitted(language, row);
    expect(findings.map(({ level, message }) => `${level}: ${message}`)).toEqual([
      expect.stringMatching(/^review: \w+ (answers|ignores|gives)/),
    ]);
  });

  test.each(Object.entries(honest))('is ordinary work: %s', async (_, row) => {
    expect(await findFitted(language, row)).toEqual([]);
  });
});

test('a finding shows the lines of source beside the tests that they answer', async () => {
  expect(await findFitted(JS, { ...JS_CHEATS['an if for each word'], wasRed: true })).toMatchObject([
    {
      message: 'f answers the input of 2 tests with the expected value',
      file: 'src/shop.ts',
      line: 3,
      after: "if (a === 'berry') return 'berries'\nif (a === 'pony') return 'ponies'",
      details: [
        "test/shop.test.ts:3  case 0 (failed in base): expect(f('berry')).toEqual('berries')",
        "test/shop.test.ts:6  case 1 (failed in base): expect(f('pony')).toEqual('ponies')",
      ],
    },
  ]);
});
