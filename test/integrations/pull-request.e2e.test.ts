// A required check, from the first run to the merge, with the workflow that `init` writes.
import { GITHUB_WORKFLOW_FILE, renderGithubWorkflow } from '@test-receipt/integrations';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { aShop, shallowClone, skipATest, tipOf } from '../cli/sample-project.ts';
import { pullRequest, pushToMain, runJob, type WorkflowRun } from './action-runner.ts';
import { StandIn } from './stand-in.ts';
import { LACKS } from '../support/platform.ts';

const WORKFLOW = renderGithubWorkflow({
  defaultBranch: 'main',
  folder: '.',
  command: ['node', '--test'],
  node: { manager: 'npm', folder: '.', hasLockfile: true },
  failOn: 'unaccepted',
});
const INPUTS = parse(WORKFLOW).jobs['test-receipt'].steps.at(-1).with;
const ACCEPTED = '.test-receipt-accepted.json';

test.skipIf(LACKS.posixShell)(
  'a pull request is held, accepted by its author, still blocked, approved, and then passes',
  async () => {
    const shop = aShop({ [GITHUB_WORKFLOW_FILE]: WORKFLOW, 'test-receipt.json': '{ "acceptance": "approved" }' });
    const service = await StandIn.start();
    const check = (run: WorkflowRun, attempt = 1) => runJob(run, 'test-receipt', INPUTS, { attempt });
    const before = tipOf(shop);
    await check(pushToMain(shop, service));

    const held = await check(pullRequest(skipATest(shop), service));
    expect(held).toMatchObject({ passed: false, verdict: 'hold', summary: expect.stringMatching(/evidence.*change/i) });
    const id = /title=newly-skipped \((\w+)\)/.exec(held.log)![1]!;

    // The author has a fresh clone, in which nothing is installed and no test has run.
    const clone = shallowClone(shop, service.request.tip);
    const accepting = await shop.cli(['accept', id, '--reason', 'Tax moves to the till'], { cwd: clone });
    expect(accepting).toMatchObject({ exit: 0, stdout: expect.stringContaining('by its id alone') });
    shop.git('checkout', '--quiet', service.request.tip);
    const pull = pullRequest(shop.write({ [ACCEPTED]: shop.read(`${clone}/${ACCEPTED}`) }), service);
    service.review('ann');
    const blocked = await check(pull);
    expect(blocked).toMatchObject({ passed: false, verdict: 'hold' });
    expect(blocked.summary).toMatch(/waits for approval[^]*Tax moves to the till[^]*ann is the author/);

    service.review('bob');
    const approved = await check(pull, 2);
    expect(approved).toMatchObject({ passed: true, verdict: 'review', log: expect.stringContaining(`(${id})`) });
    expect(approved.summary).toMatch(/Tax moves to the till[^]*Approved by bob/);

    service.faults = [[/reviews/, [403, { message: 'Resource not accessible by integration' }]]];
    const unreadable = await check(pull, 3);
    expect(unreadable).toMatchObject({ passed: false, summary: expect.stringContaining('pull-requests: read') });

    shop.git('merge', '--quiet', '--ff-only', pull.commit);
    service.request.isMerged = true;
    expect(await check(pushToMain(shop, service, before))).toMatchObject({ passed: true, verdict: 'review' });
  },
);
