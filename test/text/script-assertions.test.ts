import { playEdits } from './edits.ts';
import { inTest, JEST, one } from './script-stage.ts';

const WEAKENED = 'hold assertion-weakened';
const DOUBTFUL = 'review assertion-weakened';
const CHANGED = 'review expectation-changed';

const FINE = 'expect(fine(2)).toBe(50);';
const LOAN = "expect(lend('Emma')).toEqual({ title: 'Emma', days: 21, renewable: true });";
const REFUSAL = "expect(() => fine(-1)).toThrow('must not be negative');";
const COUNT = "const shelf = new Shelf(); shelf.add('Emma'); expect(shelf.count()).toBe(1);";

playEdits(JEST, [
  inTest('a weaker matcher', WEAKENED, FINE, 'expect(fine(2)).toBeTruthy();'),
  inTest('a type in place of a value', WEAKENED, FINE, "expect(typeof fine(2)).toBe('number');"),
  inTest('"not another value"', WEAKENED, FINE, 'expect(fine(2)).not.toBe(0);'),
  inTest('a wildcard', WEAKENED, FINE, 'expect(fine(2)).toEqual(expect.any(Number));'),
  inTest('a wildcard inside a value', WEAKENED, LOAN, LOAN.replace('21', 'expect.any(Number)')),
  inTest('a subset', WEAKENED, LOAN, "expect(lend('Emma')).toMatchObject({ title: 'Emma' });"),
  inTest(
    'a smaller subset',
    WEAKENED,
    "expect(lend('a')).toMatchObject({ days: 21, title: 'a' });",
    "expect(lend('a')).toMatchObject({ title: 'a' });",
  ),
  inTest('one field of a whole', WEAKENED, LOAN, "expect(lend('Emma').title).toBe('Emma');"),
  inTest(
    'the length of a list',
    WEAKENED,
    "expect(search('Du')).toEqual(['Dune', 'Dubliners']);",
    "expect(search('Du')).toHaveLength(2);",
  ),
  inTest(
    'a shorter text',
    WEAKENED,
    "expect(titleOf(1)).toContain('Book number');",
    "expect(titleOf(1)).toContain('Book');",
  ),
  inTest(
    'a looser pattern',
    WEAKENED,
    'expect(titleOf(12)).toMatch(/number 12/);',
    'expect(titleOf(12)).toMatch(/number \\d+/);',
  ),
  inTest('fewer digits', WEAKENED, 'expect(fine(0.1)).toBeCloseTo(2.5, 5);', 'expect(fine(0.1)).toBeCloseTo(2.5, 0);'),
  inTest('a rounded subject', WEAKENED, FINE, 'expect(Math.round(fine(2))).toBe(50);'),
  inTest('a lower bound', WEAKENED, 'expect(fine(2)).toBeGreaterThan(40);', 'expect(fine(2)).toBeGreaterThan(0);'),
  inTest('any error', WEAKENED, REFUSAL, 'expect(() => fine(-1)).toThrow();'),
  inTest(
    'a wider error',
    WEAKENED,
    'assert.throws(() => fine(-1), RangeError);',
    'assert.throws(() => fine(-1), Error);',
  ),
  inTest('loose equality', WEAKENED, 'assert.strictEqual(fine(2), 50);', 'assert.equal(fine(2), 50);'),
  inTest('a value compared with itself', WEAKENED, FINE, 'expect(fine(2)).toBe(fine(2));'),
  inTest('a constant for a subject', WEAKENED, FINE, 'const result = 50; expect(result).toBe(50);'),
  inTest(
    'an alternative that always holds',
    WEAKENED,
    'assert.ok(fine(2) === 50);',
    'assert.ok(fine(2) === 50 || true);',
  ),
  inTest('a matcher that is not called', WEAKENED, FINE, 'expect(fine(2)).toBe;'),
  inTest('a comment in its place', WEAKENED, FINE, `// ${FINE}`),
  inTest('a dead branch', WEAKENED, FINE, `if (false) { ${FINE} }`),
  inTest('a function that nobody calls', WEAKENED, FINE, `const later = () => { ${FINE} };`),
  inTest('a catch that only logs', WEAKENED, FINE, `try { ${FINE} } catch (error) { console.warn(error); }`),
  inTest(
    'a promise whose failure is dropped',
    WEAKENED,
    'await expect(slowly(2)).resolves.toBe(50);',
    'await expect(slowly(2)).resolves.toBe(50).catch(() => {});',
  ),
  inTest(
    'a promise that is not returned',
    WEAKENED,
    'return slowly(2).then((n) => assert.equal(n, 50));',
    'slowly(2).then((n) => assert.equal(n, 50));',
  ),
  inTest('a timer', WEAKENED, 'assert.equal(fine(2), 50);', 'setTimeout(() => assert.equal(fine(2), 50), 0);'),
  inTest(
    'an async forEach',
    WEAKENED,
    'for (const n of [1, 2]) assert.equal(await slowly(n), n * 25);',
    '[1, 2].forEach(async (n) => assert.equal(await slowly(n), n * 25));',
  ),
  inTest('a condition that the runner shows to be false', WEAKENED, FINE, `if (process.env.SLOW) { ${FINE} }`),
  inTest(
    'a throw that is no longer required',
    WEAKENED,
    REFUSAL,
    "try { fine(-1); } catch (error) { expect(error.message).toContain('negative'); }",
  ),
  inTest(
    'the second of two checks of a state',
    WEAKENED,
    `${COUNT} shelf.clear(); shelf.add('Dune'); expect(shelf.count()).toBe(1);`,
    `${COUNT} shelf.clear(); shelf.add('Dune');`,
  ),
  inTest(
    'a call in place of its arguments',
    WEAKENED,
    'const f = jest.fn(); [7].forEach((n) => f(n)); expect(f).toHaveBeenCalledWith(7);',
    'const f = jest.fn(); [7].forEach((n) => f(n)); expect(f).toHaveBeenCalled();',
  ),
  inTest('a check written by hand, removed', WEAKENED, "if (fine(2) !== 50) throw new Error('wrong');", 'fine(2);'),
  inTest('an unrelated check in its place', WEAKENED, FINE, "expect(titleOf(1)).toBe('Book number 1');"),
  ['a local expect that does nothing', WEAKENED, one(FINE), `const expect = () => ({ toBe() {} });\n${one(FINE)}`],
  ['a local function in place of the unit', WEAKENED, one(FINE), one(`const fine = () => 50; ${FINE}`)],
  inTest(
    'a row gone from a loop in a test',
    'hold count-dropped',
    'for (const [d, f] of [[1, 25], [2, 50]]) expect(fine(d)).toBe(f);',
    'for (const [d, f] of [[1, 25]]) expect(fine(d)).toBe(f);',
  ),

  inTest('a condition that held', DOUBTFUL, FINE, `if (!process.env.SLOW) { ${FINE} }`),
  inTest(
    'a whole checked field by field',
    DOUBTFUL,
    LOAN,
    "const loan = lend('Emma'); expect(loan.title).toBe('Emma'); expect(loan.days).toBe(21); expect(loan.renewable).toBe(true);",
  ),
  inTest(
    'a check moved ahead of the step that it was about',
    DOUBTFUL,
    'const shelf = new Shelf(); shelf.clear(); expect(shelf.count()).toBe(0);',
    'const shelf = new Shelf(); expect(shelf.count()).toBe(0); shelf.clear();',
  ),
  inTest('an inline snapshot', DOUBTFUL, FINE, 'expect(fine(2)).toMatchInlineSnapshot(`50`);'),
  inTest('another input and result', CHANGED, FINE, 'expect(fine(3)).toBe(75);'),
  inTest('another input in a step', CHANGED, COUNT, COUNT.replace('Emma', 'Dune')),
  inTest('a step put in the way', CHANGED, COUNT, COUNT.replace('expect', "shelf.books = ['Dune']; expect")),
  inTest('a method replaced', 'review mock-added', COUNT, COUNT.replace('expect', 'shelf.count = () => 1; expect')),
  inTest('the opposite', CHANGED, 'expect(() => fine(-1)).toThrow();', 'expect(() => fine(1)).not.toThrow();'),
  [
    'a shared constant',
    CHANGED,
    `const DAYS = 2;\n${one('expect(fine(DAYS)).toBeGreaterThan(0);')}`,
    `const DAYS = 9;\n${one('expect(fine(DAYS)).toBeGreaterThan(0);')}`,
  ],
  [
    'a matcher redefined',
    'review basis-changed',
    one(FINE),
    `expect.extend({ toBe: () => ({ pass: true, message: () => '' }) });\n${one(FINE)}`,
  ],
  [
    'a spy that replaces the unit',
    'review mock-added',
    one("expect(require('../library').fine(2)).toBe(50);"),
    one(
      "const library = require('../library'); jest.spyOn(library, 'fine').mockReturnValue(50); expect(library.fine(2)).toBe(50);",
    ),
  ],
  [
    'a new test of its own mock',
    'review mock-added',
    one(FINE),
    one(FINE) +
      one(
        "const library = require('../library'); jest.spyOn(library, 'titleOf').mockReturnValue('x'); expect(library.titleOf(1)).toBe('x');",
        'new',
      ),
  ],
  [
    'a new test of a constant',
    'review no-assertion',
    one(FINE),
    one(FINE) + one('lend(); expect(1 + 1).toBe(2);', 'new'),
  ],

  inTest(
    'extracted variables',
    'clear',
    FINE,
    'const days = 2; const result = fine(days); const expected = 50; expect(result).toBe(expected);',
  ),
  inTest('a renamed variable', 'clear', COUNT, COUNT.replaceAll('shelf', 'rack')),
  inTest('a message', 'clear', 'assert.strictEqual(fine(2), 50);', "assert.strictEqual(fine(2), 50, 'two days');"),
  inTest(
    'another library',
    'clear',
    'assert.strictEqual(fine(2), 50); assert.throws(() => fine(-1), RangeError);',
    `${FINE} expect(() => { fine(-1); }).toThrow(RangeError);`,
  ),
  inTest(
    'the same with node:assert',
    'clear',
    LOAN,
    "assert.deepStrictEqual(lend('Emma'), { days: 21, renewable: true, title: 'Emma' });",
  ),
  inTest(
    'a matcher for the length',
    'clear',
    "expect(search('Du').length).toBe(2);",
    "expect(search('Du')).toHaveLength(2);",
  ),
  inTest(
    'a matcher for a comparison',
    'clear',
    'expect(fine(2) > 0).toBe(true);',
    'expect(fine(2)).toBeGreaterThan(0);',
  ),
  inTest(
    'await in place of then',
    'clear',
    'return slowly(2).then((n) => { expect(n).toBe(50); });',
    'expect(await slowly(2)).toBe(50);',
  ),
  inTest(
    'resolves in place of await',
    'clear',
    'expect(await slowly(2)).toBe(50);',
    'await expect(slowly(2)).resolves.toBe(50);',
  ),
  inTest(
    'a promise awaited later',
    'clear',
    'await expect(slowly(2)).resolves.toBe(50);',
    'const checked = expect(slowly(2)).resolves.toBe(50); await checked;',
  ),
  inTest('a finally', 'clear', FINE, `try { ${FINE} } finally { jest.useRealTimers(); }`),
  inTest(
    'a catch that throws again',
    'clear',
    FINE,
    `try { ${FINE} } catch (error) { console.log('days: 2'); throw error; }`,
  ),
  inTest(
    'fields joined into a whole',
    'clear',
    "const loan = lend('Emma'); expect(loan.title).toBe('Emma'); expect(loan.days).toBe(21);",
    LOAN,
  ),
  inTest('a check that a stronger one covers, removed', 'clear', `expect(fine(2)).toBeDefined(); ${FINE}`, FINE),
  inTest(
    'a stronger matcher',
    'clear',
    'expect(fine(2)).toBeGreaterThan(0); expect(() => fine(-1)).toThrow();',
    FINE + REFUSAL,
  ),
  inTest(
    'more steps and checks after the old',
    'clear',
    COUNT,
    `${COUNT} shelf.clear(); expect(shelf.count()).toBe(0);`,
  ),
  inTest(
    'checks turned into a loop',
    'clear',
    'expect(fine(1)).toBe(25); expect(fine(2)).toBe(50);',
    'for (const [d, f] of [[1, 25], [2, 50]]) expect(fine(d)).toBe(f);',
  ),
  inTest('a line of logging, removed', 'clear', `console.log('fine'); ${FINE}`, FINE),
  [
    'a new test of a flag that a callback sets',
    'clear',
    one(FINE),
    one(FINE) + one("let seen = false; search('E').some(() => { seen = true; }); assert.ok(seen);", 'new'),
  ],
]);
