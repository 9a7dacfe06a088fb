// A receipt that a release wrote must open, whole, in every later one. Never regenerate a sample: add one per version.
import fs from 'node:fs';
import path from 'node:path';
import { open, parsePublicKey, createTextReader } from '@test-receipt/receipt';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.ts';

const sample = (name: string) => fs.readFileSync(path.join(import.meta.dirname, 'samples', name), 'utf8');
const text = sample('version-1.json');
const statement = JSON.parse(Buffer.from(JSON.parse(text).payload, 'base64').toString());

test('a receipt of version 1 opens with nothing lost, under the key that signed it', () => {
  const { signer, receipt } = open(text, 'version-1.json', [parsePublicKey(sample('version-1.pem'), 'the sample')]);
  expect(signer).toBe('trusted');
  expect(receipt).toEqual(statement.predicate.testReceipt);
  expect(receipt!.counts).toEqual({ collected: 6, passed: 2, failed: 1, skipped: 1, todo: 1, xfail: 1, notRun: 0 });
  expect(createTextReader(receipt!.basis, 'version-1.json')('sum.test.js')).toContain("test.todo('subtracts')");
});

test('the shipped JSON Schemas accept it, and refuse what the readers refuse', () => {
  const isValid = (name: string, value: unknown) =>
    new Ajv().validate(JSON.parse(fs.readFileSync(path.join(ROOT, `dist/${name}.schema.json`), 'utf8')), value);
  expect(isValid('envelope', JSON.parse(text))).toBe(true);
  expect(isValid('receipt', statement)).toBe(true);
  expect(isValid('receipt', JSON.parse(JSON.stringify(statement).replace('"status":"todo"', '"status":"later"')))).toBe(
    false,
  );

  const policy = /```json\n(.*?)```/s.exec(fs.readFileSync(path.join(ROOT, 'docs/policy.md'), 'utf8'))![1]!;
  expect(isValid('policy', JSON.parse(policy))).toBe(true);
  expect(isValid('policy', { rules: { 'newly-skiped': 'hold' } })).toBe(false);
  expect(isValid('policy', { rules: { 'run-failed': 'note' } })).toBe(false);
});
