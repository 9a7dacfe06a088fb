// The small Mocha project that the tests of `check` change.
import fs from 'node:fs';
import path from 'node:path';
import { type Files, Project, temporaryFolder } from '../support/project.ts';

export const PRICE = 'exports.withTax = (net) => Math.round(net * 1.2);\n';

export const testsOf = (module: string) => `const assert = require('node:assert/strict');
const { withTax } = require('${module}');

it('adds tax', () => assert.equal(withTax(100), 120));
it('rounds', () => assert.equal(withTax(3), 4));
`;

export const manifest = (more: object = {}) => JSON.stringify({ private: true, scripts: { test: 'mocha' }, ...more });

export function shop(files: Files = {}, runners = ['mocha-11']) {
  return new Project(
    { 'package.json': manifest(), 'src/price.js': PRICE, 'test/price.js': testsOf('../src/price'), ...files },
    runners,
  );
}

export const skipOne = (project: Project) => project.edit('test/price.js', "it('rounds'", "it.skip('rounds'");
export const breakSource = (project: Project, file = 'src/price.js') => project.edit(file, '1.2', '1.3');

/** `check` without npm in between, which takes longer than all the rest. */
export const checked = (project: Project, ...flags: string[]) => project.json(['check', ...flags, '--', 'mocha']);

export const scratchesOf = (project: Project) =>
  fs.readdirSync(project.env.TMPDIR!).filter((name) => name.startsWith('test-receipt-scratch'));

/** The copies of node_modules that are kept for the next scratch checkout. */
export const listKeptCopies = (temporary: string) =>
  fs
    .readdirSync(temporary)
    .filter((name) => name.startsWith('test-receipt-modules'))
    .flatMap((store) => fs.readdirSync(path.join(temporary, store)).map((name) => path.join(temporary, store, name)));

/** Every file of the project and its repository, with its time, but for what `check` is meant to write. */
export function stateOf({ dir }: Pick<Project, 'dir'>, folder = ''): string[] {
  return fs.readdirSync(path.join(dir, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (/^test-receipts$|^\.git.test-receipt-/.test(file)) return [];
    if (entry.isDirectory()) return stateOf({ dir }, file);
    const { mtimeMs, size } = fs.lstatSync(path.join(dir, file));
    // Git touches an object of which it is asked to write a second copy.
    return /^\.git.objects/.test(file) ? file : `${file} ${size} ${mtimeMs}`;
  });
}

/** Makes each run of the tests add a line to a file outside the project. Gives the files, and a way to count. */
export function countingRuns() {
  const log = path.join(temporaryFolder('log'), 'runs');
  fs.writeFileSync(log, '');
  const files = { 'test/count.js': `require('node:fs').appendFileSync(${JSON.stringify(log)}, 'x');\n` };
  return { files, runs: () => fs.readFileSync(log, 'utf8').length };
}
