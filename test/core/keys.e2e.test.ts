import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { shop } from './checked-project.ts';
import { LACKS } from '../support/platform.ts';
import { type Project, rulesOf } from '../support/project.ts';
import { keyPair, receiptIn, recorded, tampered } from './recorded.ts';

type Pair = Awaited<ReturnType<typeof keyPair>>;
let ours: Pair, theirs: Pair;
const trusting = ({ pem }: Pair) => ({ 'test-receipt.json': JSON.stringify({ publicKeys: [pem] }) });

beforeAll(async () => {
  const project = shop();
  [ours, theirs] = [await keyPair(project), await keyPair(project)];
});

describe("the policy's keys", () => {
  let project: Project, base: string, signed: string, ownBase: string, ownHead: string;

  // The change puts its own key into the policy, and signs with it.
  beforeAll(async () => {
    project = shop(trusting(ours));
    base = await recorded(project, ours);
    signed = await recorded(project, ours);
    project.write({ 'ours.json': project.read('test-receipt.json'), ...trusting(theirs) }).commit();
    ownBase = await recorded(project, theirs);
    ownHead = await recorded(project, theirs);
  });

  it('count from git at base, and not from head', async () => {
    expect(await project.json(['diff', base, signed])).toMatchObject({ verdict: 'clear', signerChecked: true });
    expect(rulesOf(await project.json(['diff', base, ownHead]))).toContain('untrusted-signer');
  });

  it('do not count from inside a receipt', async () => {
    const elsewhere = shop();
    const refused = await elsewhere.cli(['diff', ownBase, ownHead]);
    expect(refused).toMatchObject({ exit: 2, stderr: expect.stringMatching(/git cannot supply[^]*--public-key/) });
    expect(await elsewhere.json(['diff', base, signed, '--public-key', ours.file])).toMatchObject({
      verdict: 'clear',
      signerChecked: true,
    });
  });

  it('count from --policy, for base and head alike', async () => {
    const { findings } = await project.json(['diff', ownBase, ownHead, '--policy', 'ours.json']);
    expect(findings).toMatchObject([{ rule: 'untrusted-signer' }, { rule: 'untrusted-signer' }]);
  });

  it('add none to --public-key, unless the policy was named too', async () => {
    const withKey = async (...args: string[]) => rulesOf(await project.json([...args, '--public-key', ours.file]));
    expect(await withKey('verify', ownHead)).toEqual(['untrusted-signer']);
    expect(await withKey('diff', ownBase, ownHead)).toEqual(['untrusted-signer']);
    expect(await withKey('diff', 'none', ownHead, '--allow-missing-base')).toEqual(['untrusted-signer']);
    expect(await withKey('verify', ownHead, '--policy', 'test-receipt.json')).toEqual([]);
  });
});

it('a private key is refused where a public one is asked for', async () => {
  const project = shop().write({ 'key.pem': ours.key, 'p.json': JSON.stringify({ publicKeys: [ours.key] }) });
  for (const flags of [
    ['--public-key', 'key.pem'],
    ['--policy', 'p.json'],
  ]) {
    const { exit, stderr } = await project.cli(['verify', ...flags]);
    expect([exit, stderr]).toEqual([2, expect.stringContaining('holds a private key')]);
  }
});

describe('keygen', () => {
  it.skipIf(LACKS.fileModes)('writes a private key that only its owner reads', () => {
    expect(fs.statSync(path.join(ours.folder, 'private.pem')).mode & 0o777).toBe(0o600);
  });

  it('never overwrites', async () => {
    const file = path.join(ours.folder, 'private.pem');
    const { exit, stderr } = await shop().cli(['keygen', ours.folder]);
    expect([exit, stderr, fs.readFileSync(file, 'utf8')]).toEqual([2, expect.stringContaining('exists'), ours.key]);
  });
});

describe('sign', () => {
  const project = shop();
  const sign = (folder: string, key: string) =>
    project.cli(['sign', folder], { env: { TEST_RECEIPT_SIGNING_KEY: key } });

  it('makes an intact receipt trusted', async () => {
    const folder = await recorded(project);
    const verify = () => project.json(['verify', folder, '--public-key', theirs.file, '--public-key', ours.file]);
    expect(rulesOf(await verify())).toEqual(['untrusted-signer']);
    expect((await sign(folder, ours.key)).exit).toBe(0);
    expect(await verify()).toMatchObject({ verdict: 'clear', signerChecked: true });
  });

  it('signs none if one is damaged, or the key is missing or public', async () => {
    const folder = await recorded(project);
    const [file, before] = [receiptIn(folder), fs.readFileSync(receiptIn(folder), 'utf8')];
    expect(await sign(folder, '')).toMatchObject({ exit: 2, stderr: expect.stringContaining('is not set') });
    expect(await sign(folder, ours.pem)).toMatchObject({ exit: 2, stderr: expect.stringContaining('private key') });
    fs.renameSync(tampered(folder), path.join(folder, 'z'));
    expect(await sign(folder, ours.key)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('changed after it was signed'),
    });
    expect(fs.readFileSync(file, 'utf8')).toBe(before);
  });
});
