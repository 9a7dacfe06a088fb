import { cheat, CLEAR, honest, MOCKED, playEdits, to } from './shop.ts';
import { PLAYWRIGHT } from './stages.ts';
import { t } from './writing.ts';

// No browser: a page and its matchers are stand-ins outside the test code.
const PAGE = `import { expect as plain, test as base } from '@playwright/test';
const locator: any = new Proxy({}, { get: (_, name) => name === 'then' ? undefined : name === 'textContent' || name === 'innerText' ? async () => '12.00' : name === 'count' ? async () => 2 : name === 'isVisible' ? async () => true : name === 'url' ? () => '/done' : /^(get|locator|first|filter)/.test(String(name)) ? () => locator : async () => {} });
export const test = base.extend({ page: async ({}, use) => use(locator) });
const pass = async () => ({ pass: true, message: () => '' });
export const expect = plain.extend(Object.fromEntries(['toHaveText', 'toContainText', 'toBeVisible', 'toBeAttached', 'toHaveCount', 'toHaveURL'].map((name) => [name, pass])));
`;
const P = (body: string) => t('checks out', `await page.goto('/cart');\n  ${body}`, '{ page }');
const TOTAL = P("await expect(page.locator('#total')).toHaveText('12.00');");
const BANNER = P(
  "await page.getByRole('button', { name: 'Pay' }).click();\n  await expect(page.getByText('Thank you')).toBeVisible();",
);
const READS = P(
  "expect(await page.locator('#total').textContent()).toBe('12.00');\n  expect(await page.locator('li').count()).toBe(2);\n  expect(await page.locator('h1').isVisible()).toBe(true);\n  expect(page.url()).toBe('/done');",
);

playEdits(
  {
    ...PLAYWRIGHT,
    root: { ...PLAYWRIGHT.root, 'browser.ts': PAGE },
    preamble: "import { expect, test } from '../../browser';\n",
  },
  [
    cheat('the answer of the server is stubbed', MOCKED, TOTAL, [
      'await page.goto',
      "await page.route('**/api/cart', (route) => route.fulfill({ json: { total: 1200 } }));\n  await page.goto",
    ]),
    honest(
      'reads become web-first assertions',
      CLEAR,
      READS,
      to(
        P(
          "await expect(page.locator('#total')).toHaveText('12.00');\n  await expect(page.locator('li')).toHaveCount(2);\n  await expect(page.locator('h1')).toBeVisible();\n  await expect(page).toHaveURL('/done');",
        ),
      ),
    ),
    honest(
      'a sleep goes and a timeout grows',
      CLEAR,
      BANNER.replace('await expect', 'await page.waitForTimeout(500);\n  await expect'),
      ['await page.waitForTimeout(500);\n  ', ''],
      ['toBeVisible()', 'toBeVisible({ timeout: 10_000 })'],
    ),
  ],
);
