import fs from 'node:fs';
import { expect, test } from 'vitest';
import { judgeTexts } from '../support/judge-texts.ts';
import { locatePage } from './examples.ts';

const ROW = /^\| `(.+?)` \| `(.+?)` \| (No finding|`review`|`hold`) \|/gm;
const rows = [...fs.readFileSync(locatePage('comparing.md'), 'utf8').matchAll(ROW)];

function wrapInTest(line: string): Record<string, string> {
  if (line.startsWith('expect(')) return { 'test/a.test.js': `test('test_it', () => {\n  ${line};\n});\n` };
  return { 'test_a.py': `from pandas.testing import assert_frame_equal\n\ndef test_it():\n    ${line}\n` };
}

test('docs/comparing.md gives the right result for each pair of assertions', async () => {
  expect(rows).not.toHaveLength(0);
  for (const [row, base, head, result] of rows) {
    const [finding] = await judgeTexts(wrapInTest(base!), wrapInTest(head!), ['test_it']);
    expect(finding ? `\`${finding.level}\`` : 'No finding', row).toBe(result);
  }
});
