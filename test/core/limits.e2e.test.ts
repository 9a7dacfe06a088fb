// Each limit, passed as a user would pass it, under a cap on the heap.
import fs from 'node:fs';
import path from 'node:path';
import { type Limit, LIMITS, createKeyPair, packBasis, type Receipt, seal, sha256 } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { signPayload } from '../../packages/receipt/src/envelope.ts';
import { MAX_CALL_DEPTH, MAX_ROWS, LIMITS as TEXT_LIMITS } from '../../packages/source/src/limits.ts';
import { shown } from '../cli/verdicts.ts';
import { LACKS } from '../support/platform.ts';
import { type Files, Project, ROOT } from '../support/project.ts';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';

const green = aReceipt([aRun([aTest('adds')])]);
const signed = (payload: string) => signPayload(Buffer.from(payload), createKeyPair().privateKey);
const over = ({ max }: Limit, piece: string) => piece.repeat(max + 1);
const numbered = (count: number, content: (n: number) => string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`all/${n}.json`, content(n)]));

/** `sizes` are of files that take no room on disk. */
async function refuses(
  args: string[],
  subject: string,
  limit: Limit,
  files: Files,
  sizes: Record<string, number> = {},
) {
  const project = new Project().write(files);
  for (const [file, size] of Object.entries(sizes)) fs.truncateSync(project.write({ [file]: '' }).path(file), size);
  const { exit, stderr } = await project.cli(args, { env: { NODE_OPTIONS: '--max-old-space-size=512' } });
  expect([exit, stderr.split('\n')[0]]).toEqual([2, `test-receipt: ${subject} is over the limit of ${limit.name}.`]);
}

function listing(length: number, text = ''): Receipt {
  return { ...green, basis: { sources: true, text, files: [{ path: 'a.js', kind: 'test', digest: '', length }] } };
}

describe('a receipt', () => {
  test.each([
    ['nesting', () => '['.repeat(50_000_000)],
    ['nesting', () => signed('{"a":'.repeat(101))],
    ['envelopeValues', () => `[${'{},'.repeat(20_000_000)}`],
    ['values', () => signed(`[${over(LIMITS.values, '0,')}`)],
    ['testText', () => seal(listing(LIMITS.testText.max + 1))],
  ] as const)('past the limit on %s is refused', async (limit, text) => {
    await refuses(['verify', 'r.json'], 'r.json', LIMITS[limit], { 'r.json': text() });
  });

  test('past the limit on size is refused', async () => {
    await refuses(['show', 'r.json'], 'r.json', LIMITS.file, {}, { 'r.json': LIMITS.file.max + 1 });
  });

  test('past the limit on tests is neither written nor read', async () => {
    const tests = Array.from({ length: LIMITS.tests.max + 1 }).fill(aTest('adds')) as [];
    expect(() => seal({ ...green, runs: [{ ...green.runs[0]!, tests }] })).toThrow('over the limit of 2 million tests');
    const payload = Buffer.from(JSON.parse(seal(green)).payload, 'base64').toString();
    const text = signed(payload.replace('"tests":[', `$&${over(LIMITS.tests, '{"title":[],"status":"todo"},')}`));
    await refuses(['verify', 'r.json'], 'r.json', LIMITS.tests, { 'r.json': text });
  });

  test.each([380, 520])('of %d MiB before it is signed is not written', (mebibytes) => {
    const long = aTest('a', { failure: 'x'.repeat(2 ** 20) });
    const receipt = aReceipt([aRun(Array.from({ length: mebibytes }, () => long))]);
    expect(() => seal(receipt)).toThrow('The receipt of this run is over the limit of 500 MiB.');
  });

  test('carries digests in the place of too much text, and always the policy', () => {
    const entry = (file: string, length: number) => ({
      path: file,
      kind: 'test' as const,
      digest: sha256(file),
      bytes: Buffer.alloc(length),
    });
    const { files } = packBasis(
      [entry('a.js', LIMITS.testText.max), entry('b.js', 5), entry('test-receipt.json', 2)],
      true,
    );
    expect(files.map(({ length }) => length)).toEqual([undefined, 5, 2]);
  });
});

describe('a folder', () => {
  test('of too many receipts is refused before one is read', async () => {
    await refuses(
      ['verify', 'all'],
      'all',
      LIMITS.folderReceipts,
      numbered(LIMITS.folderReceipts.max + 1, () => ''),
    );
  });

  test('of too many bytes is refused before one is read', async () => {
    const sizes = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`all/${n}.json`, LIMITS.file.max]));
    await refuses(['verify', 'all'], 'all', LIMITS.folderBytes, {}, sizes);
  });

  test('of too much test text is refused, where shards that carry the same count once', async () => {
    const receipts = (textOf: (n: number) => string) =>
      numbered(5, (n) => seal(listing(LIMITS.testText.max, textOf(n))));
    await refuses(['show', 'all'], 'all', LIMITS.folderTestText, receipts(String));
    expect((await new Project().write(receipts(() => 'same')).cli(['show', 'all'])).exit).toBe(0);
  });

  test('with links that lead back into it is read once', async () => {
    const project = new Project().write({ 'all/r.json': seal(green) });
    for (const name of ['a.json', 'b.json']) fs.symlinkSync('.', project.path(`all/${name}`));
    expect((await project.json(['show', 'all'])).receipts).toHaveLength(1);
  });
});

describe('JUnit XML', () => {
  test.each([
    ['nesting', () => over(LIMITS.nesting, '<testsuite>')],
    ['tests', () => over(LIMITS.tests, '<error/>')],
    ['xmlSuites', () => over(LIMITS.xmlSuites, '<testsuite/>')],
    ['xmlAttributes', () => `<testcase${over(LIMITS.xmlAttributes, ' a=""')}`],
    ['xmlName', () => `<${over(LIMITS.xmlName, 'aa')}`],
    ['xmlName', () => `&${over(LIMITS.xmlName, 'aa')}`],
  ] as const)('past the limit on %s is refused', async (limit, body) => {
    await refuses(['import', 'r.xml'], 'r.xml', LIMITS[limit], { 'r.xml': `<testsuites>${body()}` });
  });

  test('past the limit on size is refused', async () => {
    await refuses(['import', 'r.xml'], 'r.xml', LIMITS.file, {}, { 'r.xml': LIMITS.file.max + 1 });
  });
});

test.each([
  ['p.json', 'policy', () => over(LIMITS.policy, ' ')],
  ['p.json', 'nesting', () => over(LIMITS.nesting, '[')],
  ['"ignore" in p.json', 'globs', () => `{"ignore":[${over(LIMITS.globs, '"a",')}"a"]}`],
  ['"protect" in p.json', 'globLength', () => `{"protect":["${over(LIMITS.globLength, 'a')}"]}`],
] as const)('a policy: %s past the limit on %s is refused', async (subject, limit, text) => {
  await refuses(['verify', '--policy', 'p.json'], subject, LIMITS[limit], { 'p.json': text() });
});

describe.skipIf(LACKS.fifos)('a pipe, which has no size,', () => {
  const piped = (feed: string, args: string) =>
    new Project().write({ 'r.json': seal(green) }).run(['sh', '-c', `${feed} | test-receipt ${args} /dev/stdin`]);

  test('is read like a file', async () => {
    expect(await piped('cat r.json', 'verify')).toMatchObject({ exit: 0, stdout: expect.stringMatching(/^CLEAR/) });
  });

  test.each([
    ['verify --policy', 'policy'],
    ['verify', 'file'],
  ] as const)('is refused by %s if it never ends', async (args, limit) => {
    const { exit, stderr } = await piped('yes', args);
    expect([exit, stderr]).toEqual([
      2,
      expect.stringContaining(`/dev/stdin is over the limit of ${LIMITS[limit].name}`),
    ]);
  });
});

test.each(['json', 'ctrf'] as const)('%s that is longer than a string can be is refused', async (format) => {
  const long = aTest('a', { reason: 'x'.repeat(2 ** 20) });
  const receipt = aReceipt([aRun(Array.from({ length: 520 }, () => long))]);
  await expect(shown(format, receipt)).rejects.toThrow(`The JSON is over the limit of ${LIMITS.output.name}.`);
});

test('accepted findings past the limit on size are refused', async () => {
  const file = '.test-receipt-accepted.json';
  await refuses(['verify'], file, LIMITS.accepted, {}, { [file]: LIMITS.accepted.max + 1 });
});

test('the manual states every limit', () => {
  const page = fs.readFileSync(path.join(ROOT, 'docs/limits.md'), 'utf8');
  for (const { name } of Object.values(LIMITS)) expect(page).toContain(name);
  for (const most of [...Object.values(TEXT_LIMITS), MAX_ROWS, MAX_CALL_DEPTH]) {
    expect(page).toMatch(new RegExp(` ${most.toLocaleString('en')}(?!,?\\d)`));
  }
});
