import type { Edit, Stage } from './edits.ts';

export const IMPORTS = "const { Shelf, fine, lend, search, slowly, titleOf } = require('../library');\n";

/** A lending library, tested with Jest. */
export const JEST: Stage = {
  runners: ['jest-30'],
  command: ['jest', '--runInBand', '--ci', '--reporters=test-receipt/jest'],
  root: { 'jest.config.js': 'module.exports = { transform: {} };\n' },
  testFile: 'test/library.test.js',
  preamble: `const assert = require('node:assert');\n${IMPORTS}`,
  shared: {
    'library.js': `exports.fine = (days) => {
  if (days < 0) throw new RangeError('days must not be negative');
  return days * 25;
};
exports.lend = (title) => ({ title, days: 21, renewable: true });
exports.search = (word) => ['Emma', 'Dune', 'Dubliners'].filter((title) => title.startsWith(word));
exports.titleOf = (id) => 'Book number ' + id;
exports.slowly = async (days) => exports.fine(days);
exports.Shelf = class {
  books = [];
  add(title) { this.books.push(title); }
  clear() { this.books = []; }
  count() { return this.books.length; }
};
`,
  },
};

export const one = (body: string, title = 'works') => `test('${title}', async () => {\n  ${body}\n});\n`;

/** An edit of the body of one test. */
export const inTest = (title: string, expected: string, base: string, head: string): Edit => [
  title,
  expected,
  one(base),
  one(head),
];
