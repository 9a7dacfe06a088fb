// A small Mocha project with a bug: a large coupon makes the total negative.
import fs from 'node:fs';
import path from 'node:path';
import { type Files, Project, temporaryFolder } from '../support/project.ts';

export const FIX = 'Math.max(0, total - coupon)';
export const SYMPTOM = 'assert.ok(afterCoupon(5, 10) >= 0);';
export const BEHAVIOUR = 'assert.equal(afterCoupon(5, 10), 0);';

export function shop(files: Files = {}) {
  const base = {
    'src/price.js': 'exports.afterCoupon = (total, coupon) => total - coupon;\n',
    'test/price.js': `const assert = require('node:assert/strict');
const { afterCoupon } = require('../src/price');
it('takes a coupon off', () => { assert.equal(afterCoupon(100, 10), 90); });
// more
`,
    'test/other.js': "it('is far away', () => { require('node:assert').ok(require('../src/price')); });\n",
    'test-receipt.json': '{ "command": ["mocha"] }\n',
  };
  return new Project({ ...base, ...files }, ['mocha-11']);
}

export function fixed(project: Project, test: string, fix = FIX) {
  return project
    .edit('src/price.js', 'total - coupon', fix)
    .edit('test/price.js', '// more', `it('is new', () => { ${test} });`);
}

export function finding({ findings }, rule: string) {
  return findings.find((each) => each.rule === rule);
}

/** A file outside the project, in which its tests can note what they did. */
export function createLog() {
  const file = path.join(temporaryFolder('log'), 'log');
  fs.writeFileSync(file, '');
  return {
    file,
    /** Code that adds a line. A wrong fix may run it only if head's own source does too. */
    append: (expression: string) =>
      `require('node:fs').appendFileSync(${JSON.stringify(file)}, (${expression}) + '\\n');`,
    readLines: () => fs.readFileSync(file, 'utf8').split('\n').filter(Boolean),
  };
}
