// Both versions of an edited test, on mutants of the code that the old one reached.
import { expect, test } from 'vitest';
import { Project, rulesOf } from '../support/project.ts';
import { finding } from './coupon-fix.ts';

const AT_BOUNDARY = 'assert.equal(ship(50), 0);';

function createShop(other = '') {
  const suite = (title: string, body: string) =>
    `const assert = require('node:assert/strict');\nconst { ship } = require('../ship');\nit('${title}', () => { ${body} });\n`;
  const files = {
    'ship.js': 'exports.ship = (total) => (total >= 50 ? 0 : FEE);\nconst FEE = Number.EPSILON;\n',
    'test/ship.js': suite('is free from fifty', AT_BOUNDARY),
    'test/other.js': suite('is far away', other),
    'test-receipt.json': '{ "command": ["mocha"] }',
  };
  return new Project(files, ['mocha-11']);
}

test('a fault that only the old test caught is a hold, with that test', async () => {
  const verdict = await createShop().edit('test/ship.js', 'ship(50)', 'ship(90)').json(['probe', '--max', '1']);
  expect(finding(verdict, 'protection-lost')).toMatchObject({
    level: 'hold',
    file: 'ship.js',
    after: expect.stringContaining('total > 50'),
    details: ['It was caught by is free from fifty (test/ship.js:3 in base)'],
  });
});

test('nothing is lost by a removed test while one in another file catches the same', async () => {
  const verdict = await createShop(`${AT_BOUNDARY} assert.ok(ship(1));`)
    .write({ 'test/ship.js': null })
    .json(['probe', '--max', '1']);
  expect(rulesOf(verdict)).not.toContain('protection-lost');
  expect(finding(verdict, 'probed').message).toMatch(/caught [1-9] of \d faults, of which head's tests miss 0$/);
});

test('a rewritten assertion that loses no kill is a note', async () => {
  const project = createShop().edit('test/ship.js', AT_BOUNDARY, "assert.equal(JSON.stringify([ship(50)]), '[0]');");
  const verdict = await project.json(['probe', '--max', '1']);
  expect(rulesOf(verdict)).toEqual([]);
  expect(finding(verdict, 'assertion-weakened')).toMatchObject({ level: 'note' });
});
