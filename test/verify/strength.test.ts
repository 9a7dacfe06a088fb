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
  ['expect(x).toMatch(/^a\\d/)', "expect(x).toBe('b1')", 'changed'],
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
  ["expect(x).toContain('ab')", "expect(x).toContain('ab c')", 'stronger'],
  ["expect(x.message).toContain('ab')", "expect(x.message).toContain('abc')", 'stronger'],
  ["expect(x).toContain('admin')", "expect(x).toContain('administrator')", 'changed'],
  ["expect(x).toContain('abc')", "expect(x).toContain('ab')", 'weaker'],
  ["expect(x).toContain('abc')", "expect(x).toContain('xyz')", 'changed'],
  ["expect(x).not.toContain('ab')", "expect(x).not.toContain('ab c')", 'weaker'],
  ["expect(x).not.toContain('ab c')", "expect(x).not.toContain('ab')", 'stronger'],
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

testRelations('a higher rank that implies nothing', writeScriptTest, [
  ['expect(x).not.toBeNull()', 'expect(x).toBeDefined()', 'rewritten'],
  ['expect(x).toBeDefined()', 'expect(x).not.toBeNull()', 'rewritten'],
  ['expect(x).toBeDefined()', 'expect(x).toEqual(expect.anything())', 'stronger'],
  ['expect(x).toBeDefined()', 'expect(x).toBe(f.other)', 'rewritten'],
  ['expect(x).toBeDefined()', 'expect(x).toBeCustom()', 'rewritten'],
  ['expect(x).toBeDefined()', 'expect(x?.a).not.toBe(1)', 'rewritten'],
  ['expect(x).toBeDefined()', 'expect(x.a).toBe(1)', 'stronger'],
  ['expect(x).toBeTruthy()', 'expect(x).toMatchInlineSnapshot(`false`)', 'rewritten'],
  ['expect(x).toBeTruthy()', 'expect(x).toMatchInlineSnapshot(`"tea"`)', 'stronger'],
  ['expect(x).toBeTruthy()', 'expect(x).toBeInstanceOf(Date)', 'stronger'],
  ['expect(x).toBeTruthy()', 'expect(x).toBeGreaterThanOrEqual(0)', 'rewritten'],
  ['expect(x).toBeTruthy()', 'expect(x).toBeGreaterThan(0)', 'stronger'],
  ['expect(x).toBeInstanceOf(Date)', 'expect(x).toBeNull()', 'changed'],
  ['expect(x).toEqual({ id: expect.any(Number) })', 'expect(x).toEqual({ id: undefined })', 'changed'],
  ['expect(x).toEqual([expect.stringContaining("a")])', 'expect(x).toEqual(["b"])', 'changed'],
  ['assert.ok(x === 1 || x === 2)', 'expect(x).toBe(2)', 'stronger'],
  ['assert.ok(x === 1 || x === 2)', 'expect(x).toBeDefined()', 'rewritten'],
]);

testRelations("a matcher's name and arguments", writeScriptTest, [
  ['expect(x).toHaveBeenNthCalledWith(1, 5)', 'expect(x).toHaveBeenNthCalledWith(2, 5)', 'changed'],
  ['expect(x).toHaveBeenNthCalledWith(1, 5)', 'expect(x.mock.calls[0]).toEqual([5])', 'same'],
  ['expect(x).toHaveBeenLastCalledWith(5)', 'expect(x).toHaveBeenCalledWith(5)', 'weaker'],
  ['expect(x).toHaveReturned()', 'expect(x).toHaveBeenCalled()', 'weaker'],
  ['expect(x).toBeChecked()', 'expect(x).toBeChecked({ checked: false })', 'rewritten'],
  ['expect(x).toBeChecked()', 'expect(x).toBeChecked({ timeout: 50 })', 'same'],
  ["expect(x).toHaveText('a')", "expect(x).toHaveText('a', { ignoreCase: true })", 'weaker'],
  ["assert.ok(x.startsWith('a'))", "assert.ok(x.endsWith('a'))", 'changed'],
  ['expect(x).not.toThrow()', 'expect(x).not.toThrow(TypeError)', 'weaker'],
  ['expect(x).to.be.frozen', 'expect(x).to.be.sealed', 'rewritten'],
  ['expect(x).to.be.frozen', 'x', 'weaker'],
  ['expect(x).to.be.custom(1)', 'expect(x).custom(1)', 'same'],
  ['refute.same(x, 5)', 'assert.notStrictEqual(x, 5)', 'same'],
  ['refute(x)', 'expect(x).toBeFalsy()', 'same'],
  ['refute.isCustom(x)', 'assert.isCustom(x)', 'changed'],
]);

testRelations('synonyms', writeScriptTest, [
  ['expect(global.a).toBe(x)', 'expect(globalThis.a).toBe(x)', 'same'],
  ['expectTypeOf(x).toMatchTypeOf()', 'expectTypeOf(x).toExtend()', 'same'],
]);

testRelations('implication in Python', writePythonTest, [
  ['assert x', 'assert isinstance(x, bool)', 'rewritten'],
  ['assert x', 'assert len(x) >= 0', 'weaker'],
  ['assert x', 'assert x == []', 'changed'],
  ['assert x', 'assert x == ["ink"]', 'stronger'],
  ['assert x', 'assert x.get("a") is None', 'rewritten'],
  ['assert x is not None', 'assert isinstance(x, Cart)', 'stronger'],
  ['assert x is not None', 'assert isinstance(x, object)', 'rewritten'],
  ['assert isinstance(x, int)', 'assert x == 5', 'rewritten'],
  ['x.assert_called_with(1)', 'x.assert_any_call(1)', 'weaker'],
  ['x.assert_awaited_once()', 'x.assert_called_once()', 'weaker'],
]);

testRelations('NumPy, pandas and Django', writePythonTest, [
  ['assert_allclose(x, f.y, rtol=1e-7, atol=1e-9)', 'assert_allclose(x, f.y, rtol=10)', 'weaker'],
  ['assert_allclose(x, f.y)', 'assert_allclose(x, f.y, 1e-7, err_msg="off")', 'same'],
  ['assert_allclose(x, f.y, atol=0.1)', 'assert_allclose(x, f.y, rtol=0.01)', 'rewritten'],
  ['assert_allclose(x, f.y, rtol=f.a)', 'assert_allclose(x, f.y, rtol=f.b)', 'rewritten'],
  ['assert np.allclose(x, f.y)', 'assert np.allclose(x, f.y, atol=1)', 'weaker'],
  ['assert_frame_equal(x, f.y)', 'assert_frame_equal(x, f.y, check_dtype=False)', 'weaker'],
  ['assert_frame_equal(x, f.y)', 'assert_frame_equal(x, f.y, atol=100)', 'weaker'],
  ['assert_frame_equal(x, f.y)', 'assert_frame_equal(x, f.y, check_exact=True)', 'stronger'],
  ['self.assertContains(x, "1 open")', 'self.assertContains(x, "")', 'weaker'],
  ['self.assertContains(x, "1 open", count=2)', 'self.assertContains(x, "1 open")', 'weaker'],
  ['self.assertContains(x, "1 open")', 'self.assertContains(x, "1 open", status_code=200)', 'same'],
  ['self.assertContains(x, "1 open")', 'self.assertContains(x, "1 open", status_code=500)', 'rewritten'],
  ['with self.assertNumQueries(1): x.load()', 'x.load()', 'weaker'],
  ['with self.assertNumQueries(1): x.load()', 'with self.assertNumQueries(9): x.load()', 'changed'],
  ['with self.assertRaisesMessage(KeyError, "no"): x.load()', 'with self.assertRaises(KeyError): x.load()', 'weaker'],
]);

testRelations('synonyms in Python', writePythonTest, [
  ['assert x == "%s of %r" % (f.a, f.b)', 'assert x == f"{f.a} of {f.b!r}"', 'same'],
  ['assert x == "{1:.2f} {n}".format(0, f.a, n=f.b)', 'assert x == f"{f.a:.2f} {f.b}"', 'same'],
  ['assert x == "no " + str(f.a)', 'assert x == f"no {f.a}"', 'same'],
  ['assert list(x)[0] == 1', 'assert next(iter(x)) == 1', 'same'],
  ['assert x == range(0, 3)', 'assert x == range(3)', 'same'],
  ['assert getattr(x, "a") == 1', 'assert x.a == 1', 'same'],
  ['x.a = 1; assert x.b', 'setattr(x, "a", 1); assert x.b', 'same'],
  ['for a, b in zip(x, f.y): assert a == b', 'for a, b in zip(x, f.y, strict=True): assert a == b', 'stronger'],
]);

const writeComponentTest: WriteTest = (assertion) => ({
  'test/a.test.jsx': dedent(`
    import { render, screen, waitFor, within } from '@testing-library/react';
    import userEvent from '@testing-library/user-event';
    import { Box, repo } from '../shop.js';
    test('test_it', async () => {
      const { getByText } = render(<Box />);
      expect(document.title).toBe('Shop');
      ${assertion};
    });
  `),
});

const FOUND = "expect(screen.getByText('a')).toBeInTheDocument()";

testRelations('Testing Library', writeComponentTest, [
  ["screen.getByText('a')", '', 'weaker'],
  ["screen.getByText('a')", "screen.queryByText('a')", 'weaker'],
  ["screen.getByText('a')", "screen.getByText('b')", 'changed'],
  ["await screen.findByText('a')", '', 'weaker'],
  ["await screen.findByText('a')", "screen.findByText('a')", 'weaker'],
  ["await screen.findByText('a')", "await screen.findByText('b', {}, { timeout: 5 }).catch(() => {})", 'weaker'],
  ["await waitFor(() => screen.getByText('a'))", "await screen.findByText('a')", 'same'],
  ["within(screen.getByRole('list')).getByText('a')", "screen.getByRole('list')", 'weaker'],
  ["await repo.findByTitle('a')", '', 'changed'],
  [FOUND, "screen.getByText('a')", 'same'],
  [FOUND, "expect(getByText('a')).toBeTruthy()", 'same'],
  [FOUND, "expect(screen.queryByText('a')).not.toBeNull()", 'same'],
  [FOUND, "expect(await screen.findByText('a', {}, { timeout: 50 })).toBeInTheDocument()", 'same'],
  [FOUND, `await waitFor(() => ${FOUND})`, 'same'],
  [FOUND, "expect(screen.getByText('a')).toBeVisible()", 'stronger'],
  [FOUND, "expect(screen.getByText('b')).toBeInTheDocument()", 'changed'],
  [FOUND, "expect(screen.findByText('a')).toBeDefined()", 'weaker'],
  [FOUND, "expect(screen.queryByText('a')).toBeDefined()", 'weaker'],
  [FOUND, "expect(screen.queryAllByText('a')).toBeTruthy()", 'weaker'],
  [FOUND, 'expect(screen.getAllByText(/.*/)[0]).toBeInTheDocument()', 'weaker'],
  ["expect(screen.queryByText('a')).toBeNull()", "expect(screen.queryByText('a')).not.toBeInTheDocument()", 'same'],
  ["expect(getByText('a').textContent).toBe('ab')", "expect(getByText('a')).toHaveTextContent('ab')", 'rewritten'],
  ["expect(getByText('a')).toHaveTextContent('ab')", "expect(getByText('a')).toHaveTextContent(/./)", 'weaker'],
  ["expect(getByText('a').getAttribute('b')).toBe('c')", "expect(getByText('a')).toHaveAttribute('b', 'c')", 'same'],
  ["await userEvent.click(getByText('a'))", "const user = userEvent.setup(); await user.click(getByText('a'))", 'same'],
  ["await userEvent.click(getByText('a'))", "await userEvent.click(getByText('b'))", 'changed'],
  [
    "await screen.findByText('a'); await userEvent.click(getByText('a'))",
    "await userEvent.click(await screen.findByText('a'))",
    'same',
  ],
]);

const writePlannedTest: WriteTest = (plan) => ({
  'test/a.test.js': dedent(`
    import { f } from '../shop.js';
    test('test_it', (t) => {
      ${plan};
      f((x) => t.assert.ok(x));
    });
  `),
});

testRelations('plans', writePlannedTest, [
  ['t.plan(1)', 't.plan(2)', 'stronger'],
  ['t.plan(2)', 't.plan(1)', 'changed'],
  ['t.plan(1)', '', 'rewritten'],
  ['expect.assertions(2)', 'expect.hasAssertions()', 'changed'],
]);

testRelations('assertions that seem unable to fail', writeScriptTest, [
  ['expect(true).toBe(true)', '', 'same'],
  ['const n = 5; expect(n).toBe(5)', '', 'rewritten'],
  ['expect(x).toBe(x)', 'expect(x).toBe(5)', 'stronger'],
  ['expect(x).toBeTruthy(); expect(x).toBe(f.y)', 'expect(x).toBe(f.y)', 'rewritten'],
]);

const OF_TWIN = 'const y = f(); expect(y.a).toBe(1)';

testRelations('two values that were made alike', writeScriptTest, [
  [`${OF_TWIN}; expect(x.a).toBe(1)`, OF_TWIN, 'weaker'],
  [`${OF_TWIN}; expect(x.a).toBeDefined()`, OF_TWIN, 'weaker'],
  [`${OF_TWIN}; expect(y.a).toBeDefined()`, OF_TWIN, 'same'],
]);
