// The project that the tests of the hook and of CI work on. Its runner is node:test, which starts fastest.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { type Files, Project, temporaryFolder } from '../support/project.ts';

const testFile = (title: string, assertion: string) => `const assert = require('node:assert/strict');
const { test } = require('node:test');
const price = require('../price.js');

test('${title}', () => {
  ${assertion};
});
`;

export function aShop(more: Files = {}) {
  return new Project({
    'package.json': '{ "private": true, "scripts": { "test": "node --test" } }\n',
    'price.js': 'exports.withTax = (net) => net * 1.2;\nexports.afterCoupon = (total) => total - 10;\n',
    'test/tax.test.js': `${testFile('adds tax', 'assert.equal(price.withTax(100), 120)')}test('is a function', () => assert.ok(price.withTax));\n`,
    'test/coupon.test.js': testFile('takes a coupon off', 'assert.equal(price.afterCoupon(100), 90)'),
    ...more,
  });
}

export const skipATest = (shop: Project) => shop.edit('test/tax.test.js', "test('adds", "test.skip('adds");
export const breakTheCode = (shop: Project) => shop.edit('price.js', '1.2', '1.3');
export const tipOf = (shop: Project) => shop.git('rev-parse', 'HEAD').trim();

/** A checkout of one commit with no history, as CI makes it. Gives its path from the shop. */
export function shallowClone(shop: Project, commit: string) {
  const folder = temporaryFolder('job');
  shop.git('init', '--quiet', folder);
  shop.git('-C', folder, 'remote', 'add', 'origin', pathToFileURL(shop.dir).href);
  shop.git('-C', folder, 'fetch', '--quiet', '--depth=1', 'origin', commit);
  shop.git('-C', folder, 'checkout', '--quiet', commit);
  return path.relative(shop.dir, folder);
}

/** The files in those of the folders that exist, by their paths from `root`. */
export function filesIn(root: string, folders = ['.']) {
  const files = folders
    .filter((folder) => fs.existsSync(path.join(root, folder)))
    .flatMap((folder) => fs.readdirSync(path.join(root, folder)).map((name) => path.posix.join(folder, name)));
  return Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(root, file))]));
}

export const zipOf = (root: string, folders?: string[]) => zipSync(filesIn(root, folders));
