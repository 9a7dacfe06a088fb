// How each runner spells what the scenarios need.
import type { Files } from '../support/project.ts';

export interface Settings {
  globalSetup?: string;
  globalTeardown?: string;
  /** The options of each instance of the reporter. */
  reporters?: object[];
  /** More of the runner's own settings, as source text. */
  more?: string;
}

export interface Dialect {
  name: 'jest' | 'vitest' | 'mocha' | 'playwright';
  command: string[];
  configFile: string;
  config(settings: Settings): Files;
  /** The first line of a test file. */
  header: string;
  describe: string;
  test: string;
  beforeAll: string;
  afterAll: string;
  expectedToFail?: string;
  flags: Record<'name' | 'bail' | 'noTests' | 'allowOnly' | 'watch', string[]>;
  equal(actual: string, expected: string): string;
  /** A test file's text, with what makes its tests retry once, and the flags for that. */
  retrying(text: string): [string, string[]];
}

const json = JSON.stringify;
const toBe = (actual: string, expected: string) => `expect(${actual}).toBe(${expected});`;
const script = (name: string, body: string | undefined, wrap: string) =>
  body === undefined ? {} : { [name]: `${wrap} async () => { ${body} };\n` };
const named = (runner: string, reporters: object[] = [{}]) => reporters.map((each) => [`test-receipt/${runner}`, each]);

function globalScripts({ globalSetup, globalTeardown }: Settings, wraps: [string, string], extension = 'js') {
  const files = {
    ...script(`up.${extension}`, globalSetup, wraps[0]),
    ...script(`down.${extension}`, globalTeardown, wraps[1]),
  };
  const settings = json({ globalSetup: globalSetup && './up.js', globalTeardown: globalTeardown && './down.js' });
  return { files, settings, paths: json(Object.keys(files).map((file) => `./${file}`)) };
}

export const JEST: Dialect = {
  name: 'jest',
  command: ['jest'],
  configFile: 'jest.config.js',
  config(given) {
    const { files, settings } = globalScripts(given, ['module.exports =', 'module.exports =']);
    const reporters = json(['default', ...named('jest', given.reporters)]);
    const text = `module.exports = { transform: {}, maxWorkers: 1, reporters: ${reporters}, ...${settings}, ${given.more ?? ''} };\n`;
    return { ...files, 'jest.config.js': text };
  },
  header: "'use strict';",
  describe: 'describe',
  test: 'test',
  beforeAll: 'beforeAll',
  afterAll: 'afterAll',
  expectedToFail: 'test.failing',
  flags: {
    name: ['-t'],
    bail: ['--bail'],
    noTests: ['--passWithNoTests', 'nothing'],
    allowOnly: [],
    watch: ['--watchAll'],
  },
  equal: toBe,
  retrying: (text) => [`${text}jest.retryTimes(1);\n`, []],
};

export const VITEST: Dialect = {
  name: 'vitest',
  command: ['vitest'],
  configFile: 'vitest.config.mjs',
  config(given) {
    const { files, paths } = globalScripts(given, ['export const setup =', 'export const teardown ='], 'mjs');
    const reporters = json(['default', ...named('vitest', given.reporters)]);
    const text = `export default { test: { maxWorkers: 1, slowTestThreshold: 1e6, testTimeout: 0, reporters: ${reporters}, globalSetup: ${paths}, ${given.more ?? ''} } };\n`;
    return { ...files, 'vitest.config.mjs': text };
  },
  header: "import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';",
  describe: 'describe',
  test: 'test',
  beforeAll: 'beforeAll',
  afterAll: 'afterAll',
  expectedToFail: 'test.fails',
  flags: {
    name: ['-t'],
    bail: ['--bail=1'],
    noTests: ['--passWithNoTests', 'nothing'],
    allowOnly: ['--allowOnly'],
    watch: ['--watch'],
  },
  equal: toBe,
  retrying: (text) => [text, ['--retry=1']],
};

export const MOCHA: Dialect = {
  name: 'mocha',
  command: ['mocha'],
  configFile: '.mocharc.cjs',
  config(given) {
    const { files, paths } = globalScripts(given, ['exports.mochaGlobalSetup =', 'exports.mochaGlobalTeardown =']);
    const [required, reporter] = given.reporters ?? [{}];
    const ours = reporter
      ? `reporter: 'test-receipt/mocha', 'reporter-option': ${json(Object.entries(reporter).map((pair) => pair.join('=')))},`
      : '';
    const text = `module.exports = { timeout: 0, require: [...${json([required ? 'test-receipt/mocha' : 'node:assert'])}, ...${paths}], ${ours} ${given.more ?? ''} };\n`;
    return { ...files, '.mocharc.cjs': text };
  },
  header: "const assert = require('node:assert');",
  describe: 'describe',
  test: 'it',
  beforeAll: 'before',
  afterAll: 'after',
  flags: { name: ['--grep'], bail: ['--bail'], noTests: ['src/shapes.cjs'], allowOnly: [], watch: ['--watch'] },
  equal: (actual, expected) => `assert.strictEqual(${actual}, ${expected});`,
  retrying: (text) => [text, ['--retries=1']],
};

export const PLAYWRIGHT: Dialect = {
  name: 'playwright',
  command: ['playwright', 'test'],
  configFile: 'playwright.config.js',
  config(given) {
    const { files, settings } = globalScripts(given, ['module.exports =', 'module.exports =']);
    const reporters = json([['list'], ...named('playwright', given.reporters)]);
    const text = `module.exports = { workers: 1, reporter: ${reporters}, ...${settings}, snapshotPathTemplate: 'test/__snapshots__/{arg}{ext}', ${given.more ?? ''} };\n`;
    return { ...files, 'playwright.config.js': text };
  },
  header: "const { expect, test } = require('@playwright/test');",
  describe: 'test.describe',
  test: 'test',
  beforeAll: 'test.beforeAll',
  afterAll: 'test.afterAll',
  expectedToFail: 'test.fail',
  flags: { name: ['-g'], bail: ['-x'], noTests: ['--pass-with-no-tests', 'nothing'], allowOnly: [], watch: [] },
  equal: toBe,
  retrying: (text) => [text, ['--retries=1']],
};
