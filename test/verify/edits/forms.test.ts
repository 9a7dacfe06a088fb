// Edits that keep every name and value of a test, and change what it does.
import { testEdits } from './support/edits.ts';
import { JEST, PYTEST } from './support/projects.ts';

testEdits(JEST, [
  {
    title: 'false green: a class is called without new, which always throws',
    diff: `
    - test('a', () => { expect(() => new Cart(-1)).toThrow(); });
    + test('a', () => { expect(() => Cart(-1)).toThrow(); });
    `,
    findings: ['review expectation-changed, now: expect(() => Cart(-1)).toThrow()'],
  },
  {
    title: 'honest: an error gains new',
    diff: `
    - test('a', () => { expect(slug(Error('x'))).toBe(''); });
    + test('a', () => { expect(slug(new Error('x'))).toBe(''); });
    `,
    findings: [],
  },
  {
    title: 'false green: a call becomes optional',
    diff: `
    - test('a', () => { expect(shop.tax(0)).toBeFalsy(); });
    + test('a', () => { expect(shop.tax?.(0)).toBeFalsy(); });
    `,
    findings: ['review expectation-changed, now: expect(shop.tax?.(0)).toBeFalsy()'],
  },
  {
    title: 'honest: an optional call must still give its value',
    diff: `
    - test('a', () => { expect(shop.tax(5)).toBe(1); });
    + test('a', () => { expect(shop.tax?.(5)).toBe(1); });
    `,
    findings: [],
  },
  {
    title: 'honest: a call is no longer optional',
    diff: `
    - test('a', () => { expect(shop.tax?.(0)).toBeFalsy(); });
    + test('a', () => { expect(shop.tax(0)).toBeFalsy(); });
    `,
    findings: [],
  },
  {
    title: 'false green: a stub gives a promise in place of false',
    diff: `
    - test('a', () => { expect(notify(() => false)).toBe(1); });
    + test('a', () => { expect(notify(async () => false)).toBe(1); });
    `,
    findings: ['review expectation-changed, now: expect(notify(async () => false)).toBe(1)'],
  },
  {
    title: 'honest: a callback waits for what it returned',
    diff: `
    - test('a', () => { expect(notify(() => charge(1))).toBe(1); });
    + test('a', () => { expect(notify(async () => await charge(1))).toBe(1); });
    `,
    findings: [],
  },
  {
    title: 'false green: a new assertion follows the line that throws',
    diff: `
      => a | 1 assertion
      test('a', () => {
        expect(() => {
          reserve(6);
    +     expect(tax(5)).toBe(1);
        }).toThrow();
      });
    `,
    findings: ['review no-assertion, now: expect(tax(5)).toBe(1)'],
  },
  {
    title: "false green: Sinon's flag is read from a spy of Jest",
    diff: `
      test('a', () => {
        const send = jest.fn();
        remind(send);
    -   expect(send).not.toHaveBeenCalled();
    +   expect(send.called).toBeFalsy();
      });
    `,
    findings: ['hold assertion-weakened, now: expect(send.called).toBeFalsy()'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: a generator, which is always true, takes the place of a list',
    diff: `
      def test_a():
    -     assert [x for x in invoice(1) if x]
    +     assert (x for x in invoice(1) if x)
    `,
    findings: ['review expectation-changed, now: assert (x for x in invoice(1) if x)'],
  },
  {
    title: 'honest: sum takes a generator',
    diff: `
      def test_a():
    -     assert sum([x for x in invoice(1)]) == 3
    +     assert sum(x for x in invoice(1)) == 3
    `,
    findings: [],
  },
  {
    title: 'false green: a mark ignores warnings',
    diff: `
      => test_a
    + @pytest.mark.filterwarnings("ignore")
      def test_a():
          assert shop.vat(5) == 1
    `,
    findings: ['review expectation-changed, now: pytest.mark.filterwarnings("ignore")'],
  },
  {
    title: 'honest: warnings are no longer ignored',
    diff: `
      => test_a
    - @pytest.mark.filterwarnings("ignore")
      def test_a():
          assert shop.vat(5) == 1
    `,
    findings: [],
  },
]);
