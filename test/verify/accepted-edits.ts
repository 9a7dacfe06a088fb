// Edits whose findings are now grouped, or show other lines than those of the first release did.
import type { Change } from './edits/support/edits.ts';

export const ACCEPTED_EDITS = {
  'one edit in three tests': {
    diff: `
      test('formats', () => {
    -   expect(money(1250)).toBe('€12.50');
    +   expect(money(1250)).toBeDefined();
      });
      test('formats nothing', () => {
    -   expect(money(0)).toBe('€0.00');
    +   expect(money(0)).toBeDefined();
      });
      test('formats a cent', () => {
    -   expect(money(1)).toBe('€0.01');
    +   expect(money(1)).toBeDefined();
      });
    `,
  },
  'a row that a loop checks twice': {
    diff: `
      test('formats', () => {
        for (const cents of [
          1,
    -     1250,
        ]) {
          expect(money(cents)).toContain('€');
          expect(money(cents).length).toBeGreaterThan(4);
        }
      });
    `,
  },
  'an option that turns off the check of a helper': {
    diff: `
      function expectMoney(cents, text, isStrict) {
        if (isStrict) expect(money(cents)).toBe(text);
      }
      test('formats', () => {
    -   expectMoney(1250, '€12.50', true);
    +   expectMoney(1250, '€12.50', false);
      });
    `,
  },
} satisfies Record<string, Change>;
