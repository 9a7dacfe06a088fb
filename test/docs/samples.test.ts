// The sample output of `diff` and `verify` on the reference pages, made in process from receipts of Jest as data.
import { parsePolicy } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import type { VerdictFormat } from '../../packages/cli/src/formats/index.ts';
import { rendered } from '../cli/verdicts.ts';
import { judge } from '../support/judge.ts';
import { aReceiptOfCheckout, aRun, opened } from '../support/receipts.ts';
import { reportTests } from '../verify/edits/support/reported-tests.ts';
import { BASE_COMMIT, type Example, locatePage, refreshOutputs } from './examples.ts';

const POLICY = 'test-receipt.json';
/** For an example that shows no test file. */
const SOME_TEST = { 'test/sum.test.js': "test('adds', () => {\n  expect(sum(1, 2)).toBe(3);\n});\n" };

function record(shown: Record<string, string>, tree: { tracked: string; uncommitted?: true }) {
  const files = Object.keys(shown).some((file) => file.startsWith('test/')) ? shown : { ...shown, ...SOME_TEST };
  const tests = Object.entries(files).flatMap(([file, text]) => reportTests('jest', file, text));
  const receipt = aReceiptOfCheckout([aRun(tests)], files);
  return opened({ ...receipt, tree: { ...receipt.tree, ...tree, commit: BASE_COMMIT } });
}

async function printVerdict({ args: [command, , format = 'text'], base, head }: Example): Promise<string> {
  const files = Object.keys(base)
    .filter((path) => base[path] !== head[path])
    .map((path) => ({ base: { path, text: base[path] }, head: { path, text: head[path] } }));
  const comparison = { base: record(base, { tracked: 'base' }), change: { files, imported: [] } };
  const input = {
    ...(command === 'diff' && comparison),
    head: record(head, { tracked: 'head', uncommitted: true }),
    policy: parsePolicy(base[POLICY] ?? '{}', POLICY),
    location: '.',
  };
  return rendered(format as VerdictFormat, { ...input, verdict: await judge(input) });
}

test.each(['change.md', 'comparing.md', 'formats.md', 'gates.md', 'policy.md', 'rules.md', 'source-fitted.md'])(
  'docs/%s shows what its examples print',
  async (page) => {
    await expect(await refreshOutputs(page, printVerdict)).toMatchFileSnapshot(locatePage(page));
  },
);
