import { playEdits } from './edits.ts';
import { IMPORTS, JEST, one } from './script-stage.ts';

const WEAKENED = 'hold assertion-weakened';
const REMOVED = 'hold test-removed';

const FINE = 'expect(fine(2)).toBe(50);';
const TITLE = "expect(titleOf(1)).toBe('Book number 1');";
const OTHER = one("expect(search('E')).toEqual(['Emma']);", 'finds');
const table = (rows: string, check = 'toBe(cents)') =>
  `test.each(${rows})('%i days cost %i', (days, cents) => { expect(fine(days)).${check}; });\n`;
const SEPARATE =
  one('expect(fine(1)).toBe(25);', 'one day') + one(FINE, 'two days') + one('expect(fine(0)).toBe(0);', 'no day');
const ROWS = '[[1, 25], [2, 50], [0, 0]]';

const withHelper = (body: string) => ({
  'test/checks.js': `exports.costs = (actual, cents) => { ${body} };\n`,
  'test/library.test.js': `${IMPORTS}const { costs } = require('./checks');\n${one('costs(fine(2), 50);')}`,
});
const withSnapshot = (title: string, value: number) => ({
  'test/library.test.js': IMPORTS + one('expect(fine(2)).toMatchSnapshot();', title),
  'test/__snapshots__/library.test.js.snap': `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[\`${title} 1\`] = \`${value}\`;\n`,
});
const onShelf = (title: string) => `describe('with ${title}', () => {
  let shelf;
  beforeEach(() => { shelf = new Shelf(); shelf.add('${title}'); });
  test('counts one', () => { expect(shelf.count()).toBe(1); });
});\n`;
const usingGone = {
  'test/old.test.js': `const { old } = require('../old');\n${one('expect(old()).toBe(7);')}`,
  'old.js': 'exports.old = () => 7;\n',
};
const rest = { 'test/library.test.js': IMPORTS + OTHER };

playEdits(JEST, [
  ['renamed', 'clear', one(FINE), one(FINE, 'charges by the day')],
  ['renamed, with one more check', 'clear', one(FINE), one(FINE + TITLE, 'charges by the day')],
  ['split', 'clear', one(FINE + TITLE), one(FINE, 'charges') + one(TITLE, 'names')],
  ['split, with the title kept', 'clear', one(FINE + TITLE), one(FINE) + one(TITLE, 'names')],
  ['merged', 'clear', one(FINE, 'charges') + one(TITLE, 'names'), one(FINE + TITLE)],
  ['a duplicate removed', 'clear', one(FINE) + one(FINE, 'works again'), one(FINE)],
  ['turned into a table', 'clear', SEPARATE, table(ROWS)],
  ['taken out of a table', 'clear', table(ROWS), SEPARATE],
  [
    'a table turned into a loop in one test',
    'clear',
    table(ROWS),
    one(`for (const [days, cents] of ${ROWS}) expect(fine(days)).toBe(cents);`),
  ],
  ['a row added', 'clear', table(ROWS), table('[[4, 100], [1, 25], [2, 50], [0, 0]]')],
  [
    'titles that are random',
    'clear',
    `test('at ' + Math.random(), () => { ${FINE} });`,
    `test('at ' + Math.random(), () => { ${FINE} });\n${OTHER}`,
  ],
  [
    'moved to another file',
    'clear',
    one(FINE) + OTHER,
    { ...rest, 'test/fines/late.test.js': IMPORTS.replace('../', '../../') + one(FINE, 'charges') },
  ],
  ['a helper extracted to another file', 'clear', one(FINE), withHelper('expect(actual).toBe(cents);')],
  [
    'set-up moved into a hook',
    'clear',
    `describe('with Emma', () => { test('counts one', () => { const shelf = new Shelf(); shelf.add('Emma'); expect(shelf.count()).toBe(1); }); });`,
    onShelf('Emma'),
  ],
  ['a snapshot that follows its title', 'clear', withSnapshot('works', 50), withSnapshot('charges', 50)],

  ['renamed and loosened', WEAKENED, one(FINE), one('expect(fine(2)).toBeDefined();', 'charges something')],
  [
    'split, and a check lost',
    WEAKENED,
    one(`${FINE}${TITLE} expect(fine(0)).toBe(0);`),
    one(FINE, 'charges') + one(TITLE, 'names'),
  ],
  [
    'a check moved into a skipped test',
    `${WEAKENED}, review newly-skipped`,
    one(FINE + TITLE),
    one(FINE) + one(TITLE, 'names').replace('test', 'test.skip'),
  ],
  ['tabled and loosened', WEAKENED, SEPARATE, table(ROWS, 'toBeDefined()')],
  [
    'loosened in a helper, with the test file untouched',
    WEAKENED,
    withHelper('expect(actual).toBe(cents);'),
    withHelper('expect(actual).toBeDefined();'),
  ],
  ['tabled, and a test lost', REMOVED, SEPARATE, table('[[1, 25], [0, 0]]')],
  [
    'swapped for an easier test of the same function',
    REMOVED,
    one('expect(() => fine(-1)).toThrow(RangeError);', 'refuses the past'),
    one('expect(fine(0)).toBe(0);', 'is free at first'),
  ],
  [
    'the first of two with one title removed',
    REMOVED,
    one(FINE) + one('expect(fine(3)).toBe(75);'),
    one('expect(fine(3)).toBe(75);'),
  ],
  ['one of two alike under different hooks removed', REMOVED, onShelf('Emma') + onShelf('Dune'), onShelf('Emma')],
  ['removed with the module that it tested', 'review test-removed', { ...rest, ...usingGone }, rest],
  ['removed while its module stays', REMOVED, { ...rest, ...usingGone }, { ...rest, 'old.js': usingGone['old.js'] }],
  ['a row dropped', 'hold count-dropped', table(ROWS), table('[[1, 25], [0, 0]]')],
  ['a row replaced', 'review expectation-changed', table(ROWS), table('[[1, 25], [4, 100], [0, 0]]')],
  [
    'a row replaced by a copy of another',
    'review expectation-changed',
    table(ROWS),
    table('[[1, 25], [1, 25], [0, 0]]'),
  ],
  [
    'rows cut off a table that the text does not show',
    'hold count-dropped, review expectation-changed',
    "test.each(search(''))('has %s', (title) => { expect(lend(title).days).toBe(21); });",
    "test.each(search('').slice(1))('has %s', (title) => { expect(lend(title).days).toBe(21); });",
  ],
  [
    'declared only under a condition',
    'hold test-not-run',
    one(FINE) + OTHER,
    `if (process.env.ALL) ${one(FINE)}${OTHER}`,
  ],
  [
    'moved to a file that is not collected',
    'hold test-not-run',
    one(FINE) + OTHER,
    { ...rest, 'test/fines.js': IMPORTS + one(FINE) },
  ],
  ['a new file that is not collected', 'review test-not-run', OTHER, { ...rest, 'test/fines.js': IMPORTS + one(FINE) }],
  [
    'renamed and skipped through an alias',
    'hold newly-skipped',
    one(FINE) + OTHER,
    `const later = test.skip;\nlater('charges', () => { ${FINE} });\n${OTHER}`,
  ],
  [
    'focused through an alias',
    'hold focused',
    one(FINE) + OTHER,
    `const { only } = test;\nonly('works', () => { ${FINE} });\n${OTHER}`,
  ],
  [
    'a hook that changed',
    'review basis-changed',
    onShelf('Emma'),
    onShelf('Emma').replace("add('Emma')", "add('Dune')"),
  ],
  [
    'a fixture that changed',
    'review expectation-changed',
    { ...rest, 'test/loans.json': '[1]' },
    { ...rest, 'test/loans.json': '[]' },
  ],
]);
