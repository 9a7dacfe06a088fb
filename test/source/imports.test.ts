// Which file an import names. The reader has found a helper if an assertion that is loosened there holds.
import { expect, test } from 'vitest';
import { dedent } from '../support/dedent.ts';
import { judgeTexts } from '../support/judge-texts.ts';

type Files = Record<string, string>;

async function listFindings(unchanged: Files, helper: string, before: string, after: string) {
  const findings = await judgeTexts({ ...unchanged, [helper]: before }, { ...unchanged, [helper]: after }, ['test_it']);
  return findings.map(({ level, rule, file }) => `${level} ${rule} in ${file}`);
}

test.each([
  ['./costs', 'test/unit/costs.js'],
  ['./costs.js', 'test/unit/costs.ts'],
  ['./costs.mjs', 'test/unit/costs.mjs'],
  ['../support/costs', 'test/support/costs.tsx'],
  ['../costs', 'test/costs/index.js'],
  ['../costs/', 'test/costs/index.ts'],
  ['../costs/index.js', 'test/costs/index.js'],
  ['@/test/costs', 'test/costs.ts'],
  ['~/test/costs', 'test/costs.ts'],
  ['#test/costs', 'test/costs.js'],
  ['test/costs', 'test/costs.js'],
])('in a script, %s names %s', async (specifier, helper) => {
  const testFile = dedent(`
    import { costs } from '${specifier}';
    test('test_it', () => costs(cart()));
  `);
  const check = (matcher: string) => `export const costs = (cart) => expect(cart.total).${matcher};`;
  const files = { 'test/unit/a.test.js': testFile, 'test/other/costs.js': check('toBe(7)') };
  expect(await listFindings(files, helper, check('toBe(7)'), check('toBeDefined()'))).toEqual([
    `hold assertion-weakened in ${helper}`,
  ]);
});

test.each([
  ['.checks', 'tests/unit/checks.py'],
  ['..checks', 'tests/checks.py'],
  ['..support.checks', 'tests/support/checks.py'],
  ['checks', 'tests/unit/checks.py'],
  ['checks', 'tests/checks/__init__.py'],
  ['tests.support.checks', 'tests/support/checks.py'],
])('in Python, %s names %s', async (specifier, helper) => {
  const testFile = dedent(`
    from ${specifier} import costs

    def test_it():
        costs(cart())
  `);
  const check = (comparison: string) =>
    dedent(`
      def costs(cart):
          assert cart.total ${comparison}
    `);
  const files = { 'tests/unit/test_a.py': testFile, 'tests/other/checks.py': check('== 7') };
  expect(await listFindings(files, helper, check('== 7'), check('is not None'))).toEqual([
    `hold assertion-weakened in ${helper}`,
  ]);
});
