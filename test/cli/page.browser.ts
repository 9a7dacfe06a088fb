import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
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
  expect(await page.locator('.legend').last().innerText()).toMatch(/10 passed\s+1 skipped\s+1 fewer\s+1 removed/);
  const [before, after] = await boxes('.sides figure');
  expect([after!.y, after!.x > before!.x]).toEqual([before!.y, true]);
  expect(await page.locator('.added mark').allInnerTexts()).toEqual(['toBeDefined']);
});

test('searches 100,000 tests, and makes elements of only a few', async () => {
  const tests = numbered(100_000, 'case').map((title) => aTest(title));
  const page = await opened(await shown('html', aReceipt([aRun([...tests, aTest('broken', { status: 'failed' })])])));
  const titles = page.locator('#test-list bdi');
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
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  expect(await page.getByText('expected 4').isVisible()).toBe(true);
  await press('Tab', 'Enter');
  expect(await page.getByRole('status').innerText()).toBe('151 of 151');
  expect(await page.locator(':focus bdi').innerText()).toBe('case 99');
  await press('Shift+Tab', 'Shift+Tab', 'Space');
  expect(await page.locator('#test-list bdi').allInnerTexts()).toEqual(['broken']);
});

test('a title is shown as it was written', async () => {
  const title = '::a  ##[b] </script><img src=x> <!-- "&amp;';
  const page = await opened(await rendered('html', aVerdict([aFinding('test-removed', title)], {}, [aTest(title)])));
  expect(await page.locator('.finding h3, #test-list bdi').allInnerTexts()).toEqual([title, title]);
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

test.each([
  ['laptop', { width: 1366, height: 657 }, 3],
  ['phone', { width: 390, height: 720 }, 2],
])(
  'the first screen of a %s has the verdict, the next step, and the first findings with their advice',
  async (_, viewport, count) => {
    const page = await opened(await rendered('html', WEAKENED), { viewport });
    const inView = async (selector: string) => {
      const boxes = await Promise.all((await page.locator(selector).all()).map((each) => each.boundingBox()));
      return boxes.filter((box) => box && box.y + box.height <= viewport.height).length;
    };
    expect([await inView('h1'), await inView('.next'), await inView('.advice')]).toEqual([1, 1, count]);
    expect(await page.locator('.next').innerText()).toBe(
      'Mend 2 findings before you merge. Intended? test-receipt accept 3fa1c2 c55d10',
    );
    // What ran stands beside the findings, or one link away.
    expect((await inView('#runs .side')) === 2 || (await inView('[href="#runs"]')) === 1).toBe(true);
    expect((await page.locator('.finding header a').first().boundingBox())!.height).toBeGreaterThanOrEqual(24);
  },
);

test.each(['light', 'dark'] as const)('axe finds no fault in the %s scheme', async (colorScheme) => {
  const tests = [
    aTest('adds'),
    aTest('broken', { status: 'failed', failure: 'no' }),
    aTest('later', { status: 'todo' }),
  ];
  const requirements = [{ id: 'R1', text: 'Tax is added', assertions: [] }];
  const full = { ...WEAKENED, verdict: { ...WEAKENED.verdict, requirements } };
  const pages = [
    await rendered('html', full),
    await rendered('html', aVerdict([])),
    await shown('html', aReceipt([aRun(tests)])),
  ];
  for (const html of pages) {
    const page = await opened(html, { colorScheme });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`)).toEqual([]);
  }
});

test('an edit inside a text is shown as typed', async () => {
  const edit = { before: "is('Foo::Bar')", after: "is('Baz::Bar')" };
  const page = await opened(await rendered('html', aVerdict([aFinding('expectation-changed', 'names', edit)])));
  expect(await page.locator('.sides pre').allInnerTexts()).toEqual([edit.before, edit.after]);
});

test('a wrong fix is red, and the fix green', async () => {
  const edit = { before: 'a >= b', after: 'a > b' };
  const findings = [aFinding('expectation-changed', 'edit', edit), aFinding('wrong-fix-survived', 'mutant', edit)];
  const page = await opened(await rendered('html', aVerdict(findings)));
  const [base, head, fix, wrongFix] = await page.evaluate<string[]>(
    "[...document.querySelectorAll('.sides pre')].map((pre) => getComputedStyle(pre).backgroundColor)",
  );
  expect([wrongFix, fix]).toEqual([base, head]);
  expect(base).not.toBe(head);
});

test('many failures hide no other rule, and a long message shows its first lines', async () => {
  const failures = numbered(73, 'fails').map((title) =>
    aFinding('run-failed', title, { id: title, details: numbered(30, 'line') }),
  );
  const page = await opened(await rendered('html', aVerdict([...failures, aFinding('newly-skipped', 'is skipped')])));
  expect((await page.locator('.finding h3').allInnerTexts()).slice(0, 3)).toEqual(['fails 0', 'is skipped', 'fails 1']);
  expect(await page.locator('.finding').first().innerText()).toMatch(/line 0\n[^]*line 7\s+22 more lines/);
});

test('the exact title comes first, counts follow the search, and a number is no line', async () => {
  const tests = numbered(40, 'totals')
    .map((title) => aTest(`${title} units`, { line: 3 }))
    .reverse();
  const page = await opened(await shown('html', aReceipt([aRun(tests)])));
  await page.getByRole('searchbox').fill('totals 3 units');
  expect(await page.locator('#test-list bdi').first().innerText()).toBe('totals 3 units');
  expect(await page.locator('label').innerText()).toMatch(/passed 13$/);
});

test('two statuses can be chosen, and the list agrees with the controls on the way back', async () => {
  const tests = [
    aTest('tax 1'),
    aTest('tax 2', { status: 'failed' }),
    aTest('tax 3', { status: 'skipped' }),
    aTest('b', { status: 'failed' }),
  ];
  const page = await opened(await shown('html', aReceipt([aRun(tests)])));
  await page.getByRole('searchbox').fill('tax');
  await page.getByLabel('failed').check();
  await page.getByLabel('skipped').check();
  await page.goto('about:blank');
  await page.goBack();
  expect(await page.getByLabel('failed').isChecked()).toBe(true);
  await expect.poll(() => page.locator('#test-list bdi').allInnerTexts()).toEqual(['tax 2', 'tax 3']);
});
