import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { shop, skipOne } from './checked-project.ts';
import { rulesOf } from '../support/project.ts';
import { keyPair, receiptIn, recorded, tampered } from './recorded.ts';

const project = shop();
let base: string, head: string, ours: Awaited<ReturnType<typeof keyPair>>;

beforeAll(async () => {
  ours = await keyPair(project);
  base = await recorded(project, { key: ours.key });
  head = await recorded(skipOne(project));
});

/** Calls the built package from a program of the user's. */
async function call(name: string, ...args: unknown[]) {
  const program = `import * as library from 'test-receipt';
const failed = (error) => ({ isOurs: error instanceof library.TestReceiptError, code: error.code, message: error.message });
console.log(JSON.stringify(await library.${name}(...${JSON.stringify(args)}).catch(failed)));`;
  const { stdout, stderr, exit } = await project.run(['node', '--input-type=module', '--eval', program]);
  expect([exit, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

describe('openReceipt', () => {
  it('gives the content of a receipt that a given key signed', async () => {
    const receipt = await call('openReceipt', receiptIn(base), { publicKeyFiles: [ours.file] });
    expect(receipt).toMatchObject({ counts: { passed: 2 }, runs: [{ runner: 'mocha', files: ['test/price.js'] }] });
  });

  it('rejects with a code for each fault', async () => {
    const errors = [
      await call('openReceipt', receiptIn(head), { publicKeyFiles: [ours.file] }),
      await call('openReceipt', receiptIn(tampered(head))),
      await call('openReceipt', 'package.json'),
      await call('openReceipt', 'none.json'),
      await call('openReceipt', receiptIn(head), { publicKeyFiles: ['package.json'] }),
    ];
    const codes = ['untrusted-signer', 'damaged', 'not-a-receipt', 'missing-file', 'bad-key'];
    expect(errors).toMatchObject(codes.map((code) => ({ isOurs: true, code })));
  });
});

describe('verify', () => {
  it("judges one run, by default this checkout's, and neither prints nor sets the exit code", async () => {
    expect(await call('verify', head)).toMatchObject({
      verdict: 'clear',
      signerChecked: false,
      head: { counts: { skipped: 1 } },
    });
    expect(rulesOf(await call('verify'))).toEqual(['no-receipt']);
    expect(rulesOf(await call('verify', base, { fresh: true }))).toEqual(['tree-mismatch']);
  });
});

describe('diff', () => {
  it('gives the verdict that the command prints', async () => {
    const verdict = await call('diff', base, head);
    expect(rulesOf(verdict)).toEqual(['newly-skipped']);
    expect(await project.json(['diff', base, head])).toMatchObject(verdict);
  });

  it('rejects an empty path of a policy, as verify does', async () => {
    const errors = [await call('diff', base, head, { policy: '' }), await call('verify', head, { policy: '' })];
    expect(errors).toMatchObject([{ code: 'usage' }, { code: 'usage' }]);
  });

  it('rejects a missing base, and holds on a missing head', async () => {
    const none = path.join(base, 'none');
    expect(await call('diff', none, head)).toMatchObject({ isOurs: true, code: 'missing-file' });
    expect(rulesOf(await call('diff', base, none))).toEqual(['no-receipt']);
  });
});
