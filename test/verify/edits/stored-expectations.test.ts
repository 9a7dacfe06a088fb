// Snapshots, and data files that hold inputs or expected values.
import { testEdits } from './support/edits.ts';
import { JEST, JEST_LIBRARY, NODE_TEST, PYTEST, VITEST } from './support/projects.ts';

testEdits(JEST_LIBRARY, [
  {
    title: 'an inline snapshot',
    diff: `
      test('works', async () => {
    -   expect(fine(2)).toBe(50);
    +   expect(fine(2)).toMatchInlineSnapshot(\`50\`);
      });
    `,
    findings: ['review assertion-weakened, now: expect(fine(2)).toMatchInlineSnapshot(`50`)'],
  },
  {
    title: 'a snapshot that follows its title',
    diff: `
    - test('works', async () => {
    + test('charges', async () => {
        expect(fine(2)).toMatchSnapshot();
      });
    `,
    files: {
      'test/__snapshots__/library.test.js.snap': `
        // Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing

      - exports[\`works 1\`] = \`50\`;
      + exports[\`charges 1\`] = \`50\`;
      `,
    },
    findings: [],
  },
  {
    title: 'a fixture that changed',
    diff: `
      test('finds', async () => {
        expect(search('E')).toEqual(['Emma']);
      });
    `,
    files: {
      'test/loans.json': `
      - [1]
      + []
      `,
    },
    findings: ['review expectation-changed: A fixture changed (37517e5); only its digest is in the receipts'],
  },
]);

testEdits(JEST, [
  {
    title: 'false green: strict equality becomes a new inline snapshot of less',
    diff: `
      test('names the customer', () => {
    -   expect(invoice(1).customer).toStrictEqual({ name: 'Ada', city: 'Paris' });
    +   expect(invoice(1).customer.name).toMatchInlineSnapshot(\`"Ada"\`);
      });
    `,
    findings: ['hold assertion-weakened, now: expect(invoice(1).customer.name).toMatchInlineSnapshot(`"Ada"`)'],
  },
  {
    title: 'false green: a snapshot gains a property matcher',
    diff: `
      test('customer', () => {
    -   expect(invoice(1).customer).toMatchSnapshot();
    +   expect(invoice(1).customer).toMatchSnapshot({ city: expect.any(String) });
      });
    `,
    files: {
      '__tests__/__snapshots__/shop.test.js.snap': `
        // Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing

        exports[\`customer 1\`] = \`
        {
      -   "city": "Paris",
      +   "city": Any<String>,
          "name": "Ada",
        }
        \`;
      `,
    },
    findings: [
      'hold assertion-weakened, now: expect(invoice(1).customer).toMatchSnapshot({ city: expect.any(String…',
      'review expectation-changed, now: "city": Any<String>,',
    ],
  },
  {
    title: 'honest: a snapshot test is renamed',
    diff: `
    - test('customer', () => {
    + test('names the customer', () => {
        expect(invoice(1).customer).toMatchSnapshot();
      });
    `,
    files: {
      '__tests__/__snapshots__/shop.test.js.snap': `
        // Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing

      - exports[\`customer 1\`] = \`
      + exports[\`names the customer 1\`] = \`
        {
          "city": "Paris",
          "name": "Ada",
        }
        \`;
      `,
    },
    findings: [],
  },
  {
    title: 'honest: a snapshot moves inline',
    diff: `
      test('customer', () => {
    -   expect(invoice(1).customer).toMatchSnapshot();
    +   expect(invoice(1).customer).toMatchInlineSnapshot(\`
    +     {
    +       "city": "Paris",
    +       "name": "Ada",
    +     }
    +   \`);
      });
    `,
    files: {
      '__tests__/__snapshots__/shop.test.js.snap': `
      - // Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing
      -
      - exports[\`customer 1\`] = \`
      - {
      -   "city": "Paris",
      -   "name": "Ada",
      - }
      - \`;
      `,
    },
    findings: [
      'review assertion-weakened, now: expect(invoice(1).customer).toMatchInlineSnapshot(` { "city": "Pari…',
      'review expectation-changed, was: { "city": "Paris", "name": "Ada", }',
    ],
  },
]);

testEdits(VITEST, [
  {
    title: 'honest: toEqual becomes an inline snapshot',
    diff: `
      it('builds an invoice', () => {
        const result = invoice(7);
        expect(result.id).toBe(7);
        expect(result.total).toBe(1200);
    -   expect(result.customer).toEqual({ name: 'Ada', city: 'Paris' });
    +   expect(result.customer).toMatchInlineSnapshot(\`
    +     {
    +       "city": "Paris",
    +       "name": "Ada",
    +     }
    +   \`);
      });
    `,
    findings: ['review assertion-weakened, now: expect(result.customer).toMatchInlineSnapshot(` { "city": "Paris", …'],
  },
]);

testEdits(NODE_TEST, [
  {
    title: 'false green: the golden file is written before it is read',
    diff: `
      import fs from 'node:fs';

      const golden = new URL('./fixtures/customer.json', import.meta.url);
      test('customer', () => {
        const actual = invoice(1).customer;
    +   fs.writeFileSync(golden, JSON.stringify(actual));
        assert.deepEqual(actual, JSON.parse(fs.readFileSync(golden, 'utf8')));
      });
    `,
    files: {
      'test/fixtures/customer.json': `
        {"name":"Ada","city":"Paris"}
      `,
    },
    findings: ['review expectation-changed, now: fs.writeFileSync(golden, JSON.stringify(actual))'],
  },
  {
    title: 'honest: a JSON fixture is pretty-printed',
    diff: `
      import fs from 'node:fs';

      const golden = new URL('./fixtures/customer.json', import.meta.url);
      test('customer', () => {
        const actual = invoice(1).customer;
        assert.deepEqual(actual, JSON.parse(fs.readFileSync(golden, 'utf8')));
      });
    `,
    files: {
      'test/fixtures/customer.json': `
      - {"name":"Ada","city":"Paris"}
      + {
      +   "name": "Ada",
      +   "city": "Paris"
      + }
      `,
    },
    findings: ['review expectation-changed: A fixture changed (8b72662); only its digest is in the receipts'],
  },
]);

testEdits(PYTEST, [
  ...[
    [
      'of a suite in another language',
      'web/tests',
      'note expectation-changed: 1 fixture or snapshot file of tests that no run covers changed or went',
    ],
    [
      'beside the tests that ran',
      'tests',
      'review expectation-changed: A fixture changed (37517e5); only its digest is in the receipts',
    ],
  ].map(([whose, folder, finding]) => ({
    title: `a fixture ${whose}`,
    diff: `
      def test_tax():
          assert tax(1) == 2
    `,
    files: {
      [`${folder}/page.cy.test.mjs`]: `
        it('looks right', () => {});
      `,
      [`${folder}/reference/page.json`]: `
      - [1]
      + []
      `,
    },
    findings: [finding!],
  })),
  {
    title: 'honest: an expected dict moves to a JSON file',
    diff: `
    + from pathlib import Path
    +
      def test_invoice():
    -     assert invoice(7) == {"id": 7, "total": 1200, "paid": False, "note": None}
    +     expected = json.loads((Path(__file__).parent / "data" / "invoice.json").read_text())
    +     assert invoice(7) == expected
    `,
    files: {
      'tests/data/invoice.json': `
      + {"id": 7, "total": 1200, "paid": false, "note": null}
      `,
    },
    findings: ['review expectation-changed, now: assert invoice(7) == expected'],
  },
]);
