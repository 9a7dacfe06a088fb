import { expect, test } from 'vitest';
import { seconds } from './duration';

test.each([
  ['45s', 45],
  ['2m', 120],
  ['1h30m', 5400],
])('%s is %i seconds', (text, expected) => {
  expect(seconds(text)).toBe(expected);
});

test('a number needs its unit', () => {
  expect(() => seconds('90')).toThrow('90 is no duration');
});
