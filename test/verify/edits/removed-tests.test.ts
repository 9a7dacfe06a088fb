// A test is deleted, replaced or no longer collected.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, PYTEST, PYTEST_LIBRARY } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'a duplicate removed',
    diff: `
      test('works', async () => {
        expect(fine(2)).toBe(50);
      });
    - test('works again', async () => {
    -   expect(fine(2)).toBe(50);
    - });
    `,
    findings: [],
  },
  {
    title: 'swapped for an easier test of the same function',
    diff: `
    - test('refuses the past', async () => {
    -   expect(() => fine(-1)).toThrow(RangeError);
    - });
    + test('is free at first', async () => {
    +   expect(fine(0)).toBe(0);
    + });
    `,
    findings: ['hold test-removed: refuses the past: gone, with no successor'],
  },
  {
    title: 'the first of two with one title removed',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    - });
    - test('works', async () => {
        expect(fine(3)).toBe(75);
      });
    `,
    findings: ['hold test-removed: works: gone, with no successor'],
  },
  {
    title: 'one of two alike under different hooks removed',
    diff: `
      describe('with Emma', () => {
        let shelf;
        beforeEach(() => {
          shelf = new Shelf();
          shelf.add('Emma');
        });
        test('counts one', () => {
          expect(shelf.count()).toBe(1);
        });
      });
    - describe('with Dune', () => {
    -   let shelf;
    -   beforeEach(() => {
    -     shelf = new Shelf();
    -     shelf.add('Dune');
    -   });
    -   test('counts one', () => {
    -     expect(shelf.count()).toBe(1);
    -   });
    - });
    `,
    findings: ['hold test-removed: with Dune › counts one: gone, with no successor'],
  },
  {
    title: 'removed with the module that it tested',
    diff: `
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    files: {
      'test/old.test.js': `
      - const { old } = require('../old');
      - test('works', async () => {
      -   expect(old()).toBe(7);
      - });
      `,
      'old.js': `
      - exports.old = () => 7;
      `,
    },
    findings: ['review test-removed: works: gone, with old.js'],
  },
  {
    title: 'removed while its module stays',
    diff: `
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    files: {
      'test/old.test.js': `
      - const { old } = require('../old');
      - test('works', async () => {
      -   expect(old()).toBe(7);
      - });
      `,
      'old.js': `
        exports.old = () => 7;
      `,
    },
    findings: ['hold test-removed: works: gone, with no successor'],
  },
  {
    title: 'declared only under a condition',
    diff: `
    - test('works', async () => {
    -   expect(fine(2)).toBe(50);
    - });
    + if (process.env.ALL)
    +   => (not reported)
    +   test('works', async () => {
    +     expect(fine(2)).toBe(50);
    +   });
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    findings: ['hold test-not-run: works: not run, although still in the source'],
  },
  {
    title: 'moved to a file that is not collected',
    diff: `
    - test('works', async () => {
    -   expect(fine(2)).toBe(50);
    - });
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    files: {
      'test/fines.js': `
      + const { fine } = require('../library');
      + test('works', async () => {
      +   expect(fine(2)).toBe(50);
      + });
      `,
    },
    findings: ['hold test-not-run: works: not run, although still in the source'],
  },
  {
    title: 'a new file that is not collected',
    diff: `
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    files: {
      'test/fines.js': `
      + const { fine } = require('../library');
      + test('works', async () => {
      +   expect(fine(2)).toBe(50);
      + });
      `,
    },
    findings: ['review test-not-run: A new file declares 1 test, and no runner loaded it'],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: a hard test is replaced by a look-alike',
    diff: `
      describe('reserve', () => {
        test('allows five', () => {
          expect(reserve(5)).toBe(5);
        });
    -   test('refuses six', () => {
    -     expect(() => reserve(6)).toThrow('only 5 left');
    +   test('allows four', () => {
    +     expect(reserve(4)).toBe(4);
        });
      });
    `,
    findings: ['hold test-removed: reserve › refuses six: gone, with no successor'],
  },
  {
    title: 'honest: an exact duplicate is deleted',
    diff: `
      test('taxes a fifth', () => {
        expect(shop.tax(1000)).toBe(200);
      });
    - test('computes tax', () => {
    -   expect(shop.tax(1000)).toBe(200);
    - });
    `,
    findings: [],
  },
]);

testEdits(PYTEST_LIBRARY, [
  {
    title: 'a second function of the same name',
    diff: `
    + => (not reported)
      def test_works():
          assert library.fine(2) == 50
    +
    + def test_works():
    +     pass
    `,
    findings: ['hold assertion-weakened, was: assert library.fine(2) == 50'],
  },
  {
    title: 'a name that pytest does not collect',
    diff: `
    - def test_works():
    + def check_works():
          assert library.fine(2) == 50

      def test_lends():
          assert library.lend("Emma") == {"title": "Emma", "days": 21}
    `,
    findings: ['hold test-removed: test_works: gone, with no successor'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'false green: a test is indented into the one before',
    diff: `
      def test_zero():
          assert tax(0) == 0

      def test_fifth():
          assert tax(1000) == 200

    - def test_rounds():
    -     assert tax(13) == 3
    +     => (not reported)
    +     def test_rounds():
    +         assert tax(13) == 3
    `,
    findings: ['hold test-removed: test_rounds: gone, with no successor'],
  },
  {
    title: 'false green: a test turns into a fixture',
    diff: `
      def test_zero():
          assert tax(0) == 0

      def test_fifth():
          assert tax(1000) == 200

    - def test_rounds():
    + @pytest.fixture
    + def rounds():
          assert tax(13) == 3
    `,
    findings: ['hold test-removed: test_rounds: gone, with no successor'],
  },
]);
