import type { Test } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened, type ReceiptParts } from '../support/receipts.ts';

const row = (title: string, more: Partial<Test> = {}) => aTest(title, { file: undefined, ...more });

/** As JUnit XML gives them: no file, and no text that we read. */
async function compare(base: Test[], head: Test[], baseParts: ReceiptParts = {}, headParts = baseParts) {
  const record = (tests: Test[], parts: ReceiptParts) =>
    opened(aReceipt([aRun([...tests, row('Shapes > rejectsEmpty()')], { runner: 'junit' })], parts));
  const { findings } = await judge({ base: record(base, baseParts), head: record(head, headParts), location: 'here' });
  return findings.filter(({ level, rule }) => level !== 'note' && rule !== 'basis-changed').map(({ rule }) => rule);
}

const UNSTABLE = [
  ['Shapes > [1] Square@%', '7a69b07', '5e955596'],
  ['Shapes > area[demo.Shapes$Square@%, 4]', '7a69b07', '12345678'],
  ['Shapes > [1] [I@%', '1b6d3586', '4554617c'],
  ['Shapes > [1] [Ljava.lang.String;@%', '1b6d3586', '4554617c'],
  ['Shapes > [1] demo.Shapes$$Lambda%', '$412/0x0000000800c8a440@5e955596', '/0x00007f3a5c0a1b28@7a69b07'],
  ['Shapes > [1] Mock for Till, hashCode: %', '1234567', '987654321'],
  ['test_shapes > test_area[<shapes.Square object at 0x%>]', '7f3a5c0a1b28', '0000021F4C8A1D90'],
  ["test_shapes > test_area[<Mock id='%'>]", '140234871234560', '139871234987008'],
  ['test_shapes > test_reads[<tmp>/%/a.txt]', 'tmpx1_kq9zp', 'tmp8hd2maq0'],
  ['Shapes > is expected to eq #<Square:0x%>', '000055d1c8a1b2c0', '00007f9e3c0a1d48'],
  ['shapes > TestArea/&{0x%_4}', 'c000012340', 'c0001a2b80'],
  ['Chrome_Headless_%_(Linux_x86_64).basket > adds up', '120_0_6099_109', '121_0_6167_85'],
  ['basket > adds up [chrome %]', '120.0.6099.109', '121.0.6167.85'],
  ['Firefox %) basket adds up', '121.0 (Mac OS 10.15', '122.0.1 (Mac OS 14.2.1'],
  ['chrome.%.linux.Basket > adds up', '120_0_6099_109', '121_0_6167_85'],
  ['Shapes > [1] %', '2025-12-31T23:59:58.120', '2026-01-01T00:00:03.5'],
];

test.each(UNSTABLE)('%s is one test with %s and with %s, and a lost row of it holds', async (title, old, now) => {
  const [base, head] = [row(title.replace('%', () => old)), row(title.replace('%', () => now))];
  expect(await compare([base], [head])).toEqual([]);
  expect(await compare([base, base], [head])).toEqual(['test-removed']);
});

test.each([
  ['Shapes > [1] %@7a69b07', 'Square', 'Circle'],
  ['Shapes > [%] Square@7a69b07', '1', '2'],
  ['Hex > parses[0x%]', 'deadbeef', 'cafebabe'],
  ['Hex > parses[0x%]', '7fffffffffff', '7ffffffffffe'],
  ['Memory > reads at 0x%', '20000000', '20000004'],
  ['Hex > digest[%]', '7a69b07', '5e955596'],
  ['Mail > accepts[Bob@%.com]', 'cafe12', 'face34'],
  ['Git > resolves[shop@%]', '7a69b07', '5e95559'],
  ['Versions > parses[%]', '1.2.3', '1.2.4'],
  ['Agents > parses Chrome/% (Linux x86_64)', '120.0', '121.0'],
  ['basket > adds up in % 120.0', 'Chrome', 'Firefox'],
  ['Dates > parses[%]', '2024-02-29', '2024-03-01'],
  ['Ids > parses[%]', '3f2b8c1e-9d4a-4e7b-8a6c-1f0e5d2c7b9a', '7c1d9e2f-3a5b-4c8d-9e0f-2b4a6c8e0d1f'],
])('%s with %s and with %s are two tests', async (title, old, now) => {
  expect(await compare([row(title.replace('%', old))], [row(title.replace('%', now))])).toEqual(['test-removed']);
});

test.each([
  ['3f2b8c1e-9d4a-4e7b-8a6c-1f0e5d2c7b9a', '7c1d9e2f-3a5b-4c8d-9e0f-2b4a6c8e0d1f'],
  ['Chrome 120.0', 'Chrome 121.0'],
  ['Shop@7a69b07', 'Shop@5e95559'],
])('%s is data if a changed test file spells it out, and else made by the run', async (old, now) => {
  const [base, head] = [[row(`Ids > [1] ${old}`)], [row(`Ids > [1] ${now}`)]];
  const withText = (text: string) => ({ files: { 'src/test/IdsTest.java': text } });
  expect(await compare(base, head, withText('of(next())'), withText('of(next()); more()'))).toEqual([]);
  expect(await compare(base, head, withText(`of("${old}")`), withText(`of("${now}")`))).toEqual(['test-removed']);
});

test('several versions of one browser are the rows of a table', async () => {
  const rows = (...versions: string[]) => versions.map((version) => row(`Agents > supports Chrome ${version}`));
  expect(await compare(rows('49.0', '120.0'), rows('119.0', '120.0'))).toEqual(['test-removed']);
});

test("a test keeps to its own browser when two browsers' versions rise", async () => {
  const inChrome = (version: string) => row(`Chrome_${version}_(Linux).basket > prints`);
  const inFirefox = (version: string) => row(`Firefox_${version}_(Linux).basket > prints`, { status: 'skipped' });
  expect(await compare([inChrome('120_0'), inFirefox('99_0')], [inFirefox('100_0'), inChrome('121_0')])).toEqual([]);
});

test('how a row ended is compared across its names', async () => {
  const [old, now] = ['Shapes > Square@7a69b07', 'Shapes > Square@5e955596'];
  const skipped = { status: 'skipped' } as const;
  expect(await compare([row(old)], [row(now, skipped)])).toEqual(['newly-skipped']);
  expect(await compare([row(old), row(old, skipped)], [row(now, skipped), row(now)])).toEqual([]);
  expect(await compare([row(old)], [row(now, { attempts: 2 })])).toEqual(['newly-flaky']);
  expect(await compare([row(old, { attempts: 2 })], [row(now, { attempts: 2 })])).toEqual([]);
});

test.each([
  ['takes hunter22 once', 'takes *** once', []],
  ['*** is not ***', 'hunter22 is not hunter23', []],
  ['takes hunter22 once', 'takes *** twice', ['test-removed']],
  ['takes it once', 'takes *** once', ['test-removed']],
])('"%s" and then "%s", where one side knew a secret: %j', async (old, now, rules) => {
  expect(await compare([row(`Till > ${old}`)], [row(`Till > ${now}`)])).toEqual(rules);
});
