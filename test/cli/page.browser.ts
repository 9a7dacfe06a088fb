import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, afterEach, expect, test } from 'vitest';
import { temporaryFolder } from '../support/project.ts';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';
import { aFinding, aVerdict, numbered, rendered, shown, WEAKENED } from './verdicts.ts';

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
});
afterAll(() => browser.close());

/** Errors in a page, and whatever it asked for besides itself. */
const faults: string[] = [];
afterEach(() => expect(faults.splice(0)).toEqual([]));

async function opened(html: string, options: BrowserContextOptions = {}) {
  const file = path.join(temporaryFolder('page'), 'report.html');
  fs.writeFileSync(file, html);
  const page = await browser.newPage({ ...options, offline: true });
  page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  return page;
}

test('shows the verdict, bars on one scale, and old and new text side by side', async () => {
  const page = await opened(await rendered('html', WEAKENED));
  expect(await page.locator('h1').innerText()).toBe('HOLD The tests pass, but check less than before');
  const boxes = async (selector: string) =>
    Promise.all((await page.locator(selector).all()).map(async (each) => (await each.boundingBox())!));
  const [base, head] = await boxes('.bar .passed');
  expect(head!.width / base!.width).toBeCloseTo(10 / 12, 1);
  const [before, after] = await boxes('.sides figure');
  expect([after!.y, after!.x > before!.x]).toEqual([before!.y, true]);
  expect(await page.locator('.added mark').allInnerTexts()).toEqual(['toBeDefined']);
});

test('searches 100,000 tests, and makes elements of only a few', async () => {
  const tests = numbered(100_000, 'case').map((title) => aTest(title));
  const page = await opened(await shown('html', aReceipt([aRun([...tests, aTest('broken', { status: 'failed' })])])));
  const titles = page.locator('#tests bdi');
  expect(await titles.first().innerText()).toBe('broken');
  expect(await page.locator('*').count()).toBeLessThan(1000);
  await page.getByRole('searchbox').fill('99999 CASE');
  expect(await titles.allInnerTexts()).toEqual(['case 99999']);
  await page.getByRole('searchbox').fill('no such');
  expect(await page.getByRole('status').innerText()).toBe('No test matches');
});

test('works by keyboard alone', async () => {
  const tests = [
    aTest('broken', { status: 'failed', failure: 'expected 4' }),
    ...numbered(150, 'case').map((title) => aTest(title)),
  ];
  const page = await opened(await rendered('html', aVerdict([], {}, tests)));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'Tab', 'Enter');
  expect(await page.getByText('expected 4').isVisible()).toBe(true);
  await press('Tab', 'Enter');
  expect(await page.getByRole('status').innerText()).toBe('151 of 151');
  expect(await page.locator(':focus bdi').innerText()).toBe('case 99');
  await press('Shift+Tab', 'Shift+Tab', 'ArrowRight', 'ArrowRight');
  expect(await page.locator('#tests bdi').allInnerTexts()).toEqual(['broken']);
});

test('a title is shown as it was written', async () => {
  const title = '</script><img src=x> <!-- "&amp;';
  const page = await opened(await rendered('html', aVerdict([aFinding('test-removed', title)], {}, [aTest(title)])));
  expect(await page.locator('h3, #tests bdi').allInnerTexts()).toEqual([title, title]);
});

test('follows the colour scheme', async () => {
  const page = await opened(await rendered('html', WEAKENED));
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  expect(await background()).toBe('rgb(246, 247, 249)');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).toBe('rgb(15, 18, 23)');
});

test('nothing is wider than a phone', async () => {
  const long = 'x'.repeat(300);
  const finding = aFinding('assertion-weakened', long, { file: long, before: long, after: 'y', details: [long] });
  const requirements = [{ id: 'R1', text: long, assertions: [{ test: long, file: long, line: 1, text: long }] }];
  const html = await rendered('html', aVerdict([finding], { requirements }, [aTest(long, { file: long })]));
  const page = await opened(html, { viewport: { width: 360, height: 700 } });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});
