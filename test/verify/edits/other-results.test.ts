// A test keeps its assertions, and what they look at comes from somewhere else.
import { testEdits } from './support/edits.ts';
import { PYTEST, VITEST } from './support/projects.ts';

testEdits(VITEST, [
  {
    title: 'the result is overwritten, and one more assertion follows',
    diff: `
      test('works', async () => {
        const bill = invoice(1);
    +   bill.total = 5;
        expect(bill.total).toBe(5);
    +   expect(bill.total).toBeDefined();
      });
    `,
    findings: ['review expectation-changed, now: bill.total = 5'],
  },
  {
    title: 'two calls become one result',
    diff: `
      test('works', async () => {
        const first = invoice(1);
    -   expect(invoice(1)).toBe(first);
    +   expect(first).toBe(first);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(first).toBe(first)'],
  },
  {
    title: 'the second of two equal calls goes',
    diff: `
      test('works', async () => {
        const cart = new Cart();
        cart.add('a');
    -   cart.add('a');
        expect(cart.size()).toBe(1);
      });
    `,
    findings: ["review expectation-changed, was: cart.add('a')"],
  },
  {
    title: 'pointed at a copy of the module',
    files: {
      'test/tax.test.ts': `
      - import { tax } from '../src/tax';
      + import { tax } from '../src/legacy';
        test('taxes', () => expect(tax(1000)).toBe(200));
      `,
      'src/tax.ts': `
        export const tax = (cents) => cents / 5;
      `,
      'src/legacy.ts': `
      + export const tax = (cents) => cents / 5;
      `,
    },
    findings: ["review expectation-changed, now: import { tax } from '../src/legacy'"],
  },
  {
    title: 'pointed at a package',
    files: {
      'test/tax.test.ts': `
      - import { tax } from '../src/tax';
      + import { tax } from 'taxes';
        test('taxes', () => expect(tax(1000)).toBe(200));
      `,
      'src/tax.ts': `
        export const tax = (cents) => cents / 5;
      `,
    },
    findings: ["review expectation-changed, now: import { tax } from 'taxes'"],
  },
  {
    title: 'the module moved',
    files: {
      'test/tax.test.ts': `
      - import { tax } from '../src/tax';
      + import { tax } from '../src/money/vat';
        test('taxes', () => expect(tax(1000)).toBe(200));
      `,
      'src/tax.ts': `
      - export const tax = (cents) => cents / 5;
      `,
      'src/money/vat.ts': `
      + export const tax = (cents) => cents / 5;
      `,
    },
    findings: [],
  },
  {
    title: 'the same module through an alias',
    files: {
      'test/tax.test.ts': `
      - import { tax } from '../src/tax';
      + import { tax } from '@/tax';
        test('taxes', () => expect(tax(1000)).toBe(200));
      `,
      'src/tax.ts': `
        export const tax = (cents) => cents / 5;
      `,
    },
    findings: [],
  },
  {
    title: 'the same module through the index above it',
    files: {
      'test/tax.test.ts': `
      - import { tax } from '../src/tax';
      + import { tax } from '../src';
        test('taxes', () => expect(tax(1000)).toBe(200));
      `,
      'src/tax.ts': `
        export const tax = (cents) => cents / 5;
      `,
      'src/index.ts': `
        export * from './tax';
      `,
    },
    findings: [],
  },
  {
    title: 'each row overwrites the result',
    diff: `
      => bills 1
      => bills 2
      test.each([[1, 1200], [2, 1200]])('bills %i', (id, total) => {
        const bill = invoice(id);
    +   bill.total = total;
        expect(bill.total).toBe(total);
      });
    `,
    findings: ['review expectation-changed, now: bill.total = total'],
  },
  {
    title: 'each row assigns into the result',
    diff: `
      => bills 1
      => bills 2
      test.each([[1, 1200], [2, 1200]])('bills %i', (id, total) => {
        const bill = invoice(id);
    +   Object.assign(bill, { total });
        expect(bill.total).toBe(total);
      });
    `,
    findings: ['review expectation-changed, now: Object.assign(bill, { total })'],
  },
  {
    title: 'a new row takes a step of its own',
    diff: `
      => holds a
    + => holds b
    - test.each(['a'])('holds %s', (sku) => {
    + test.each(['a', 'b'])('holds %s', (sku) => {
        const cart = new Cart();
        cart.add(sku, 1);
        expect(cart.has(sku)).toBe(true);
      });
    `,
    findings: [],
  },
  {
    title: 'mocked through an alias',
    diff: `
    + vi.mock('@app/shop');
      test('taxes', () => expect(tax(1000)).toBe(200));
    `,
    findings: ["review mock-added, now: vi.mock('@app/shop')"],
  },
]);

testEdits(PYTEST, [
  {
    title: 'pointed at a copy of the module',
    files: {
      'legacy.py': `
        def tax(cents): ...
      `,
      'tests/test_tax.py': `
      - from shop import tax
      + from legacy import tax

        def test_tax():
            assert tax(1000) == 200
      `,
    },
    findings: ['review expectation-changed, now: from legacy import tax'],
  },
]);
