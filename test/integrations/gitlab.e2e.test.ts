import fs from 'node:fs';
import path from 'node:path';
import { renderGitlabJob } from '@test-receipt/integrations';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { LACKS } from '../support/platform.ts';
import { type Files, type Project, ROOT } from '../support/project.ts';
import { aShop, filesIn, shallowClone, skipATest, tipOf, zipOf } from '../cli/sample-project.ts';
import { ACCESS_TOKEN, StandIn, TOKEN } from './stand-in.ts';

const TEMPLATE_TEXT = fs.readFileSync(path.join(ROOT, 'ci/gitlab.yml'), 'utf8');
const TEMPLATE = parse(TEMPLATE_TEXT);

let shop: Project;
let service: StandIn;
let mergeRequest: Record<string, string>;
let receipts: Files;

/** Runs a job of the template in a new checkout, which holds the artifacts of earlier jobs. */
async function runJob(name: string, artifacts: Files, variables: Record<string, string>, jobs = TEMPLATE) {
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
  const { script, artifacts: kept } = jobs[name];
  const result = await shop.run(['sh', '-ec', script.join('\n')], { cwd, env });
  return { ...result, files: filesIn(shop.path(cwd), kept.paths), zip: zipOf(shop.path(cwd), kept.paths) };
}

describe.skipIf(LACKS.posixShell)('the jobs', () => {
  beforeAll(async () => {
    [shop, service] = [aShop({ '.gitlab-ci.yml': TEMPLATE_TEXT }), await StandIn.start()];
    const push = { CI_COMMIT_BRANCH: 'main', CI_COMMIT_BEFORE_SHA: '0'.repeat(40) };
    const onMain = await runJob('test-receipt', (await runJob('test', {}, push)).files, push);
    expect(onMain).toMatchObject({ exit: 0, stdout: expect.stringContaining('nothing was compared') });
    service.upload(0, 'test-receipt', onMain.zip);

    mergeRequest = { CI_MERGE_REQUEST_DIFF_BASE_SHA: tipOf(shop), CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main' };
    shop.git('checkout', '--quiet', '-b', 'topic');
    skipATest(shop).commit();
    receipts = (await runJob('test', {}, mergeRequest)).files;
  });

  beforeEach(() => {
    service.gitlab.tier = 'premium';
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

  test('on the Free tier, a job that cannot rebuild base fails, unless it has a token that reads the API', async () => {
    service.gitlab.tier = 'free';
    // Base's tests cannot start here, as when only the test job has a database.
    const needy = { ...mergeRequest, NODE_OPTIONS: `--require ${shop.path('.git/no-tests.cjs')}` };
    shop.write({ '.git/no-tests.cjs': "if (process.argv[1]?.includes('npm')) process.exit(1);" });
    const refused = await runJob('test-receipt', receipts, needy);
    expect([refused.exit, refused.stderr]).toEqual([2, expect.stringMatching(/Project Not Found.*GITLAB_TOKEN/)]);
    const served = await runJob('test-receipt', receipts, { ...needy, TEST_RECEIPT_GITLAB_TOKEN: ACCESS_TOKEN });
    expect([served.exit, served.stdout]).toEqual([1, expect.stringContaining('newly-skipped')]);
  });

  test("a topic branch's own pipeline is compared with the merge base", async () => {
    const push = { CI_COMMIT_BRANCH: 'topic', CI_COMMIT_BEFORE_SHA: tipOf(shop) };
    const { exit, stdout } = await runJob('test-receipt', receipts, push);
    expect([exit, stdout]).toEqual([1, expect.stringContaining('newly-skipped')]);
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

  test('in the job that init writes, an accepted finding passes once it is approved', async () => {
    const jobs = parse(renderGitlabJob({ defaultBranch: 'main', folder: '.', command: ['node', '--test'] }));
    // The checkout has its packages already.
    jobs['test-receipt'].script.shift();
    shop.git('checkout', '--quiet', '--detach', 'main');
    const base = tipOf(shop.write({ 'test-receipt.json': '{ "acceptance": "approved" }' }).commit());
    shop
      .edit('price.js', '- 10', '- 20')
      .edit('test/coupon.test.js', 'equal(price.afterCoupon(100), 90)', 'ok(price.afterCoupon(100))')
      .commit();
    const variables = {
      ...mergeRequest,
      CI_MERGE_REQUEST_DIFF_BASE_SHA: base,
      CI_MERGE_REQUEST_IID: '12',
      TEST_RECEIPT_GITLAB_TOKEN: ACCESS_TOKEN,
    };
    await shop.cli(['check', '--base', base]);
    await shop.cli(['accept', '--all', '--reason', 'The coupon varies']);
    service.pushToRequest(tipOf(shop.commit()));

    const blocked = await runJob('test-receipt', {}, variables, jobs);
    expect([blocked.exit, blocked.stdout]).toEqual([
      1,
      expect.stringMatching(/waits for approval[^]*evidence: .*replay/),
    ]);
    service.review('bob');
    const approved = await runJob('test-receipt', {}, variables, jobs);
    expect([approved.exit, approved.stdout]).toEqual([0, expect.stringContaining('Approved by bob')]);
  });
});

test('outside CI it asks nothing of any host', async () => {
  expect(await aShop().cli(['gitlab'])).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('CI_PROJECT_DIR is not set'),
  });
});
