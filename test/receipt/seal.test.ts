import { createPublicKey } from 'node:crypto';
import { crypto, dsse } from '@sigstore/core';
import { createKeyPair, open, seal, signAfresh, createTextReader } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';

const green = aReceipt([aRun([aTest('adds')])], { files: { 'test/a.test.js': 'test("adds")' } });
const payloadOf = (text: string) => Buffer.from(JSON.parse(text).payload, 'base64');
const resultOf = (receipt: typeof green) => JSON.parse(payloadOf(seal(receipt)).toString()).predicate.result;

describe('a sealed receipt', () => {
  test('verifies under an independent implementation of DSSE', () => {
    const { privateKey, publicKey } = createKeyPair();
    const text = seal(green, privateKey);
    const { payloadType, signatures } = JSON.parse(text);
    const signed = dsse.preAuthEncoding(payloadType, payloadOf(text));
    expect(crypto.verify(signed, publicKey, Buffer.from(signatures[0].sig, 'base64'))).toBe(true);
  });

  test('is trusted only under a key that the reader gives', () => {
    const [ours, theirs] = [createKeyPair(), createKeyPair()];
    const text = seal(green, ours.privateKey);
    expect(open(text, 'r.json').signer).toBe('unchecked');
    expect(open(text, 'r.json', [theirs.publicKey, ours.publicKey]).signer).toBe('trusted');
    expect(open(text, 'r.json', [theirs.publicKey]).signer).toBe('untrusted');
  });

  test('keeps its bytes when it is signed afresh', () => {
    const { privateKey } = createKeyPair();
    const text = seal(green);
    const signed = signAfresh(text, 'r.json', privateKey);
    expect(payloadOf(signed)).toEqual(payloadOf(text));
    expect(open(signed, 'r.json', [createPublicKey(privateKey)]).signer).toBe('trusted');
  });

  test.each([
    ['a pass', green, 'PASSED'],
    ['no test', aReceipt([aRun([])]), 'FAILED'],
    ['only skips', aReceipt([aRun([aTest('a', { status: 'skipped' })])]), 'FAILED'],
    ['a failure under exit 0', aReceipt([aRun([aTest('a'), aTest('b', { status: 'failed' })])]), 'FAILED'],
    ['a rewritten outcome', aReceipt([aRun([aTest('a', { rewritten: true })])]), 'FAILED'],
    [
      'an error outside the tests',
      aReceipt([aRun([aTest('a')], { errors: [{ kind: 'load', message: 'x' }] })]),
      'FAILED',
    ],
    ['an unknown exit code', aReceipt(green.runs, { command: { exitCode: null } }), 'FAILED'],
    ['an unfinished run', aReceipt([aRun([aTest('a')], { completed: false })]), 'FAILED'],
  ])('tells a standard reader the result of %s', (_, receipt, result) => {
    expect(resultOf(receipt)).toBe(result);
  });
});

describe('opening', () => {
  test.each([
    ['an empty file', '', 'it is empty'],
    ['a cut-off file', seal(green).slice(0, 200), 'it is cut off'],
    ['other JSON', '{"name":"x"}', 'no signed in-toto statement'],
    ['XML', '<testsuite/>', 'test-receipt import'],
    [
      'counts that its tests do not bear out',
      seal({ ...green, counts: { ...green.counts, passed: 9 } }),
      'counts disagree',
    ],
    ['a later format', seal({ ...green, version: 2 as 1 }), 'format version 2'],
  ])('refuses %s', (_, text, cause) => {
    expect(() => open(text, 'r.json')).toThrow(new RegExp(`^r\\.json .*${cause}`));
  });

  test('passes over fields that it does not know', () => {
    const later = {
      ...green,
      coverage: 1,
      runs: [{ ...green.runs[0]!, seed: 7, tests: [{ ...aTest('adds'), tags: [] }] }],
    };
    expect(open(seal(later), 'r.json').receipt).toEqual(green);
  });

  test.each([
    ['as it was written', (text: string) => text],
    ['with a BOM', (text: string) => `\uFEFF${text}`],
    ['indented, with CRLF', (text: string) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
    ['with an escape in its payload', (text: string) => text.replace('"payload":"e', '"payload":"\\u0065')],
    ['with an earlier payload', (text: string) => text.replace(',"payload":', ',"payload":"e30=","payload":')],
    ['with a field after its payload', (text: string) => text.replace(/"}\n$/, '","more":"AAAA"}\n')],
  ])('reads the bytes of a file %s as any JSON parser would', (_, save) => {
    expect(open(Buffer.from(save(seal(green))), 'r.json').receipt).toEqual(green);
  });

  test('refuses test text that is longer than its list says', () => {
    const basis = { ...green.basis, files: [{ ...green.basis.files[0]!, length: 2 }] };
    expect(() => createTextReader(basis, 'r.json')('test/a.test.js')).toThrow('r.json is not a receipt');
  });
});
