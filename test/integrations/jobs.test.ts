import fs from 'node:fs';
import { renderGithubReviewWorkflow, renderGithubWorkflow, renderGitlabJob } from '@test-receipt/integrations';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PROJECTS } from './described-projects.ts';

const readOwn = (file: string) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const TEMPLATES = fs.readdirSync(new URL('../../ci', import.meta.url)).map((name) => `ci/${name}`);

test.each<[keyof typeof PROJECTS, string]>([
  ['npm', 'npm ci'],
  ['pnpm', 'pnpm install --frozen-lockfile'],
  ['yarn', 'yarn install --frozen-lockfile'],
  ['berry', 'yarn install --immutable'],
  ['bun', 'bun install --frozen-lockfile'],
  ['pip', "python -m pip install -e '.[test]'"],
  ['uv', 'uv sync --all-extras'],
  ['poetry', 'poetry install --all-extras'],
  ['pipenv', 'pipenv install --dev'],
])('both jobs install a project of %s with %s', (name, install) => {
  const { steps } = parse(renderGithubWorkflow(PROJECTS[name])).jobs['test-receipt'];
  expect(steps.flatMap(({ run = '' }) => run.split('\n'))).toContain(install);
  expect(parse(renderGitlabJob(PROJECTS[name]))['test-receipt'].script).toContain(install);
});

test("a user's words reach the Action as they are, in their folder", () => {
  const { on, jobs } = parse(renderGithubWorkflow(PROJECTS.nested));
  expect(on.push.branches).toEqual(['c\\+\\+']);
  expect(jobs['test-receipt'].steps.at(-1)).toEqual({
    uses: './web/node_modules/test-receipt',
    with: {
      record: "--junit '**/TEST-*.xml' -- make 'it'\\''s: #1' '${{ '${{' }} secrets.KEY }}'",
      'working-directory': 'web/the shop',
      'fail-on': 'unaccepted',
    },
  });
});

test('every action of another repository is named by its commit', () => {
  const own = fs
    .readdirSync(new URL('../../.github/workflows', import.meta.url))
    .map((name) => `.github/workflows/${name}`);
  const text = [...['action.yml', ...TEMPLATES, ...own].map(readOwn), renderGithubWorkflow(PROJECTS.pip)].join('\n');
  const used = [...text.matchAll(/uses: (?!\.\/|OWNER)(\S+)/g)].map(([, action]) => action!);
  expect(new Set(used.map((action) => action.replace(/@[0-9a-f]{40}$/, '')))).toEqual(
    new Set(['actions/checkout', 'actions/setup-node', 'actions/setup-python', 'actions/upload-artifact']),
  );
});

test('every workflow for pull requests also serves a merge queue', () => {
  const workflows = [...TEMPLATES.map(readOwn), renderGithubWorkflow(PROJECTS.npm)].map((text) => parse(text).on ?? {});
  expect(workflows.filter((on) => 'pull_request' in on).map((on) => 'merge_group' in on)).toEqual(Array(4).fill(true));
});

test('the template for reviews is the workflow that init writes', () => {
  expect(parse(readOwn('ci/github-review.yml'))).toEqual(parse(renderGithubReviewWorkflow('test.yml')));
});
