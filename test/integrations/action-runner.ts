// Runs the steps of action.yml as GitHub's runner would, against the stand-in.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import vm from 'node:vm';
import { zipSync } from 'fflate';
import { parse } from 'yaml';
import { type Project, ROOT, temporaryFolder } from '../support/project.ts';
import { filesIn, shallowClone, tipOf } from '../cli/sample-project.ts';
import { serve, type StandIn, type StoredRun, TOKEN } from './stand-in.ts';

const ACTION = parse(fs.readFileSync(path.join(ROOT, 'action.yml'), 'utf8'));

export interface WorkflowRun extends StoredRun {
  shop: Project;
  service: StandIn;
  /** What is checked out. */
  commit: string;
  payload: object;
}

export function startRun(shop: Project, service: StandIn, event: string, payload: object): WorkflowRun {
  return { ...service.addRun(event, tipOf(shop)), shop, service, commit: tipOf(shop), payload };
}

export function pushToMain(shop: Project, service: StandIn, before = '0'.repeat(40)) {
  const payload = { ref: 'refs/heads/main', before, after: tipOf(shop), repository: { default_branch: 'main' } };
  return startRun(shop, service, 'push', payload);
}

/** Commits the shop's edits on a branch, and tests its merge with main. The event's base is behind, as GitHub's can be. */
export function pullRequest(shop: Project, service: StandIn, { fromFork = false } = {}) {
  shop.git('checkout', '--quiet', '--detach');
  const tip = tipOf(shop.commit());
  shop.git('checkout', '--quiet', '--detach', 'main');
  shop.git('merge', '--quiet', '--no-ff', '--no-edit', tip);
  const stored = service.pushToRequest(tip);
  const [base, head] = [
    { sha: '1'.repeat(40), repo: { id: 1 } },
    { sha: tip, repo: { id: fromFork ? 2 : 1 } },
  ];
  const payload = { pull_request: { ...service.describePullRequest(), base, head } };
  const run: WorkflowRun = { ...stored, shop, service, commit: tipOf(shop), payload };
  shop.git('checkout', '--quiet', 'main');
  return run;
}

interface JobOptions {
  matrix?: object;
  attempt?: number;
  env?: Record<string, string>;
  /** What follows the `@` in the step's `uses`. A copy in the workspace has none. */
  ref?: string;
}

export async function runJob(run: WorkflowRun, job: string, given: object, options: JobOptions = {}) {
  const { matrix = {}, attempt = 1, ref } = options;
  const temporary = temporaryFolder('runner');
  const [event, summary, outputs] = ['event', 'summary', 'outputs'].map((name) => path.join(temporary, name));
  fs.writeFileSync(event!, JSON.stringify(run.payload));
  fs.writeFileSync(summary!, '');
  const workspace = run.shop.path(shallowClone(run.shop, run.commit));
  const variables = {
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_API_URL: run.service.url,
    GITHUB_EVENT_PATH: event!,
    GITHUB_JOB: job,
    GITHUB_OUTPUT: outputs!,
    GITHUB_REPOSITORY: 'shop/shop',
    GITHUB_RUN_ATTEMPT: String(attempt),
    GITHUB_RUN_ID: String(run.id),
    GITHUB_STEP_SUMMARY: summary!,
    RUNNER_TEMP: temporary,
    ...options.env,
  };

  const steps = { prepare: {}, store: { outputs: {} }, judge: { outputs: {} } };
  const github = { action_ref: ref, action_repository: ref && 'shop/test-receipt', token: TOKEN };
  const context = { github, steps, matrix, inputs: {}, cancelled: () => false, toJSON: JSON.stringify };
  const evaluate = (expression: string) =>
    vm.runInNewContext(expression.replace(/inputs\.([\w-]+)/g, 'inputs["$1"]'), context);
  const expand = (text: string) => text.replace(/\$\{\{(.*?)\}\}/g, (_, expression) => evaluate(expression) ?? '');
  const expandAll = (values: object = {}) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expand(String(value.default ?? value))]));
  context.inputs = expandAll({ ...ACTION.inputs, ...given });

  let [passed, log] = [true, ''];
  for (const step of ACTION.runs.steps) {
    const condition: string = step.if?.replace(/^\$\{\{|\}\}$/g, '') ?? 'true';
    if (!evaluate(condition) || (!passed && !condition.includes('cancelled()'))) continue;
    if (step.uses) {
      const { name, path: given } = expandAll(step.with);
      const files = fs.statSync(given!).isFile() ? { 'page.html': fs.readFileSync(given!) } : filesIn(given!);
      if (Object.keys(files).length === 0 || !run.service.upload(run.id, name!, zipSync(files))) passed = false;
      continue;
    }
    fs.writeFileSync(outputs!, '');
    const cwd = path.relative(run.shop.dir, path.resolve(workspace, expand(step['working-directory'])));
    const env = { ...variables, ...expandAll(step.env) };
    const { exit, stdout, stderr } = await run.shop.run(['bash', '-eo', 'pipefail', '-c', step.run], { cwd, env });
    passed &&= exit === 0;
    log += stdout + stderr;
    const lines = [...fs.readFileSync(outputs!, 'utf8').matchAll(/^(\w+)=(.*)$/gm)];
    const written = Object.fromEntries(lines.map(([, name, value]) => [name, value]));
    if (step.id) steps[step.id] = { outputs: written, outcome: exit === 0 ? 'success' : 'failure' };
  }
  return { passed, log, summary: fs.readFileSync(summary!, 'utf8'), verdict: expand(ACTION.outputs.verdict.value) };
}

/** The variables of a job whose checkout kept no credentials, and whose origin is private: it asks for the job's token. */
export async function makeOriginPrivate(shop: Project) {
  const url = await serve(({ url: address = '', method, headers }, input) => {
    if (headers.authorization !== `basic ${btoa(`x-access-token:${TOKEN}`)}`) return [401, {}];
    const [route, query = ''] = address.split('?');
    const env = {
      ...shop.env,
      CONTENT_TYPE: headers['content-type'],
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROJECT_ROOT: shop.dir,
      GIT_PROTOCOL: 'version=2',
      PATH_INFO: route,
      QUERY_STRING: query,
      REQUEST_METHOD: method,
    };
    const answer = execFileSync('git', ['http-backend'], { env, input });
    const type = /Content-Type: (.*)/.exec(answer.toString())![1]!;
    return [200, answer.subarray(answer.indexOf('\r\n\r\n') + 4), { 'content-type': type }];
  });
  const setting = { GIT_CONFIG_KEY_0: `url.${url}/.insteadOf`, GIT_CONFIG_VALUE_0: pathToFileURL(shop.dir).href };
  return { GITHUB_SERVER_URL: url, GIT_CONFIG_COUNT: '1', ...setting };
}
