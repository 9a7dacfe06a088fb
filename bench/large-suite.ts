// A large suite, generated as test files and the JUnit XML that a run of them would give.
import fs from 'node:fs';
import path from 'node:path';
import { countRuns, open, seal } from '@test-receipt/receipt';
import { type Command, measure } from './measure.ts';
import { CLI, makeRepository } from './project.ts';

export interface Suite {
  files: number;
  testsPerFile: number;
  /** `edited`: one test expects another value. `renamed`: every test has a new title. `moved`: every file, a new path. */
  change?: 'edited' | 'renamed' | 'moved';
}

export const REPORT = 'report.xml';

const range = (length: number): number[] => Array.from({ length }, (_, n) => n);

/** Writes a repository of the suite, with its report, and returns its folder. */
export function writeSuite(folder: string, { files, testsPerFile, change }: Suite): string {
  const texts: Record<string, string> = {};
  const suites = range(files).map((module) => {
    const file = `${change === 'moved' ? 'spec' : 'test'}/module-${module}.test.js`;
    const tests = range(testsPerFile).map((n) => {
      const order = module * testsPerFile + n;
      const title =
        change === 'renamed' ? `gives the total of basket ${order}` : `computes the price of order ${order}`;
      const expected = change === 'edited' && order === 0 ? -1 : 2 * order;
      return {
        code: `  test('${title}', () => {\n    expect(price(${order})).toBe(${expected});\n  });\n`,
        xml: `    <testcase classname="module ${module}" name="${title}" file="${file}" time="0.0${10 + (order % 89)}"/>\n`,
      };
    });
    texts[`src/module-${module}.js`] = `exports.price = (order) => 2 * order; // ${module}\n`;
    texts[file] = `const { price } = require('../src/module-${module}.js');
describe('module ${module}', () => {\n${tests.map(({ code }) => code).join('')}});\n`;
    const header = `name="module ${module}" tests="${testsPerFile}" failures="0" errors="0" skipped="0" time="1.5"`;
    return `  <testsuite ${header}>\n${tests.map(({ xml }) => xml).join('')}  </testsuite>\n`;
  });
  texts[REPORT] = `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n${suites.join('')}</testsuites>\n`;
  return makeRepository(folder, texts);
}

const locateReceipts = (cwd: string): string => `${cwd}-receipts`;

/** Imports the report, where no earlier receipt lies. */
export function buildImportCommand(cwd: string): Command {
  return {
    argv: [...CLI, 'import', REPORT, '--exit-code', '0', '--dir', locateReceipts(cwd)],
    cwd,
    prepare: () => fs.rmSync(locateReceipts(cwd), { recursive: true, force: true }),
  };
}

/** Writes the suite and imports it. Returns the folder of its receipt. */
export function recordSuite(folder: string, suite: Suite): string {
  measure(buildImportCommand(writeSuite(folder, suite)));
  return locateReceipts(folder);
}

/** The receipt in `receipts` as the shards of a run would have written it, each with the whole basis. */
export function splitIntoShards(receipts: string, total: number): string {
  const name = fs.readdirSync(receipts).find((file) => file.endsWith('.json'))!;
  const whole = open(fs.readFileSync(path.join(receipts, name)), name).receipt!;
  const run = whole.runs[0]!;
  const folder = `${receipts}-in-${total}`;
  fs.mkdirSync(folder);
  for (const shard of range(total)) {
    const files = new Set(run.files.filter((_, n) => n % total === shard));
    const tests = run.tests.filter(({ file }) => files.has(file!));
    const runs = [{ ...run, shard: { index: shard + 1, total }, files: [...files], tests }];
    fs.writeFileSync(path.join(folder, `${shard}.json`), seal({ ...whole, runs, counts: countRuns(runs) }));
  }
  return folder;
}

/** `--strict` makes the exit code show that the verdict is the right one: 0 for clear, 1 for the review of an edit. */
export function buildDiffCommand(base: string, head: string, exitCode = 0): Command {
  return { argv: [...CLI, 'diff', base, head, '--strict'], cwd: path.dirname(base), exitCode };
}
