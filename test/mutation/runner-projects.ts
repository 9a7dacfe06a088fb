// The coupon project in each runner's dialect.
import { dedent } from '../support/dedent.ts';
import { type Files, Project } from '../support/project.ts';

export interface Dialect {
  command: string[];
  files: Files;
  source: string;
  fix: string;
  locateTests(name: string): string;
  writeSource(body: string): string;
  header: string;
  writeTest(title: string, claim: string): string;
  /** A test that adds a line to `log`, with the ids of its process and of that one's parent. */
  writeLoggingTest(title: string, log: string): string;
}

const COMMONJS = dedent(`
  const assert = require('node:assert');
  const fs = require('node:fs');
  const { afterCoupon } = require('../src/price');
`);

function defineScript(script: string, header = ''): Dialect {
  return {
    command: ['npm', 'test'],
    files: { 'package.json': JSON.stringify({ private: true, scripts: { test: script } }) },
    source: 'src/price.js',
    fix: 'Math.max(0, total - coupon)',
    locateTests: (name) => `test/${name}.test.js`,
    writeSource: (body) => `exports.afterCoupon = (total, coupon) => ${body};\n`,
    header: `${header}\n${COMMONJS}`,
    writeTest: (title, claim) => `it('${title}', () => { assert.ok(${claim}); });\n`,
    writeLoggingTest: (title, log) =>
      dedent(`
        it('${title}', () => {
          fs.appendFileSync(${JSON.stringify(log)}, process.pid + ' ' + process.ppid + '\\n');
        });
      `),
  };
}

export const DIALECTS = {
  jest: defineScript('jest test'),
  mocha: defineScript('mocha'),
  playwright: defineScript('playwright test', "const { test: it } = require('@playwright/test');"),
  'node-test': defineScript('node --test test/*.test.js', "const { it } = require('node:test');"),
  vitest: {
    ...defineScript('vitest run test'),
    source: 'src/price.ts',
    locateTests: (name) => `test/${name}.test.ts`,
    writeSource: (body) => `export const afterCoupon = (total: number, coupon: number): number => ${body};\n`,
    header: dedent(`
      import assert from 'node:assert';
      import fs from 'node:fs';
      import { it } from 'vitest';
      import { afterCoupon } from '../src/price';
    `),
  },
  pytest: {
    command: ['python', '-m', 'pytest', 'test'],
    files: {},
    source: 'price.py',
    fix: 'max(0, total - coupon)',
    locateTests: (name) => `test/test_${name}.py`,
    writeSource: (body) => `def afterCoupon(total, coupon):\n    return ${body}\n`,
    header: 'import os\nfrom price import afterCoupon\n',
    writeTest: (title, claim) => `def test_${title.replace('test_', '')}():\n    assert ${claim}\n`,
    writeLoggingTest: (title, log) =>
      dedent(`
        def test_${title}():
            with open(${JSON.stringify(log)}, "a") as log:
                print(os.getpid(), os.getppid(), file=log)
      `),
  },
} satisfies Record<string, Dialect>;

/** Commits the bug with `tests`, by the names of their files. `installed` names folders of test/runners. */
export function createProject(dialect: Dialect, installed: string, tests: Record<string, string>) {
  const testFiles = Object.entries(tests).map(([name, text]) => [dialect.locateTests(name), dialect.header + text]);
  return new Project(
    { ...dialect.files, [dialect.source]: dialect.writeSource('total - coupon'), ...Object.fromEntries(testFiles) },
    installed.split(' ').filter(Boolean),
  );
}
