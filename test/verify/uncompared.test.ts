import { packBasis, type Receipt, sha256 } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened, type ReceiptParts } from '../support/receipts.ts';
import { listFindings } from './findings.ts';

const STRONG = "test('adds', () => expect(add(1, 2)).toBe(3));\n";
const WEAK = "test('adds', () => expect(add(1, 2)).toBeDefined());\n";
const DEEP = `const deep = ${'['.repeat(600)}${']'.repeat(600)};\n`;
const [A, B] = ['test/a.test.js', 'test/b.test.js'];

const ran = (file: string, text: string, parts: ReceiptParts = {}): Receipt =>
  aReceipt([aRun([aTest('adds', { file })])], { files: { [file]: text }, ...parts });

/** As for a file that is too large, of an unknown language, or ignored by git. */
const ranWithoutText = (file: string, text: string): Receipt =>
  ran(file, text, { basis: packBasis([{ path: file, kind: 'test', digest: sha256(text) }], true) });

describe('a renamed test file', () => {
  const off = { sources: false };

  test.each<[string, Receipt, Receipt, string[]]>([
    ['edited, with sources off', ran(A, STRONG, off), ran(B, WEAK, off), [`review basis-changed ${B}`]],
    ['unedited, with sources off', ran(A, STRONG, off), ran(B, STRONG, off), []],
    ['whose text no longer travels', ran(A, STRONG), ranWithoutText(B, WEAK), [`hold basis-changed ${B}`]],
    ['whose text did not travel', ranWithoutText(A, STRONG), ran(B, WEAK), [`review basis-changed ${B}`]],
    ['past a limit of the reader', ran(A, STRONG), ran(B, WEAK + DEEP), [`review basis-changed ${B}`]],
    ['that no longer parses', ran(A, STRONG), ran(B, `${WEAK}test(`), [`review basis-changed ${B}:2`]],
    ['that can be read', ran(A, STRONG), ran(B, `// Sums.\n${STRONG}`), []],
  ])('%s', async (_, base, head, expected) => {
    expect(await listFindings(base, head)).toEqual(expected);
  });

  test.each([STRONG, WEAK])('that git now ignores holds', async (text) => {
    expect(await listFindings(ran(A, STRONG), ranWithoutText(B, text), { ignored: [B] })).toEqual([
      `hold basis-changed ${B}`,
      'note basis-changed',
    ]);
  });

  test.each<[string, Record<string, string>, string[]]>([
    ['edited', { 'b_test.go': 'weak' }, ['review basis-changed b_test.go']],
    ['unedited', { 'b_test.go': 'strong' }, []],
    ['only joined by another', { 'a_test.go': 'strong', 'b_test.go': 'more' }, []],
  ])('in a report that names no files: %s', async (_, files, expected) => {
    const imported = (own: Record<string, string>): Receipt =>
      aReceipt([aRun([aTest('TestAdd', { file: undefined })], { runner: 'junit' })], { files: own });
    expect(await listFindings(imported({ 'a_test.go': 'strong' }), imported(files))).toEqual(expected);
  });
});

describe('a test file that is a link', () => {
  const TARGET = 'shared/a.js';
  const linked = (text: string, sources = true): Receipt => {
    const link = { path: A, kind: 'test', digest: sha256(TARGET), target: TARGET } as const;
    const bytes = sources ? Buffer.from(text) : undefined;
    return ran(A, '', {
      basis: packBasis([link, { path: TARGET, kind: 'test', digest: sha256(text), bytes }], sources),
    });
  };

  test.each<[string, Receipt, Receipt, string[]]>([
    ['weakened in its target', linked(STRONG), linked(WEAK), [`hold assertion-weakened ${TARGET}:1`]],
    ['strengthened in its target', linked(WEAK), linked(STRONG), []],
    ['edited, with sources off', linked(STRONG, false), linked(WEAK, false), [`review basis-changed ${TARGET}`]],
    ['in place of the file', ran(A, STRONG), linked(STRONG), []],
    ['replaced by the file', linked(STRONG), ran(A, STRONG), []],
  ])('%s', async (_, base, head, expected) => {
    expect(await listFindings(base, head)).toEqual(expected);
  });
});

describe('test code outside a sparse checkout', () => {
  /** What `git hash-object` gives for "// b\n". */
  const ID = '67654f2fdee8';
  const sparse = (code: Record<string, string>): Receipt => ran(A, STRONG, { code });
  const withB = (text: string): Receipt => ran(A, STRONG, { files: { [A]: STRONG, [B]: text } });

  test.each<[string, Receipt, string[]]>([
    ['unchanged', sparse({ [B]: ID }), []],
    ['changed', sparse({ [B]: 'other' }), [`review basis-changed ${B}`]],
    ['deleted', sparse({}), [`review basis-changed ${B}`]],
    ['moved', sparse({ 'test/c.test.js': ID }), []],
    ['joined by new tests and source', sparse({ [B]: ID, 'test/c.test.js': 'new', 'lib.js': 'new' }), []],
    ['checked out unchanged', withB('// b\n'), []],
    ['checked out and changed', withB('// c\n'), [`review basis-changed ${B}`]],
  ])('%s', async (_, head, expected) => {
    expect(await listFindings(sparse({ [B]: ID }), head)).toEqual(expected);
  });
});

test.each<[string, boolean]>([
  ['*.test.js', true],
  ['tset/**', true],
  ['test\\a.test.js', true],
  ['**/*.test.js', false],
  ['/test/', false],
  ['lib.js', false],
  ['!docs', false],
])('the protect glob %s gets a note: %s', async (glob, isIdle) => {
  const receipt = ran(A, STRONG, { code: { 'lib.js': '0' } });
  const findings = await listFindings(receipt, receipt, { policy: { protect: [glob] } });
  expect(findings).toEqual(isIdle ? ['note basis-changed'] : []);
});

test.each([
  ['one', 'The tests pass, and nothing changed: base and head are the same tree'],
  ['another', 'The tests pass, and check as much as before'],
])('the headline of tree one against %s', async (gitTree, headline) => {
  const onTree = (id: string) =>
    opened(ran(A, STRONG, { tree: { gitTree: id, tracked: '', untracked: {}, outputs: [] } }));
  const verdict = await judge({ base: onTree('one'), head: onTree(gitTree), location: 'here' });
  expect(verdict).toMatchObject({ verdict: 'clear', headline });
});
