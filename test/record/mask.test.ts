import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRunReport } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { formatThrown } from '../../packages/record/src/in-process/error-text.ts';
import { createMask } from '../../packages/record/src/secrets/mask.ts';
import { normalizeRun } from '../../packages/record/src/assembly/normalize.ts';

const ROOT = path.resolve('/srv/shop');
const env = {
  API_TOKEN: 'tok-5f1c9e77',
  DB_PASSWORD: 'postgres',
  DEPLOY_KEY: '-----BEGIN KEY-----\nc2VjcmV0IGxpbmU\n-----END KEY-----',
  DATABASE_URL: 'postgres://shop:p4ss(w)rd@db/shop',
  SHORT_SECRET: '1',
  KEYBOARD: 'dvorak',
};
const mask = createMask({ root: ROOT, directory: ROOT, argv: [], env, reports: [] });

describe('in messages', () => {
  test.each([
    ['a secret', 'refused tok-5f1c9e77!', 'refused ***!'],
    ['a secret split by colours', 'tok-\x1b[31m5f1c9e77\x1b[0m', '***'],
    ['one line of a key', 'bad line c2VjcmV0IGxpbmU', 'bad line ***'],
    ['the password in a URL', 'as shop:p4ss(w)rd', 'as shop:***'],
    ['the root', `at f (${ROOT}/src/a.js:1:2) in ${ROOT}`, 'at f (src/a.js:1:2) in .'],
    ['the root as a URL', `at ${pathToFileURL(ROOT).href}/src/a.js:1:2`, 'at src/a.js:1:2'],
    ['what lies above a package', 'at f (/opt/ci/node_modules/x/i.js:1:2)', 'at f (node_modules/x/i.js:1:2)'],
    ['the temporary folder', `wrote ${os.tmpdir()}/a`, 'wrote <tmp>/a'],
  ])('%s is masked', (_, text, masked) => {
    expect(mask.text(text)).toBe(masked);
  });

  test.each(['expected 1 to be dvorak', `${ROOT}ping/a.js`, 'GET /users/1'])('%s stays', (text) => {
    expect(mask.text(text)).toBe(text);
  });
});

test('a title loses a random secret, and keeps a word that happens to be one', () => {
  expect(mask.title('postgres takes tok-5f1c9e77')).toBe('postgres takes ***');
});

test('an argument loses its secret, though no variable holds it', () => {
  expect(mask.commandLine(['--api-key=abc'])).toEqual(['--api-key=***']);
});

test('a long failure is cut after it is masked, so that no half of a secret stays', () => {
  const failure = `${'x'.repeat(3995)}tok-5f1c9e77${'y'.repeat(10_000)}`;
  const report = createRunReport({
    runner: 'jest',
    directory: ROOT,
    tests: [{ title: ['a'], status: 'failed', failure }],
  });
  expect(normalizeRun(report, ROOT, mask).tests[0]!.failure).toBe(`${'x'.repeat(3995)}***yy…`);
});

test.each([
  [
    {
      message: 'no',
      stack: 'Error: no\n    at a (/a.js:1:1)\n    at b (/node_modules/b.js:1:1)\n    at c (node:x:1:1)',
    },
    'Error: no\n    at a (/a.js:1:1)',
  ],
  [{ message: 'changed later', stack: 'Error: no' }, 'changed later\nError: no'],
  [undefined, 'undefined'],
  [{ code: 7 }, '{ code: 7 }'],
])('what was thrown reads as text: %j', (thrown, text) => {
  expect(formatThrown(thrown)).toBe(text);
});
