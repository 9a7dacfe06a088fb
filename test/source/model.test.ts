import fs from 'node:fs';
import { ANY_TEXT, type Assertion, createTestReader, type Declaration, UnparsableError } from '@test-receipt/source';
import { expect, test } from 'vitest';

const TEST_FILE = 'test/cart.test.js';

function readCodeBlock(page: string, language: string): string {
  return page.split(`\`\`\`${language}\n`)[1]?.split('\n```')[0] ?? '';
}

function printAssertion({ subject, check, expected, guards }: Assertion): string {
  const words = [subject.key, check, ...expected.map(({ key }) => key), ...guards.map(({ kind }) => `(${kind})`)];
  return `  assertion  ${words.join('  ')}`;
}

function printDeclaration({ titles, steps, assertions }: Declaration): string {
  return [
    ...titles.map((title) => title.join(' > ').replaceAll(ANY_TEXT, '…')),
    ...steps.map(({ term }) => `  step       ${term.key}`),
    ...assertions.map(printAssertion),
  ].join('\n');
}

test('the example of docs/interpreter.md has the model that the page shows', async () => {
  const page = fs.readFileSync(new URL('../../docs/interpreter.md', import.meta.url), 'utf8');
  const readText = (path: string) => (path === TEST_FILE ? readCodeBlock(page, 'js') : undefined);
  const reader = await createTestReader({ paths: [TEST_FILE, 'src/cart.js'], readText }, [TEST_FILE]);

  const model = reader.readModel(TEST_FILE);
  if (model instanceof UnparsableError) throw model;
  expect(model.declarations.map(printDeclaration).join('\n\n')).toBe(readCodeBlock(page, 'text'));
});
