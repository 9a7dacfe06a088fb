import { expect, test } from 'vitest';
import { checkReason } from '../../packages/core/src/accept.ts';

test.each([
  '…',
  '...',
  '.',
  '-',
  'x',
  'xxx',
  'TODO',
  'tbd.',
  'N/A',
  'REASON',
  'your reason here',
  'WHY',
  '<why it is fine>',
  '$REASON',
])('%j is a placeholder', (reason) => expect(() => checkReason(reason)).toThrow('is a placeholder'));

test.each(['Intended', 'See #12', 'SHOP-41', '废弃', 'The todo list is gone', 'No reason to keep it: coupons went'])(
  '%j is a reason',
  (reason) => expect(checkReason(` ${reason}\n`)).toBe(reason),
);
