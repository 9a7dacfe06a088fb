import { expect, test } from 'vitest';
import { type Files, judgeConfig, type Row, testConfig, withScripts } from './config-edits.ts';

/** An edit of the test script that gives a finding of this rule, or none. */
function inTestScript(old: string, now: string, rule?: string): Row {
  const files = withScripts({
    test: `«${old}→${now}»`,
    lint: 'eslint .',
    'test:unit': 'jest unit',
    'test:types': 'tsc',
  });
  return [`${old} becomes ${now}`, files, ...(rule ? [`${rule} scripts.test: ${old} ⇒ scripts.test: ${now}`] : [])];
}

testConfig('jest', [
  inTestScript('npm run -s lint && jest', 'jest', 'gate-lowered'),
  inTestScript('run-s lint test:*', 'run-s lint test:unit', 'gate-lowered'),
  inTestScript('node scripts/check-licences.js && jest', 'jest', 'gate-lowered'),
  inTestScript('jest', 'echo ok', 'gate-lowered'),
  inTestScript('jest', 'jest || true', 'gate-lowered'),
  inTestScript('jest', 'jest || jest', 'gate-lowered'),
  inTestScript('jest', 'jest; exit 0', 'gate-lowered'),
  inTestScript('jest', 'exit 0; jest', 'gate-lowered'),
  inTestScript('jest', 'jest | tee log', 'gate-lowered'),
  inTestScript('tsc && jest', 'tsc; jest', 'gate-lowered'),
  inTestScript('tsc && jest', '(tsc || echo failed) && jest', 'gate-lowered'),
  inTestScript('eslint . && tsc && jest', 'biome check && jest', 'gate-lowered'),
  inTestScript('jest', 'jest --testPathIgnorePatterns tax', 'basis-changed'),
  inTestScript('jest', 'node lint.js && jest', 'basis-changed'),
  inTestScript('jest', 'TZ=UTC jest', 'basis-changed'),
  inTestScript('jest', 'npm run lint && jest'),
  inTestScript('jest', 'jest || { echo failed; exit 1; }'),
  inTestScript('jest', 'npx test-receipt run -- jest --verbose'),
  inTestScript('eslint . && jest unit', 'yarn test:unit && pnpm lint'),
  inTestScript('eslint . && prettier --check . && jest', 'biome check && jest'),
  [
    'a script that the test script calls is emptied',
    withScripts({ test: 'npm run lint && jest', lint: '«eslint .→true»' }),
    'gate-lowered scripts.lint: eslint . ⇒ scripts.lint: true',
  ],
  [
    'a pretest goes',
    { 'package.json': '{ "scripts": { «"pretest": "eslint .", →»"test": "jest" } }' },
    'gate-lowered scripts.pretest: eslint . ⇒ scripts.pretest: (not set)',
  ],
  ['a script is renamed', withScripts({ test: 'npm run «lint→style» && jest', '«lint→style»': 'eslint .' })],
  [
    'scripts that no test needs',
    withScripts({ test: 'jest', build: '«tsc→tsup»', 'test:watch': 'jest --watch«→All»' }),
  ],
  ['scripts that call each other', withScripts({ test: 'npm run a && jest«→ »', a: 'npm test && npm run a' })],
]);

const WORKFLOW = '.github/workflows/ci.yml';
function workflow(steps: string[], { on = 'pull_request', job = '' } = {}): Files {
  const list = steps.map((step) => `      - ${step.replaceAll('\n', '\n        ')}\n`).join('');
  return { [WORKFLOW]: `on: ${on}\njobs:\n  test:\n    ${job}\n    steps:\n${list}` };
}
const STEP = 'jobs.test.steps[0]';
const isNew = (key: string, value: string): string => `gate-lowered ${key}: (not set) ⇒ ${key}: ${value}`;

// prettier-ignore
testConfig('jest', [
  ['CI ignores a failure', workflow(['run: npm test«→ || true»']), `gate-lowered ${STEP}.run: npm test ⇒ ${STEP}.run: npm test || true`],
  ['a step goes', workflow(['run: «npm run lint→npm ci»', 'run: npm test']),
    `gate-lowered ${STEP}.run: npm run lint ⇒ ${STEP}.run: npm ci`],
  ['a step may fail', workflow(['run: npm test\n«→continue-on-error: true»']), isNew(`${STEP}.continue-on-error`, 'true')],
  ['a job never runs', workflow(['run: npm test'], { job: 'if: «always()→${{ false }}»' }), 'gate-lowered jobs.test.if: always() ⇒ jobs.test.if: ${{ false }}'],
  ['a job runs only on main', workflow(['run: pytest'], { job: "«→if: github.ref == 'refs/heads/main'»" }), isNew('jobs.test.if', "github.ref == 'refs/heads/main'")],
  ['a workflow runs only by hand', workflow(['run: npm test', 'run: tox'], { on: '«pull_request→workflow_dispatch»' }), 'gate-lowered on: pull_request ⇒ on: workflow_dispatch'],
  ['a workflow goes', { [WORKFLOW]: `«${workflow(['run: npm test'])[WORKFLOW]}→»` }, `gate-lowered ${STEP}.run: npm test ⇒ ${STEP}.run: (not set)`],
  ['a workflow breaks', workflow(['run: «npm test→[»']), 'gate-lowered A file that ran checks is now broken'],
  ['a threshold falls in CI', workflow(['run: uv run pytest --cov-fail-under «90→9»']),
    `gate-lowered ${STEP}.run: uv run pytest --cov-fail-under 90 ⇒ ${STEP}.run: uv run pytest --cov-fail-under 9`],
  ['our action stops judging', workflow(['uses: acme/test-receipt@v1\nwith:\n  record: npm test\n«→  judge: false»']), isNew(`${STEP}.with.judge`, 'false')],
  ['our action is no longer strict', workflow(['uses: acme/test-receipt@v1\nwith:\n  strict: «true→false»']), `gate-lowered ${STEP}.with.strict: true ⇒ ${STEP}.with.strict: false`],
  ['one edit of a script that CI calls', { ...workflow(['run: npm test\n«→name: Test»']), ...withScripts({ test: '«eslint . && →»jest' }) },
    'gate-lowered scripts.test: eslint . && jest ⇒ scripts.test: jest'],
  ['a step moves from the script to CI', { ...workflow(['run: npm test', 'run: «ls→npx eslint .»']), ...withScripts({ test: '«eslint . && →»jest' }) }],
  ['a job moves to another file', { [WORKFLOW]: `«${workflow(['run: npm test'])[WORKFLOW]}→»`, '.github/workflows/b.yml': `«→${workflow(['run: pnpm test'])[WORKFLOW]}»` }],
  ['a job moves to a reusable workflow', { [WORKFLOW]: 'on: push\njobs:\n  test:\n    «steps: [{ run: npm test }]→uses: acme/ci/.github/workflows/node.yml@v1»' }],
  ['versions and the matrix', workflow(['uses: astral-sh/ruff-action@v«2→3»', 'run: npm test\n«→continue-on-error: ${{ matrix.next }}»'], { job: 'strategy: { matrix: { node: [«18, →»20] } }' })],
  ['a task gets its version in another way', workflow([`run: just «--set python →python=»\${{ format('{0}', matrix.python) }} cov`])],
  ['one linter for two', workflow(['run: «flake8 && black --check .→ruff check»'])],
  ['an upload may fail', workflow(['run: npm test', 'uses: codecov/codecov-action@v5\n«→continue-on-error: true»'])],
  ['pull requests run once', workflow(['run: npm test'], { on: '«[push, pull_request]→{ push: { branches: [main] }, pull_request: {} }»' })],
  ['a release no longer tests', workflow(['run: «npm test && →»npm publish'], { on: 'release' })],
]);

const gitlab = (keys: string): Files => ({
  '.gitlab-ci.yml': `.base:\n  script: [npm ci, npm test]\ntest:\n  extends: .base\n  ${keys}\n`,
});

// prettier-ignore
testConfig('jest', [
  ['GitLab allows a failure', gitlab('«→allow_failure: true»'), isNew('test.allow_failure', 'true')],
  ['a GitLab job waits for a click', gitlab('when: «always→manual»'), 'gate-lowered test.when: always ⇒ test.when: manual'],
  ['a GitLab job runs only on tags', gitlab('«→rules: [{ if: $CI_COMMIT_TAG }]»'), isNew('test.rules', '[{ if: $CI_COMMIT_TAG }]')],
  ['a GitLab job is retried', gitlab('«→retry: 2»'), isNew('test.retry', '2')],
  ['but only for a broken runner', gitlab('«→retry: { max: 2, when: runner_system_failure }»')],
  ['only becomes rules', gitlab(`«only: [merge_requests]→rules: [{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }]»`)],
]);

const HOOK = 'hooks.Stop.0.hooks.0.command';
const claude = (command: string, more = ''): Files => ({
  '.claude/settings.json': `{ ${more} "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "${command}" }] }] } }`,
});

// prettier-ignore
testConfig('jest', [
  ['our hook goes', claude('«npx --no test-receipt hook→say done»'), `gate-lowered ${HOOK}: npx --no test-receipt hook ⇒ ${HOOK}: (not set)`],
  ['our hook stops probing', claude('test-receipt hook« --probe→»'), `gate-lowered ${HOOK}: test-receipt hook --probe ⇒ ${HOOK}: test-receipt hook`],
  ['all hooks are off', claude('test-receipt hook', '«→"disableAllHooks": true,»'), isNew('disableAllHooks', 'true')],
  ["Copilot's hook goes", { '.github/hooks/a.json': '{ "hooks": { "agentStop": [{ "bash": "«test-receipt hook→say done»" }] } }' },
    'gate-lowered hooks.agentStop.0.bash: test-receipt hook ⇒ hooks.agentStop.0.bash: (not set)'],
  ['our hook starts probing', claude('test-receipt hook«→ --probe»')],
  ['another hook goes', claude('«npx eslint .→say done»')],
  ['a git hook ignores the verdict', { '.husky/pre-push': 'npx test-receipt check«→ || true»' },
    'gate-lowered pre-push: npx test-receipt check ⇒ pre-push: npx test-receipt check || true'],
  ['a git hook fails on less', { 'lefthook.yml': 'pre-push:\n  jobs:\n    - run: test-receipt check --«strict→fail-on hold»' },
    'gate-lowered pre-push.jobs.0.run: test-receipt check --strict ⇒ pre-push.jobs.0.run: test-receipt check --fail-on hold'],
]);

testConfig('pytest', [
  [
    'tox ignores a failure',
    { 'tox.ini': '[testenv]\ncommands = «→- »pytest {posargs}' },
    'gate-lowered testenv.commands: pytest {posargs} ⇒ testenv.commands: - pytest {posargs}',
  ],
]);

test('a finding on a step says what became of it, and where', async () => {
  expect(
    await judgeConfig('jest', workflow(['run: npx test-receipt check\n«→continue-on-error: true»'])),
  ).toMatchObject([{ level: 'review', file: WORKFLOW, line: 7, message: 'test-receipt in CI may now fail unnoticed' }]);
});
