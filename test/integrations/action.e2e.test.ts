import { createKeyPair } from '@test-receipt/receipt';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { LACKS } from '../support/platform.ts';
import { Project } from '../support/project.ts';
import { makeOriginPrivate, pullRequest, pushToMain, runJob, startRun, type WorkflowRun } from './action-runner.ts';
import { aShop, breakTheCode, skipATest, tipOf } from '../cli/sample-project.ts';
import { StandIn } from './stand-in.ts';

const RECORD = { record: 'node --test' };
const GATHER = { gather: true };
const WORKFLOW = { '.github/workflows/test.yml': 'uses: ./node_modules/test-receipt\n' };

async function runShards(run: WorkflowRun, shards: number[], attempt = 1) {
  for (const shard of shards) {
    const inputs = { record: `node --test --test-shard=${shard}/2`, judge: false };
    expect(await runJob(run, 'test', inputs, { matrix: { shard }, attempt })).toMatchObject({
      passed: true,
      summary: '',
    });
  }
}

describe.skipIf(LACKS.posixShell)('a pull request that skips a test, after main stored two shards', () => {
  let service: StandIn;
  let pull: WorkflowRun;
  let attempt = 0;
  const judge = (inputs = {}) => runJob(pull, 'verdict', { ...GATHER, ...inputs }, { attempt: ++attempt });
  const key = createKeyPair().privateKey.export({ type: 'pkcs8', format: 'pem' });
  /** A job that signs cannot rebuild base. */
  const NO_REBUILD = { 'signing-key': key };

  beforeAll(async () => {
    const shop = aShop(WORKFLOW);
    service = await StandIn.start();
    const main = pushToMain(shop, service);
    await runShards(main, [1, 2]);
    const first = await runJob(main, 'verdict', GATHER);
    expect(first).toMatchObject({
      passed: true,
      verdict: 'clear',
      summary: expect.stringContaining('nothing was compared'),
    });
    // Newer runs of that commit: of a fork's pull request, and two that stored nothing.
    service.upload(startRun(shop, service, 'pull_request', {}).id, service.artifacts[2]!.name, new Uint8Array(9));
    for (const event of ['schedule', 'schedule']) startRun(shop, service, event, {});
    pull = pullRequest(skipATest(shop), service, { fromFork: true });
    await runShards(pull, [1, 2]);
  });

  beforeEach(() => {
    service.faults = [];
    for (const artifact of service.artifacts) artifact.expired = false;
  });

  test('fails, with that test in the summary and in an annotation', async () => {
    const { passed, verdict, summary, log } = await judge();
    expect({ passed, verdict }).toEqual({ passed: false, verdict: 'hold' });
    expect(summary).toMatch(/\*\*newly-skipped\*\* · `test\/tax.test.js:5` · \w+<br>`adds tax: now skipped/);
    expect(summary).toContain('| base | 3 | 3 | 0 |\n| head | 3 | 2 | 1 |');
    expect(summary).not.toContain('rebuilt');
    expect(log).toMatch(/^::error title=newly-skipped \(\w+\),file=test\/tax.test.js,line=5::adds tax/m);
    expect(service.artifacts.at(-1)!.name).toMatch(/^page-of-/);
  });

  test('a fault of the server that passes is waited out', async () => {
    service.faults = [
      [/workflows/, [502, {}]],
      [/workflows/, [429, {}, { 'retry-after': '0' }]],
    ];
    expect(await judge(NO_REBUILD)).toMatchObject({ verdict: 'hold' });
    expect(service.faults).toEqual([]);
  });

  test('with the artifact expired, base is rebuilt with the command of the shards', async () => {
    for (const artifact of service.artifacts) artifact.expired = artifact.run === service.runs[0]!.id;
    const { verdict, summary } = await judge();
    expect(summary).toContain('has expired. Base was rebuilt here with node --test`');
    expect([verdict, summary]).toEqual(['hold', expect.stringContaining('adds tax: now skipped')]);
  });

  test("with base's run deleted it is no first run, and a job that cannot rebuild fails", async () => {
    service.faults = [[/workflows/, [200, { total_count: 0, workflow_runs: [] }]]];
    const { passed, summary } = await judge(NO_REBUILD);
    expect([passed, summary]).toEqual([false, expect.stringMatching(/Cannot tell[^]*has no run of this workflow/)]);
  });

  test("with no credentials in the checkout, git fetches base with the job's token", async () => {
    const env = await makeOriginPrivate(pull.shop);
    const { verdict, summary } = await runJob(pull, 'verdict', GATHER, { attempt: ++attempt, env });
    expect([verdict, summary]).toEqual(['hold', expect.stringMatching(/evidence.*change/i)]);
  });

  test.each([
    ['has expired', /artifacts\/8998\/zip/, [410, { message: 'Gone' }]],
    ['answered 403 (Resource not accessible)', /workflows/, [403, { message: 'Resource not accessible' }]],
    ['answered 403 (rate limit)', /workflows/, [403, { message: 'rate limit' }, { 'retry-after': '3600' }]],
    ['an answer of an unknown form', /workflows/, [200, Buffer.from('<html>')]],
    ['cannot be read', /artifacts\/8998\/zip/, [200, Buffer.from('no zip')]],
  ] as const)('with no rebuild, "%s" fails the job and says so', async (cause, route, reply) => {
    service.faults = [[route, [...reply]]];
    const { passed, verdict, summary, log } = await judge(NO_REBUILD);
    expect({ passed, verdict }).toEqual({ passed: false, verdict: '' });
    expect(summary).toMatch(/^## ⚠️ Cannot tell/);
    expect(summary).toContain(cause);
    expect(log).toContain('::error title=test-receipt cannot tell::');
  });
});

describe.skipIf(LACKS.posixShell)('one job', () => {
  let shop: Project;
  let service: StandIn;
  beforeEach(async () => {
    [shop, service] = [aShop(), await StandIn.start()];
  });

  test('on a first run base is rebuilt, and an honest change passes', async () => {
    const pull = pullRequest(shop.edit('price.js', 'net * 1.2', '1.2 * net'), service);
    const { passed, verdict, log } = await runJob(pull, 'test', RECORD);
    expect({ passed, verdict }).toEqual({ passed: true, verdict: 'clear' });
    expect(log).toMatch(/^::notice .*this is a first run. Base was rebuilt/m);
  });

  test('a red run is uploaded, and its failure is in the summary', async () => {
    const { passed, summary } = await runJob(pushToMain(breakTheCode(shop).commit(), service), 'test', RECORD);
    expect([passed, summary]).toEqual([false, expect.stringMatching(/run-failed.*adds tax[^]*130/)]);
    expect(service.artifacts[0]!.name).toMatch(/^test-receipts-test-/);
  });

  test('a job that recorded nothing is held', async () => {
    const { verdict, summary } = await runJob(pullRequest(shop, service), 'test', {});
    expect([verdict, summary]).toEqual(['hold', expect.stringContaining('no-receipt')]);
  });

  test('a push to main is compared with the last, and one to a branch with the merge base', async () => {
    service.mergeBase = tipOf(shop);
    await runJob(pushToMain(shop, service), 'test', RECORD);
    const toMain = pushToMain(skipATest(shop).commit(), service, service.mergeBase);
    expect(await runJob(toMain, 'test', RECORD)).toMatchObject({ verdict: 'hold' });
    const again = pushToMain(shop.commit(), service, toMain.commit);
    const toBranch = { ...again, payload: { ...again.payload, ref: 'refs/heads/topic' } };
    expect(await runJob(toBranch, 'test', RECORD)).toMatchObject({ verdict: 'hold' });
  });

  test("in a container, a push to a release branch and a merge queue's group are compared with their own base", async () => {
    // Git then takes every repository for another user's. The origin stands for GitHub's server.
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
    for (const folder of [shop.dir, shop.path('.git')])
      shop.git('config', '--global', '--add', 'safe.directory', folder);
    const base = pushToMain(shop, service);
    await runJob(base, 'test', RECORD, { env });

    const push = pushToMain(skipATest(shop).commit(), service, base.commit);
    const toRelease = { ...push, payload: { ...push.payload, ref: 'refs/heads/release/2' } };
    const group = startRun(shop, service, 'merge_group', { merge_group: { base_sha: base.commit } });
    for (const run of [toRelease, group]) {
      const { verdict, summary } = await runJob(run, 'test', RECORD, { env });
      expect([verdict, summary]).toEqual(['hold', expect.not.stringContaining('rebuilt')]);
    }
  });

  test('the last attempt counts, and calls of a reusable workflow stay apart by their names', async () => {
    const main = pushToMain(shop, service);
    const store = (name: string, record: string, attempt: number) =>
      runJob(main, 'test', { name, record, judge: false }, { attempt });
    await store('web', RECORD.record, 9);
    await store('web', 'sh -c "node --test; exit 1"', 10);
    await store('api', RECORD.record, 9);
    expect((await runJob(main, 'verdict', { ...GATHER, name: 'web' })).verdict).toBe('hold');
    expect(await runJob(main, 'verdict', { ...GATHER, name: 'api' })).toMatchObject({ passed: true, verdict: 'clear' });
  });

  test("the runner's annotations become plain lines, and leave room for the verdict's", async () => {
    const record = `sh -c 'echo ::error file=a.js::failed; echo ::add-mask::word; printf unended'`;
    const { log } = await runJob(pushToMain(shop, service), 'test', { record });
    expect(log).toMatch(/^error file=a.js::failed\n::add-mask::word\nunended/m);
  });

  test('a copy of the Action that cannot be built says why, and nothing else', async () => {
    const copy = new Project({ 'package.json': '{ "scripts": { "setup": "echo 401 Unauthorized; false" } }' });
    const env = { GITHUB_ACTION_PATH: copy.dir, npm_config_update_notifier: 'false' };
    const { passed, log } = await runJob(pushToMain(shop, service), 'test', RECORD, { env });
    expect([passed, log]).toEqual([false, expect.stringMatching(/^401 Unauthorized\n::error.*be installed.*\n$/m)]);
    expect(log).not.toContain('Cannot find module');
  });

  test('a shard that stored nothing is held, until it is run again', async () => {
    const main = pushToMain(shop, service);
    await runShards(main, [1]);
    expect((await runJob(main, 'verdict', GATHER)).summary).toContain('has no receipt of shard 2/2');
    await runShards(main, [2], 2);
    expect(await runJob(main, 'verdict', GATHER, { attempt: 2 })).toMatchObject({ passed: true, verdict: 'clear' });
  });
});

test.skipIf(LACKS.posixShell)(
  'a separate job signs, and the policy of base asks for that of all but forks',
  async () => {
    const { privateKey, publicKey } = createKeyPair();
    const signing = { ...GATHER, 'signing-key': privateKey.export({ type: 'pkcs8', format: 'pem' }) };
    const policy = { publicKeys: [publicKey.export({ type: 'spki', format: 'pem' })] };
    const [shop, service] = [aShop(), await StandIn.start()];

    const adopting = pullRequest(shop.write(WORKFLOW), service);
    await runJob(adopting, 'test', { ...RECORD, judge: false });
    const first = await runJob(adopting, 'verdict', signing);
    expect(first).toMatchObject({
      passed: true,
      verdict: 'review',
      log: expect.stringMatching(/^::warning .*first run/m),
    });
    const strict = await runJob(adopting, 'verdict', { ...signing, strict: true }, { attempt: 2 });
    expect(strict).toMatchObject({ passed: false, verdict: 'review' });

    const early = pullRequest(shop.write({ 'test-receipt.json': JSON.stringify(policy) }).commit(), service);
    await runJob(early, 'test', { ...RECORD, judge: false });
    expect(await runJob(early, 'verdict', signing)).toMatchObject({ passed: false, verdict: '' });

    const main = pushToMain(shop, service);
    await runJob(main, 'test', { ...RECORD, judge: false });
    await runJob(main, 'verdict', signing);
    const signed = await runJob(early, 'verdict', signing, { attempt: 3 });
    expect([signed.verdict, signed.summary]).toEqual(['clear', expect.not.stringContaining('signer not checked')]);
    expect((await runJob(early, 'verdict', GATHER, { attempt: 4 })).summary).toContain('untrusted-signer');

    const fork = pullRequest(shop, service, { fromFork: true });
    await runJob(fork, 'test', { ...RECORD, judge: false });
    const unsigned = await runJob(fork, 'verdict', GATHER);
    expect([unsigned.verdict, unsigned.summary]).toEqual(['clear', expect.stringContaining('signer not checked')]);

    const later = startRun(shop, service, 'workflow_run', { workflow_run: { id: fork.id } });
    expect(await runJob(later, 'sign', { ...signing, judge: false })).toMatchObject({ passed: true });
    expect(service.artifacts.at(-1)).toMatchObject({
      run: later.id,
      name: expect.stringMatching(/^all-test-receipts-sign/),
    });
  },
);

test.skipIf(LACKS.posixShell)('a job that records replays the old tests against a stored base', async () => {
  const shop = aShop();
  const service = await StandIn.start();
  await runJob(pushToMain(shop, service), 'test', RECORD);
  const pull = pullRequest(breakTheCode(shop).edit('test/tax.test.js', '120', '130'), service);
  expect((await runJob(pull, 'test', RECORD)).summary).toContain('fails on the new source');
});
