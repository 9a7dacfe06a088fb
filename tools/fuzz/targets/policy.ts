import { parseAccepted, parsePolicy } from '@test-receipt/verify';
import assert from 'node:assert/strict';
import { createKeyPair, parsePublicKey } from '@test-receipt/receipt';
import { mutateJson } from '../mutate-json.ts';
import { mutateText } from '../mutate-text.ts';
import { judgeInEveryFormat, wrapAsOpened, createReceipt } from '../receipts.ts';
import { SAMPLE } from '../sample-receipt.ts';
import { type Input, type Target, ignoreRefusal } from '../target.ts';

const POLICY = {
  command: ['npm', 'test'],
  build: ['npm', 'run', 'build'],
  junit: ['reports/*.xml'],
  publicKeys: [createKeyPair().publicKey.export({ type: 'spki', format: 'pem' })],
  protect: ['test/**', '*.{js,py}', '!(a|b)/[c-d]?'],
  ignore: ['reports/**'],
  rules: { 'untested-change': 'hold', 'mock-added': 'note', focused: 'off', 'run-failed': 'hold' },
  requirements: [{ id: 'R1', text: 'A cart adds', tests: 'adds', asserts: 'total' }],
};
const ACCEPTED = {
  version: 1,
  accepted: [{ id: '3fa1c2', rule: 'test-removed', message: 'gone', file: 'a.js', reason: 'meant' }],
};

const GLOBS = ['"**/**/"', '"*a*a*a*"', '"{a,b}{1..9}"', '"+(*)"', '"[[:alpha:]"', '"\\\\"'];

export function createPolicyTarget(): Target {
  const seeds = [POLICY, ACCEPTED].map((json) => JSON.stringify(json, null, 2));
  const language = {
    seeds,
    oddities: ['null', '1e999', '"__proto__"', ...GLOBS],
    wrappers: [
      ['[', ']'],
      ['{"a":', '}'],
    ] as [string, string][],
  };
  const base = wrapAsOpened(createReceipt(SAMPLE.runs, { 'test/cart.test.js': '', [`test/${'a'.repeat(60)}.js`]: '' }));

  return {
    generateInput(random): Input {
      const mutated = (json: object): string =>
        random.roll(3)
          ? mutateText(JSON.stringify(json, null, 2), random, language)
          : JSON.stringify(random.changed(json, (each) => mutateJson(each, random)));
      return random.roll(4) ? { 'accepted.json': mutated(ACCEPTED) } : { 'policy.json': mutated(POLICY) };
    },

    async check(input) {
      const [[file, text]] = Object.entries(input) as [[string, string]];
      const terms = await ignoreRefusal(() =>
        file === 'policy.json' ? { policy: parsePolicy(text, file) } : { accepted: parseAccepted(text, file) },
      );
      if (!terms) return false;
      await ignoreRefusal(() => terms.policy?.publicKeys?.map((key) => parsePublicKey(key, file)));
      const judged = await ignoreRefusal(() => judgeInEveryFormat({ base, head: wrapAsOpened(SAMPLE), ...terms }));
      if (judged) assert.equal(judged.verdict, 'hold', 'A failed run was let through');
      return true;
    },
  };
}
