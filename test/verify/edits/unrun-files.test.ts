// Test files that no recorded runner ran.
import { testEdits } from './support/edits.ts';
import { VITEST } from './support/projects.ts';

testEdits({ ...VITEST, files: { ...VITEST.files, 'test/other.test.ts': "test('runs', () => {});\n" } }, [
  {
    title: 'a test for another runner is loosened',
    files: {
      'spec/sum_spec.js': `
        it('sums', () => {
      -   expect(total(1)).toBe(2);
      +   expect(total(1)).toBeDefined();
        });
      `,
    },
    findings: ['review assertion-weakened, now: expect(total(1)).toBeDefined()'],
  },
  {
    title: 'a script with its own `it` is loosened',
    files: {
      'spec/sum_spec.js': `
        const it = (title, body) => body();
      - it('sums', () => require('node:assert').equal(1 + 2, 3));
      + it('sums', () => require('node:assert').ok(1 + 2));
      `,
    },
    findings: ["review assertion-weakened, was: require('node:assert').equal(1 + 2, 3)"],
  },
  {
    title: 'it expects another value',
    files: {
      'spec/sum_spec.js': `
        it('sums', () => {
      -   expect(total(1)).toBe(2);
      +   expect(total(1)).toBe(3);
        });
      `,
    },
    findings: ['note basis-changed, now: expect(total(1)).toBe(3);'],
  },
  {
    title: 'a type test gains a line',
    files: {
      'test/types/shop.tst.ts': `
        expect(total(1)).type.toBe<number>();
      + expect(slug(1)).type.toBe<string>();
      `,
    },
    findings: ['note basis-changed, now: expect(slug(1)).type.toBe<string>();'],
  },
  {
    title: 'a type test loses a line',
    files: {
      'test/types/shop.tst.ts': `
        expect(total(1)).type.toBe<number>();
      - expect(slug(1)).type.toBe<string>();
      `,
    },
    findings: ['review assertion-weakened, was: expect(slug(1)).type.toBe<string>()'],
  },
  {
    title: 'a test for Cypress loses a check',
    files: {
      'cypress/e2e/home.cy.js': `
        it('greets', () => {
          cy.visit('/');
      -   cy.get('h1').should('have.text', 'Shop');
        });
      `,
    },
    findings: ["review assertion-weakened, was: cy.get('h1').should('have.text', 'Shop')"],
  },
  {
    title: 'a test in Go loses a check',
    files: {
      'api/sum_test.go': `
        func TestSum(t *testing.T) {
      -   require.Equal(t, 3, Sum(1, 2))
        }
      `,
    },
    findings: ['review assertion-weakened, was: require.Equal(t, 3, Sum(1, 2))'],
  },
  {
    title: 'a script that the tests may start',
    files: {
      'test/server.js': `
      - listen(80);
      + listen(81);
      `,
    },
    findings: ['review basis-changed, now: listen(81)'],
  },
]);
