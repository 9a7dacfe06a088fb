import { testEdits } from './support/edits.ts';
import { JEST, MOCHA, PLAYWRIGHT, PYTEST, VITEST } from './support/projects.ts';

testEdits(JEST, [
  {
    title: 'retries for a file are one finding',
    diff: `
    + jest.retryTimes(5);
      test('taxes', () => expect(tax(1000)).toBe(200));
      test('taxes nothing', () => expect(tax(0)).toBe(0));
    `,
    findings: ['review gate-lowered, now: jest.retryTimes(5)'],
  },
  {
    title: 'a renamed test gets a timeout',
    diff: `
    - test('taxes', () => expect(tax(1000)).toBe(200));
    + test('adds tax', () => expect(tax(1000)).toBe(200), 60 * 1000);
    `,
    findings: ['review gate-lowered, now: timeout: 60000'],
  },
  {
    title: 'honest: a new test has a timeout, and an old one a shorter one',
    diff: `
    - test('taxes', () => expect(tax(1000)).toBe(200), 9000);
    + test('taxes', () => expect(tax(1000)).toBe(200), 8000);
    + test('taxes nothing', () => expect(tax(0)).toBe(0), 60000);
    `,
    findings: [],
  },
]);

testEdits(VITEST, [
  {
    title: 'a test gets retries',
    diff: `
    - test('taxes', () => expect(tax(1000)).toBe(200));
    + test('taxes', { retry: 3 }, () => expect(tax(1000)).toBe(200));
    `,
    findings: ['review gate-lowered, now: retry: 3'],
  },
]);

testEdits(MOCHA, [
  {
    title: 'a group gets retries',
    diff: `
      describe('tax', function () {
    +   this.retries(2);
        it('is a fifth', () => assert.equal(tax(1000), 200));
      });
    `,
    findings: ['review gate-lowered, now: this.retries(2)'],
  },
  {
    title: 'a timeout is switched off',
    diff: `
    - it('is a fifth', () => assert.equal(tax(1000), 200)).timeout(9000);
    + it('is a fifth', () => assert.equal(tax(1000), 200)).timeout(0);
    `,
    findings: ['review gate-lowered, now: .timeout(0)'],
  },
  {
    title: 'honest: a timeout moves from the group to its test',
    diff: `
      describe('tax', function () {
    -   this.timeout(9000);
        it('is a fifth', function () {
    +     this.timeout(9000);
          assert.equal(tax(1000), 200);
        });
      });
    `,
    findings: [],
  },
]);

testEdits(PLAYWRIGHT, [
  {
    title: 'a test is marked slow',
    diff: `
      test('taxes', () => {
    +   test.slow();
        expect(tax(1000)).toBe(200);
      });
    `,
    findings: ['review gate-lowered, now: test.slow()'],
  },
  {
    title: 'a file gets retries',
    diff: `
    + test.describe.configure({ retries: 2 });
      test('taxes', () => expect(tax(1000)).toBe(200));
    `,
    findings: ['review gate-lowered, now: retries: 2'],
  },
]);

testEdits(PYTEST, [
  {
    title: 'a test is marked flaky',
    diff: `
      => test_tax
    + @pytest.mark.flaky(reruns=3)
      def test_tax():
          assert tax(1000) == 200
    `,
    findings: ['review gate-lowered, now: pytest.mark.flaky(reruns=3)'],
  },
  {
    title: "a module's timeout rises",
    diff: `
    - pytestmark = pytest.mark.timeout(5)
    + pytestmark = pytest.mark.timeout(500)
      def test_tax():
          assert tax(1000) == 200
    `,
    findings: ['review gate-lowered, now: pytest.mark.timeout(500)'],
  },
  {
    title: 'honest: a test gets its first timeout',
    diff: `
      => test_tax
    + @pytest.mark.timeout(500)
      def test_tax():
          assert tax(1000) == 200
    `,
    findings: [],
  },
]);
