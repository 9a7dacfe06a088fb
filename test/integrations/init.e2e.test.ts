import fs from 'node:fs';
import { diffLines } from 'diff';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { applyInit, type InitChoices, planInit, surveyProject } from '@test-receipt/integrations';
import { aShop, skipATest } from '../cli/sample-project.ts';
import { inShell } from '../support/platform.ts';
import { type Files, Project } from '../support/project.ts';

const listing = (spec: string, more: object = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'jest' }, devDependencies: { 'test-receipt': spec }, ...more }),
});
const LISTED = listing('git+https://example.com/test-receipt.git');

function plan(project: Project, choices: Partial<InitChoices> = {}, folder = '.') {
  const survey = surveyProject(project.path(folder), []);
  return planInit(survey, { ci: survey.ci, agents: survey.agents, ...choices });
}

function planText(files: Files, file: string, choices?: Partial<InitChoices>) {
  return plan(new Project(files), choices).edits.find(({ path }) => path === file)?.newText ?? '';
}

test('without --yes it only shows; what it writes works, is protected, and is not written twice', async () => {
  const shop = aShop({ 'CLAUDE.md': '', '.github/workflows/lint.yml': 'on: push\n' });
  shop.write({ '.gitignore': 'node_modules\n*.tgz\n' }).commit();
  const shown = await shop.cli(['init']);
  expect(shown).toMatchObject({ exit: 2, stdout: expect.stringContaining('Create .claude/settings.json') });
  expect(shop.git('status', '--porcelain')).toBe('');

  expect((await shop.cli(['init', '--yes'])).stdout).toMatch(
    /^Tests +npm test \(node:test\)$[^]*npx test-receipt audit\n$/m,
  );
  expect(shop.commit().git('ls-files')).toContain('.test-receipt/test-receipt.tgz');
  expect((await shop.run(['tar', '-tzf', '.test-receipt/test-receipt.tgz'])).stdout).toContain('package/action.yml');
  expect((await shop.cli(['init', '--yes'])).stdout).toContain('Nothing was changed');
  expect(shop.git('status', '--porcelain')).toBe('');

  const { command } = JSON.parse(shop.read('.claude/settings.json')).hooks.Stop[0].hooks[0];
  skipATest(shop).write({ '.github/workflows/test-receipt.yml': null });
  const { exit, stderr } = await shop.run(inShell(command), { input: '{}' });
  expect([exit, stderr]).toEqual([2, expect.stringMatching(/newly-skipped[^]*test-receipt.yml:\d+ +A protected file/)]);
});

test('it adds to settings with comments, tabs, CRLF and a byte order mark, and to a pipeline, and alters no line', async () => {
  const settings =
    '\ufeff{\r\n\t"a": {"b": [1]}, // ours\r\n\t"hooks": {\r\n\t\t"AfterAgent": [\r\n\t\t\t{"hooks": []}, // lint\r\n\t\t],\r\n\t},\r\n}';
  const pipeline = '# ours\nstages: [build, verify]\nlint:\n    script: !reference [.setup, script]';
  const project = new Project({
    ...LISTED,
    '.gemini/settings.json': Buffer.from(settings, 'utf16le'),
    '.gitlab-ci.yml': pipeline,
  });
  await applyInit(plan(project));

  const merged = fs.readFileSync(project.path('.gemini/settings.json'), 'utf16le');
  expect(diffLines(settings, merged).filter(({ removed }) => removed)).toEqual([]);
  expect(merged.match(/\r\n\t+"command": "npx --no test-receipt hook",?\r\n/g)).toHaveLength(2);
  expect(project.read('.gitlab-ci.yml').startsWith(`${pipeline}\n\ntest-receipt:\n  stage: verify\n`)).toBe(true);
  expect(plan(project).edits).toEqual([]);
});

test.for<[string, string | Buffer, RegExp]>([
  ['.claude/settings.json', '{\n"model": ', /is not JSON, at line 2/],
  ['.claude/settings.json', '{ "hooks": [] }', /"hooks" that is no object/],
  ['.claude/settings.json', '{ "hooks": {}, "hooks": {} }', /"hooks" twice/],
  ['.claude/settings.json', Buffer.from('{ "a": "\xe9" }', 'latin1'), /neither UTF-8/],
  ['.gitlab-ci.yml', 'a: [', /is not a pipeline in YAML/],
  ['.gitlab-ci.yml', '{ a: { script: b } }\n', /no job can be added/],
  ['.github/workflows/test-receipt.yml', 'on: push\n', /does not run test-receipt/],
  ['test-receipt.json', '{ "protekt": [] }', /protekt/],
])('a faulty %s stops it', ([file, text, cause]) => {
  expect(() => plan(new Project({ ...LISTED, [file]: text }))).toThrow(cause);
});

test("a policy keeps its keys, and a workflow of the user's own is neither doubled nor protected", () => {
  const files = {
    ...LISTED,
    'test-receipt.json': '{ "protect": [".cursor"], "ignore": ["out"] }',
    '.cursor/rules': '',
    '.github/workflows/ci.yml': 'jobs: { a: { steps: [{ uses: ./node_modules/test-receipt }] } }',
  };
  const { edits } = plan(new Project(files));
  expect(edits.map(({ path }) => path)).toEqual(['test-receipt.json', '.cursor/hooks.json']);
  expect(edits[0]?.newText).toBe('{ "protect": [".cursor", "test-receipt.json"], "ignore": ["out"] }');
});

test.for<[string, Files, string[]]>([
  [
    'pnpm',
    { ...LISTED, 'pnpm-lock.yaml': "lockfileVersion: '6.0'", '.nvmrc': 'v22.1' },
    ['pnpm@8', "node-version: '22'"],
  ],
  [
    'a watching script',
    listing('1.0.0', { scripts: { test: 'react-scripts test' } }),
    ['npm test -- --watchAll=false'],
  ],
  [
    'workspaces',
    { ...listing('1.0.0', { scripts: {}, workspaces: ['a'] }), 'a/package.json': LISTED['package.json'] },
    ['npm test --workspaces'],
  ],
  ['uv', { 'uv.lock': '', 'test_a.py': '', '.python-version': '3.12.1' }, ['uv sync', "python-version: '3.12'"]],
  ['an extra', { 'pyproject.toml': '[project.optional-dependencies]\ntest = ["pytest"]' }, ["-e '.[test]' pytest"]],
  [
    'Django',
    { 'manage.py': 'import django', 'requirements.txt': '', 'a/test_a.py': '' },
    ['-r requirements.txt unittest-xml-reporting', 'XMLTestRunner'],
  ],
])('the job fits a project with %s', ([, files, parts]) => {
  const workflow = planText(files, '.github/workflows/test-receipt.yml', { ci: 'github' });
  expect(Object.keys(parse(workflow).jobs)).toEqual(['test-receipt']);
  for (const part of parts) expect(workflow).toContain(part);
});

test('a runner with no recorder gets its command in the policy, and a project in a folder gets that in its hook', () => {
  const policy = planText(listing('1.0.0', { scripts: { test: 'bun test' } }), 'test-receipt.json');
  expect(JSON.parse(policy)).toMatchObject({
    command: expect.arrayContaining(['--reporter=junit']),
    junit: ['junit.xml'],
  });

  const project = new Project({ 'web/package.json': LISTED['package.json'] });
  expect(() => plan(project)).toThrow(expect.objectContaining({ nextStep: expect.stringContaining('has one: web') }));
  expect(plan(project, { agents: ['copilot'] }, 'web').edits[1]?.newText).toContain(
    'hook --agent copilot --directory web',
  );
});

test.for<[string, boolean]>([
  ['file:../test-receipt-0.1.0.tgz', true],
  ['git+file:///home/me/test-receipt', true],
  ['file:vendor/test-receipt-0.1.0.tgz', false],
  ['github:us/test-receipt', false],
])('whether a dependency on %s is moved into the repository', ([spec, isMoved]) => {
  const { tarball, relisting } = plan(new Project(listing(spec)), { ci: 'github' });
  expect([tarball !== undefined, relisting !== undefined]).toEqual([isMoved, isMoved]);
});

test('a second run in the folder of a Django project changes nothing', async () => {
  const project = new Project({ 'api/manage.py': 'import django' });
  await applyInit(plan(project, { agents: ['claude'] }, 'api'));
  expect(plan(project, {}, 'api').edits).toEqual([]);
});

const WORKSPACE = { 'package.json': '{ "workspaces": ["web"] }', 'web/package.json': LISTED['package.json'] };

test.for<[string, Files, string, string[]]>([
  ['an npm workspace', { ...WORKSPACE, 'package-lock.json': '{}' }, '.', ['.']],
  ['a pnpm workspace', { ...WORKSPACE, 'pnpm-lock.yaml': '' }, './web', ['.']],
  [
    'the root, above a project with its own lockfile',
    { ...LISTED, 'web/package.json': '{ "scripts": { "test": "jest" } }', 'web/package-lock.json': '{}' },
    '.',
    ['web', '.'],
  ],
])('the job installs and finds the Action that is listed in %s', ([, files, folder, installs]) => {
  const workflow = plan(new Project(files), { ci: 'github' }, 'web').edits[1]!.newText;
  const steps: Record<string, string>[] = parse(workflow).jobs['test-receipt'].steps;
  expect(steps.at(-1)?.uses).toBe(`${folder}/node_modules/test-receipt`);
  expect(steps.filter(({ run }) => run).map((step) => step['working-directory'] ?? '.')).toEqual(installs);
});

test.for<[string, boolean]>([
  ['', true],
  ['lint: { script: a, only: [merge_requests] }\n', true],
  ['# No merge_request pipelines.\nlint: { script: a }\n', false],
])('whether the job for the pipeline %j starts pipelines for merge requests', ([pipeline, expected]) => {
  const text = planText({ ...LISTED, '.gitlab-ci.yml': pipeline }, '.gitlab-ci.yml');
  expect('rules' in parse(text)['test-receipt']).toBe(expected);
});
