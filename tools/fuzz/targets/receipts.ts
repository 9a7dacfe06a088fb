import assert from 'node:assert/strict';
import { countRuns, type IntactReceipt, createKeyPair, open, type Receipt, seal } from '@test-receipt/receipt';
import { signPayload } from '../../../packages/receipt/src/envelope.ts';
import { mutateJson } from '../mutate-json.ts';
import { mutateText } from '../mutate-text.ts';
import type { Random } from '../random.ts';
import { judgeInEveryFormat, wrapAsOpened, showInEveryFormat } from '../receipts.ts';
import { SAMPLE } from '../sample-receipt.ts';
import { type Input, type Target, ignoreRefusal } from '../target.ts';

interface Statement {
  predicate: { testReceipt: Receipt };
}

/** `unsigned.json` was changed after it was signed, and `signed.json` before. */
export function createReceiptsTarget(): Target {
  const [{ privateKey, publicKey }, stranger] = [createKeyPair(), createKeyPair()];
  const sealed = seal(SAMPLE, privateKey);
  const envelope = JSON.parse(sealed) as { payload: string };
  const payload = Buffer.from(envelope.payload, 'base64').toString();
  const statement = JSON.parse(payload) as Statement;
  const mutated = (text: string, random: Random): string =>
    mutateText(text, random, {
      seeds: [sealed, payload],
      oddities: ['null', '1e999', '"\\u0000"', '"__proto__"'],
      wrappers: [
        ['[', ']'],
        ['{"a":', '}'],
      ],
    });

  function tampered(random: Random): string {
    if (random.roll(3)) return mutated(sealed, random);
    if (random.roll(2)) return JSON.stringify(mutateJson(envelope, random));
    return JSON.stringify({ ...envelope, payload: Buffer.from(mutated(payload, random)).toString('base64') });
  }

  function forged(random: Random): string {
    if (random.roll(20)) return mutated(payload, random);
    if (random.roll(20)) return JSON.stringify(mutateJson(statement, random));
    const testReceipt = recount(random.changed(SAMPLE, (receipt) => mutateJson(receipt, random)));
    return JSON.stringify({ ...statement, predicate: { ...statement.predicate, testReceipt } });
  }

  return {
    generateInput: (random): Input =>
      random.roll(4)
        ? { 'unsigned.json': tampered(random) }
        : { 'signed.json': signPayload(Buffer.from(forged(random)), stranger.privateKey) },

    async check(input) {
      const [[file, text]] = Object.entries(input) as [[string, string]];
      const read = await ignoreRefusal(() => open(Buffer.from(text), file, [publicKey]));
      if (!read?.receipt) return false;
      if (file === 'unsigned.json') {
        assert.deepEqual(read.receipt, SAMPLE, 'A changed payload verified');
        return true;
      }
      assert.equal(read.signer, 'untrusted');

      const changed: IntactReceipt[] = wrapAsOpened(read.receipt);
      await ignoreRefusal(() => showInEveryFormat(changed));
      await ignoreRefusal(() => judgeInEveryFormat({ base: wrapAsOpened(SAMPLE), head: changed }));
      await ignoreRefusal(() => judgeInEveryFormat({ base: changed, head: [...wrapAsOpened(SAMPLE), ...changed] }));
      return true;
    },
  };
}

/** A reader refuses counts that disagree with the tests, so most changes would end there. */
function recount(receipt: Receipt): Receipt {
  try {
    return { ...receipt, counts: countRuns(receipt.runs) };
  } catch {
    return receipt;
  }
}
