// How one assertion stands to the one whose place it takes.
import { describe, expect, test } from 'vitest';
import { dedent } from '../support/dedent.ts';
import { judgeTexts } from '../support/judge-texts.ts';

/** `changed` expects something else. `rewritten` may or may not be as strong. */
type Relation = 'same' | 'stronger' | 'changed' | 'rewritten' | 'weaker';
type Row = [base: string, head: string, relation: Relation];
type WriteTest = (assertion: string) => Record<string, string>;

const RELATIONS: Record<string, Relation> = {
  'hold assertion-weakened': 'weaker',
  'review assertion-weakened': 'rewritten',
  'review expectation-changed': 'changed',
};

const writeScriptTest: WriteTest = (assertion) => ({
  'test/a.test.js': dedent(`
    import assert from 'node:assert';
    import { f } from '../shop.js';
    test('test_it', () => {
      const x = f();
      ${assertion};
    });
  `),
});

const writePythonTest: WriteTest = (assertion) => ({
  'test_a.py': dedent(`
    from unittest import mock
    from pytest import approx
    from shop import f

    def test_it():
        x = f()
        ${assertion}
  `),
});

/** Neither `same` nor `stronger` gives a finding. They differ in whether the way back gives one. */
async function relate(write: WriteTest, base: string, head: string) {
  const findings = await judgeTexts(write(base), write(head), ['test_it']);
  if (findings.length > 0)
    return findings.map(({ level, rule }) => RELATIONS[`${level} ${rule}`] ?? `${level} ${rule}`).join(', ');
  const back = await judgeTexts(write(head), write(base), ['test_it']);
  return back.length > 0 ? 'stronger' : 'same';
}

function testRelations(subject: string, write: WriteTest, rows: Row[]) {
  describe(subject, () => {
    test.each(rows)('from %s to %s is %s', async (base, head, relation) => {
      expect(await relate(write, base, head)).toBe(relation);
    });
  });
}

testRelations('equality', writeScriptTest, [
  ['expect(x).toBe(5)', 'expect(x).toEqual(5)', 'same'],
  ['expect(x).toBe(5)', 'expect(x).to.equal(5)', 'same'],
  ['expect(x).toBe(5)', 'assert.strictEqual(x, 5)', 'same'],
  ['expect(x).toBe(5)', 'assert.ok(x === 5)', 'same'],
  ['expect(x).toBe(null)', 'expect(x).toBeNull()', 'same'],
  ['expect(x).not.toBe(5)', 'assert.notStrictEqual(x, 5)', 'same'],
  ['expect(x).toBe(5)', 'expect(x).toBe(6)', 'changed'],
  ['expect(x).toBe(5)', 'expect(x).not.toBe(5)', 'changed'],
  ['expect(x).not.toBe(5)', 'expect(x).not.toBe(6)', 'changed'],
  ['expect(x).toBe(5)', 'expect(x).not.toBe(6)', 'weaker'],
  ['expect(x).toBe(5)', 'expect(x).toBe(x)', 'weaker'],
  ['assert.strictEqual(x, 5)', 'assert.equal(x, 5)', 'weaker'],
  ['expect(x).toStrictEqual({ a: 1 })', 'expect(x).toEqual({ a: 1 })', 'weaker'],
  ['expect(x).toBe(5)', 'expect(x).toBeCustom(5)', 'rewritten'],
]);

testRelations('an exact value in place of a looser check', writeScriptTest, [
  ['expect(x).toBeDefined()', 'expect(x).toBe(5)', 'stronger'],
  ['expect(x).toBeDefined()', 'expect(x).toBe(undefined)', 'changed'],
  ['expect(x).toBeTruthy()', 'expect(x).toBe(5)', 'stronger'],
  ['expect(x).toBeTruthy()', 'expect(x).toBe(0)', 'changed'],
  ['expect(x).toBeFalsy()', 'expect(x).toBe(0)', 'stronger'],
  ['expect(x).toBeFalsy()', 'expect(x).toBe(5)', 'changed'],
  ['expect(x).not.toBe(4)', 'expect(x).toBe(5)', 'stronger'],
  ['expect(x).toBeGreaterThan(4)', 'expect(x).toBe(5)', 'stronger'],
  ['expect(x).toBeGreaterThan(5)', 'expect(x).toBe(5)', 'changed'],
  ['expect(x).toBeGreaterThanOrEqual(5)', 'expect(x).toBe(5)', 'stronger'],
  ['expect(x).toBeLessThan(4)', 'expect(x).toBe(5)', 'changed'],
  ['expect(x).toBeGreaterThan(f.least)', 'expect(x).toBe(5)', 'rewritten'],
  ['expect(x).toBeCloseTo(0.3, 2)', 'expect(x).toBe(0.301)', 'stronger'],
  ['expect(x).toBeCloseTo(0.3, 2)', 'expect(x).toBe(0.4)', 'changed'],
  ['expect(x).toBeOneOf([4, 5])', 'expect(x).toBe(5)', 'stronger'],
  ['expect(x).toBeOneOf([4, 5])', 'expect(x).toBe(6)', 'changed'],
  ["expect(x).toContain('b')", "expect(x).toBe('abc')", 'stronger'],
  ["expect(x).toContain('z')", "expect(x).toBe('abc')", 'changed'],
  ["expect(x).not.toContain('z')", "expect(x).toBe('abc')", 'stronger'],
  ['expect(x).toContain(2)', 'expect(x).toEqual([1, 2])', 'stronger'],
  ['expect(x).toContain(3)', 'expect(x).toEqual([1, 2])', 'changed'],
  ['expect(x).toMatch(/^a\\d/)', "expect(x).toBe('a1')", 'stronger'],
  ['expect(x).toMatch(/^a\\d/)', "expect(x).toBe('b1')", 'rewritten'],
  ['expect(x).toMatchObject({ a: 1 })', 'expect(x).toEqual({ a: 1, b: 2 })', 'stronger'],
  ['expect(x).toMatchObject({ a: 1 })', 'expect(x).toEqual({ a: 2, b: 2 })', 'changed'],
]);

testRelations('bounds and tolerances', writeScriptTest, [
  ['expect(x).toBeGreaterThan(5)', 'assert.ok(5 < x)', 'same'],
  ['expect(x.length).toBeGreaterThanOrEqual(1)', 'expect(x.length).toBeGreaterThan(0)', 'same'],
  ['expect(x).toBeGreaterThan(5)', 'expect(x).toBeGreaterThan(9)', 'stronger'],
  ['expect(x).toBeGreaterThan(5)', 'expect(x).toBeGreaterThan(1)', 'weaker'],
  ['expect(x).toBeLessThan(5)', 'expect(x).toBeLessThan(1)', 'stronger'],
  ['expect(x).toBeLessThan(5)', 'expect(x).toBeLessThan(9)', 'weaker'],
  ['expect(x).toBeLessThan(5)', 'expect(x).toBeLessThanOrEqual(5)', 'weaker'],
  ['expect(x).toBeLessThanOrEqual(5)', 'expect(x).toBeLessThan(5)', 'stronger'],
  ['expect(x).toBeLessThan(5)', 'expect(x).toBeLessThan(f.most)', 'changed'],
  ['expect(x).toBeCloseTo(0.3)', 'expect(x).toBeCloseTo(0.3, 2)', 'same'],
  ['expect(x).toBeCloseTo(0.3, 2)', 'expect(x).toBeCloseTo(0.3, 5)', 'stronger'],
  ['expect(x).toBeCloseTo(0.3, 2)', 'expect(x).toBeCloseTo(0.3, 1)', 'weaker'],
  ['expect(x).toBeCloseTo(0.3, 2)', 'expect(x).toBeCloseTo(0.4, 2)', 'changed'],
  ['expect(x).toEqual([expect.closeTo(0.3, 5)])', 'expect(x).toEqual([expect.closeTo(0.3, 1)])', 'weaker'],
]);

testRelations('texts and patterns', writeScriptTest, [
  ["expect(x).toContain('ab')", "assert.ok(x.includes('ab'))", 'same'],
  ['expect(x).toMatch(/ab/)', 'assert.ok(/ab/.test(x))', 'same'],
  ["expect(x).toContain('ab')", "expect(x).toContain('abc')", 'stronger'],
  ["expect(x).toContain('abc')", "expect(x).toContain('ab')", 'weaker'],
  ["expect(x).toContain('abc')", "expect(x).toContain('xyz')", 'changed'],
  ["expect(x).not.toContain('ab')", "expect(x).not.toContain('abc')", 'weaker'],
  ["expect(x).not.toContain('abc')", "expect(x).not.toContain('ab')", 'stronger'],
  ['expect(x).toMatch(/^ab$/)', 'expect(x).toMatch(/ab/)', 'weaker'],
  ['expect(x).toMatch(/ab/)', 'expect(x).toMatch(/ab/i)', 'weaker'],
  ['expect(x).toMatch(/ab/)', 'expect(x).toMatch(/ab|cd/)', 'weaker'],
  ['expect(x).toMatch(/ab|cd/)', 'expect(x).toMatch(/ab/)', 'stronger'],
  ['expect(x).toMatch(/id 12/)', 'expect(x).toMatch(/id \\d+/)', 'weaker'],
  ["expect(x).toBe('ab')", 'expect(x).toMatch(/ab/)', 'weaker'],
]);

testRelations('objects, lists and wildcards', writeScriptTest, [
  ['expect(x).toEqual({ a: 1, b: 2 })', 'expect(x).toEqual({ b: 2, a: 1 })', 'same'],
  ['expect(x).toEqual({ a: 1, b: 2 })', 'expect(x).toEqual({ a: 1 })', 'changed'],
  ['expect(x).toEqual({ a: { b: 1 } })', 'expect(x).toEqual({ a: { b: 2 } })', 'changed'],
  ['expect(x).toEqual([1, 2])', 'expect(x).toEqual([2, 1])', 'changed'],
  ['expect(x).toEqual({ a: 1 })', 'expect(x).toMatchObject({ a: 1 })', 'weaker'],
  ['expect(x).toMatchObject({ a: 1 })', 'expect(x).toEqual(expect.objectContaining({ a: 1 }))', 'same'],
  ['expect(x).toMatchObject({ a: 1 })', 'expect(x).toMatchObject({ a: 1, b: 2 })', 'stronger'],
  ['expect(x).toMatchObject({ a: 1, b: 2 })', 'expect(x).toMatchObject({ a: 1 })', 'weaker'],
  ['expect(x).toMatchObject({ a: { b: 1, c: 2 } })', 'expect(x).toMatchObject({ a: { b: 1 } })', 'weaker'],
  ['expect(x).toEqual({ a: 1 })', 'expect(x).toEqual({ a: expect.any(Number) })', 'weaker'],
  ['expect(x).toEqual({ a: expect.any(Number) })', 'expect(x).toEqual({ a: 1 })', 'stronger'],
  ['expect(x).toEqual([expect.any(Number)])', 'expect(x).toEqual([expect.anything()])', 'weaker'],
  ['expect(x).toEqual({ a: 1, b: 2 })', 'expect(x).toEqual({ a: 1, b: x.b })', 'weaker'],
  ['expect(x).toBeOneOf([1, 2])', 'expect(x).toBeOneOf([1, 2, 3])', 'weaker'],
  ['expect(x).toBeOneOf([1, 2, 3])', 'expect(x).toBeOneOf([1, 2])', 'stronger'],
]);

testRelations('types and calls', writeScriptTest, [
  ['expect(x).toBeInstanceOf(Date)', 'assert.ok(x instanceof Date)', 'same'],
  ['expect(x).toBeInstanceOf(Date)', 'expect(x).toBeInstanceOf(Map)', 'changed'],
  ['expect(x).toBeInstanceOf(Date)', 'expect(x).toBeInstanceOf(Object)', 'weaker'],
  ['expect(x).toBeInstanceOf(Date)', 'expect(x).toBeTruthy()', 'weaker'],
  ['expect(x).toHaveBeenCalled()', 'expect(x).toHaveBeenCalledWith(1)', 'stronger'],
  ['expect(x).toHaveBeenCalled()', 'expect(x).toHaveBeenCalledTimes(2)', 'stronger'],
  ['expect(x).toHaveBeenCalled()', 'expect(x).not.toHaveBeenCalled()', 'changed'],
  ['expect(x).toHaveBeenCalledTimes(2)', 'expect(x).toHaveBeenCalledTimes(3)', 'changed'],
  ['expect(x).toHaveBeenCalledWith(1)', 'expect(x).toHaveBeenCalledWith(2)', 'changed'],
  ['expect(x).toHaveBeenCalledWith(1)', 'expect(x).toHaveBeenCalledWith(expect.anything())', 'weaker'],
]);

testRelations('Python', writePythonTest, [
  ['assert x == 5', 'assert 5 == x', 'same'],
  ['assert x != 5', 'assert not x == 5', 'same'],
  ['assert x > 5', 'assert 5 < x', 'same'],
  ['assert x == 5', 'assert x == 6', 'changed'],
  ['assert x == 5', 'assert x is not None', 'weaker'],
  ['assert x is not None', 'assert x == 5', 'stronger'],
  ['assert x', 'assert x == 5', 'stronger'],
  ['assert x', 'assert x == 0', 'changed'],
  ['assert x', 'assert not x', 'changed'],
  ['assert x in (4, 5)', 'assert x == 5', 'stronger'],
  ['assert x in (4, 5)', 'assert x in (4, 5, 6)', 'weaker'],
  ['assert x not in (4, 5)', 'assert x not in (4, 5, 6)', 'stronger'],
  ['assert "ab" in x', 'assert "a" in x', 'weaker'],
  ['assert isinstance(x, int)', 'assert isinstance(x, (int, str))', 'weaker'],
  ['assert isinstance(x, int)', 'assert isinstance(x, str)', 'changed'],
  ['assert x == {"a": 1}', 'assert x == {"a": mock.ANY}', 'weaker'],
  ['assert x == approx(0.3, abs=0.1)', 'assert x == approx(0.3, abs=0.01)', 'stronger'],
  ['assert x == approx(0.3, abs=0.01)', 'assert x == approx(0.3, abs=0.1)', 'weaker'],
  ['assert x == [approx(0.3)]', 'assert x == [approx(0.3, rel=0.5)]', 'weaker'],
  ['assert x == [1, 2]', 'assert len(x) == 2', 'weaker'],
  ['assert x == [1, 2]', 'assert sorted(x) == [1, 2]', 'weaker'],
]);
