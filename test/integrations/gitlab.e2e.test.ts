import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { type Files, type Project, ROOT } from '../support/project.ts';
import { aShop, filesIn, shallowClone, skipATest, tipOf, zipOf } from '../cli/sample-project.ts';
import { StandIn, TOKEN } from './stand-in.ts';

const TEMPLATE = parse(fs.readFileSync(path.join(ROOT, 'ci/gitlab.yml'), 'utf8'));

let shop: Project;
let service: StandIn;
let mergeRequest: Record<string, string>;
let receipts: Files;

/** Runs a job of the template in a new checkout, which holds the artifacts of earlier jobs. */
async function runJob(name: string, artifacts: Files, variables: Record<string, string>) {
  const cwd = shallowClone(shop, tipOf(shop));
  fs.cpSync(shop.path('node_modules'), shop.path(`${cwd}/node_modules`), { recursive: true });
  shop.write(Object.fromEntries(Object.entries(artifacts).map(([file, bytes]) => [`${cwd}/${file}`, bytes])));
  const env = {
    CI_API_V4_URL: service.url,
    CI_DEFAULT_BRANCH: 'main',
    CI_JOB_NAME: name,
    CI_JOB_TOKEN: TOKEN,
    CI_PROJECT_DIR: shop.path(cwd),
    CI_PROJECT_ID: '7',
    ...variables,
  };
  const { script, artifacts: kept } = TEMPLATE[name];
  const result = await shop.run(['sh', '-ec', script.join('\n')], { cwd, env });
  return { ...result, files: filesIn(shop.path(cwd), kept.paths), zip: zipOf(shop.path(cwd), kept.paths) };
}

beforeAll(async () => {
  [shop, service] = [aShop(), await StandIn.start()];
  const push = { CI_COMMIT_BRANCH: 'main', CI_COMMIT_BEFORE_SHA: '0'.repeat(40) };
  const onMain = await runJob('test-receipt', (await runJob('test', {}, push)).files, push);
  expect(onMain).toMatchObject({ exit: 0, stdout: expect.stringContaining('nothing was compared') });
  service.upload(0, 'test-receipt', onMain.zip);

  mergeRequest = { CI_MERGE_REQUEST_DIFF_BASE_SHA: tipOf(shop), CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main' };
  shop.git('checkout', '--quiet', '-b', 'topic');
  skipATest(shop).commit();
  receipts = (await runJob('test', {}, mergeRequest)).files;
});

test("a merge request that skips a test fails against main's artifact, with a code quality report and a page", async () => {
  const { exit, stdout, files } = await runJob('test-receipt', receipts, mergeRequest);
  expect([exit, stdout]).toEqual([1, expect.stringMatching(/newly-skipped +test\/tax.test.js:5 +adds tax/)]);
  const report = JSON.parse(String(files[TEMPLATE['test-receipt'].artifacts.reports.codequality]));
  expect(report).toMatchObject([{ check_name: 'newly-skipped', location: { path: 'test/tax.test.js' } }]);
  expect(String(files['test-receipt-report/index.html'])).toContain('adds tax: now skipped');
});

test('base is rebuilt when the token is refused', async () => {
  const { exit, stdout } = await runJob('test-receipt', receipts, { ...mergeRequest, CI_JOB_TOKEN: 'other' });
  expect([exit, stdout]).toEqual([1, expect.stringMatching(/newly-skipped[^]*GitLab's API answered 401.*rebuilt/)]);
});

test("base is rebuilt when main's artifact is of another commit", async () => {
  const push = { CI_COMMIT_BRANCH: 'main', CI_COMMIT_BEFORE_SHA: tipOf(shop) };
  const { exit, stdout } = await runJob('test-receipt', receipts, push);
  expect([exit, stdout]).toEqual([
    0,
    expect.stringMatching(/receipts are of commit \w+, and base is \w+. Base was rebuilt/),
  ]);
});

test('receipts of another commit are held', async () => {
  shop.edit('price.js', '- 10', '- 11').commit();
  expect((await runJob('test-receipt', receipts, mergeRequest)).stdout).toContain('tree-mismatch');
});

test('outside CI it asks nothing of any host', async () => {
  expect(await shop.cli(['gitlab'])).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('CI_PROJECT_DIR is not set'),
  });
});
