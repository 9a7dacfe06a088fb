// Which file an import names. The reader has found a helper if an assertion that is loosened there holds.
import { createTestReader } from '@test-receipt/source';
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
  ['@test/costs', 'test/costs.js'],
  ['@/support/costs', 'test/e2e/support/costs.js'],
  ['test-utils', 'src/testing/test-utils.tsx'],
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

async function findMockedFile(testFile: string, text: string, paths: string[], packages?: Set<string>) {
  const readText = (path: string) => (path === testFile ? text : undefined);
  const model = (await createTestReader({ paths, packages, readText }, [testFile])).readModel(testFile);
  if (model instanceof Error) throw model;
  return model.rest.mocks.find(({ isOfProject }) => isOfProject)?.module;
}

test.each([
  ['@shop/tax', 'src/tax.js'],
  ['@components/Button', 'src/ui/components/Button.jsx'],
  ['components/Button', 'src/ui/components/Button.jsx'],
  ['tax', 'src/tax.js'],
  ['@prisma/client', undefined],
  ['@jest/globals', undefined],
  ['next/router', undefined],
  ['events', undefined],
])('where the packages are known, %s names %s', async (specifier, file) => {
  const names = ['tax.js', 'ui/components/Button.jsx', 'client.js', 'globals.js', 'router.js', 'events.js'];
  const paths = names.map((name) => `src/${name}`);
  const packages = new Set(['@prisma/client', 'jest', 'next']);
  expect(await findMockedFile('test/a.test.js', `jest.mock('${specifier}');`, paths, packages)).toBe(file);
});

test.each([
  ['tax', 'services/billing/tax.py'],
  ['json', undefined],
  ['twin', undefined],
  ['inner', undefined],
])('from a root that config may add, %s names %s', async (name, file) => {
  const paths = ['services/billing/tax.py', 'tools/json.py', 'a/twin.py', 'b/twin.py', 'c/__init__.py', 'c/inner.py'];
  expect(await findMockedFile('tests/test_a.py', `mock.patch("${name}.run")`, paths)).toBe(file);
});

test('a helper that lies deeper than calls are followed is a review', async () => {
  const chain = Array.from({ length: 30 }, (_, n) => `const check${n + 1} = (cart) => check${n}(cart);`).join('\n');
  const write = (matcher: string) =>
    `const check0 = (cart) => expect(cart.total).${matcher};\n${chain}\ntest('test_it', () => check30(cart()));`;
  expect(await listFindings({}, 'a.test.js', write('toBe(7)'), write('toBeDefined()'))).toEqual([
    'review basis-changed in a.test.js',
  ]);
});
