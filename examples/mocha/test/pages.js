import assert from 'node:assert/strict';
import { page } from '../pages.js';

describe('page', () => {
  const letters = ['a', 'b', 'c', 'd', 'e'];

  it('starts at the first item', () => {
    assert.deepEqual(page(letters, 1, 2), { items: ['a', 'b'], isLast: false });
  });

  it('is short at the end', () => {
    assert.deepEqual(page(letters, 3, 2), { items: ['e'], isLast: true });
  });

  it('is the last when it fits exactly', () => {
    assert.equal(page(letters, 1, 5).isLast, true);
  });
});
