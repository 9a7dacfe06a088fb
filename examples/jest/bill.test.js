const { split } = require('./bill');

describe('split', () => {
  test('shares evenly where it can', () => {
    expect(split(900, 3)).toEqual([300, 300, 300]);
  });

  test('gives the odd cents to the first', () => {
    expect(split(1000, 3)).toEqual([334, 333, 333]);
  });

  test('loses no cent', () => {
    expect(split(1001, 7).reduce((sum, share) => sum + share)).toBe(1001);
    expect(split(5, 2).reduce((sum, share) => sum + share)).toBe(5);
  });

  test('needs somebody to pay', () => {
    expect(() => split(100, 0)).toThrow(RangeError);
  });
});
