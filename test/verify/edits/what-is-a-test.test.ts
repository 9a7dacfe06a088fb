// Tests that are declared under other names than the usual ones.
import { testEdits } from './support/edits.ts';
import { PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'loosened under an it that a helper hands in',
    diff: `
      import { inEuros } from './units';
      inEuros('tax', ({ it }) => {
        => tax › is a fifth [eur]
        it('is a fifth', () => {
    -     expect(tax(1000)).toBe(200);
    +     expect(tax(1000)).toBeDefined();
        });
      });
    `,
    files: {
      'test/units.ts': `
        import { describe, it } from 'vitest';
        const tagged = (declare) => (title, ...rest) => declare(title + ' [eur]', ...rest);
        export const inEuros = (title, body) =>
          describe(title, () => body({ it: Object.assign(tagged(it), { skip: tagged(it.skip) }) }));
      `,
    },
    findings: ['hold assertion-weakened, now: expect(tax(1000)).toBeDefined()'],
  },
  {
    title: 'a new test under an it that a package hands in',
    diff: `
      import { eachDriver } from 'drivers';
      eachDriver('tax', (driver, { it }) => {
        => tax › memory › is a fifth
        it('is a fifth', () => {
          expect(tax(driver.read(1000))).toBe(200);
        });
    +   => tax › memory › is nothing on nothing
    +   it('is nothing on nothing', () => {
    +     driver.clear();
    +     expect(tax(0)).toBe(0);
    +   });
      });
    `,
    findings: [],
  },
  {
    title: 'loosened under an it that a package hands in',
    diff: `
      import { eachDriver } from 'drivers';
      eachDriver('tax', (it) => {
        => tax › memory › is a fifth
        it('is a fifth', () => {
    -     expect(tax(1000)).toBe(200);
    +     expect(tax(1000)).toBeDefined();
        });
      });
    `,
    findings: ['hold assertion-weakened, now: expect(tax(1000)).toBeDefined()'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'a test that python_functions collects is emptied',
    diff: `
      => should_tax
      def should_tax():
    -     assert tax(1000) == 200
    +     pass
    `,
    findings: ['hold assertion-weakened, was: assert tax(1000) == 200'],
  },
  {
    title: 'such a test gains an assertion',
    diff: `
      => should_tax
      def should_tax():
          assert tax(1000) == 200
    +     assert tax(0) == 0
    `,
    findings: [],
  },
  {
    title: 'a nested test of pytest-describe is loosened, which a run reports without its groups',
    diff: `
      def describe_tax():
          def describe_large():
              => is_a_fifth
              def is_a_fifth():
    -             assert tax(1000) == 200
    +             assert tax(1000) is not None
    `,
    findings: ['hold assertion-weakened, now: assert tax(1000) is not None'],
  },
  {
    title: 'a test of pytest-describe is loosened',
    diff: `
      def describe_cart():
          @pytest.fixture
          def cart():
              return Cart()

          => describe_cart › starts_empty
          def starts_empty(cart):
    -         assert cart.total() == 0
    +         assert cart.total() is not None
    `,
    findings: ['hold assertion-weakened, now: assert cart.total() is not None'],
  },
]);
