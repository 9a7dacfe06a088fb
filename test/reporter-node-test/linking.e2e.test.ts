// The titles and lines that node:test reports lead to the right declarations in the text.
import { NODE_TEST } from '../verify/edits/support/projects.ts';
import { testEditOnRunner } from '../verify/edits/support/real-runner.ts';

testEditOnRunner(
  NODE_TEST,
  {
    runners: ['node-24'],
    command: ['node', '--test', 'test/shop.test.js'],
    files: { 'package.json': '{ "private": true, "type": "module" }' },
  },
  {
    title: 'subtests that a loop declares, and a test in a suite that becomes a todo',
    diff: `
      test('tax', async (t) => {
        for (const [cents, due] of [[1000, 200], [13, 3]]) {
          => tax › of 1000
          => tax › of 13
          await t.test('of ' + cents, () => {
    -       assert.equal(tax(cents), due);
    +       assert.ok(tax(cents));
          });
        }
      });
      describe('invoice', () => {
    -   it('has a total', () => {
    +   => invoice › has a total | todo: rounding
    +   it('has a total', { todo: 'rounding' }, () => {
          assert.equal(invoice(7).total, 1200);
        });
      });
    `,
    findings: [
      'hold newly-skipped: invoice › has a total: now a todo (rounding)',
      'hold assertion-weakened, now: assert.ok(tax(cents))',
    ],
  },
);
