import path from 'node:path';
import { stringify } from 'yaml';
import type { CiProject, PythonSetup } from './project.ts';
import {
  DEFAULT_NODE,
  DEFAULT_PYTHON,
  formatRunArguments,
  listNodeScripts,
  listPythonInstall,
  listVariables,
  locateNodeModules,
  quoteWords,
  type Script,
} from './setup.ts';

const RULES = [
  { if: '$CI_PIPELINE_SOURCE == "merge_request_event"' },
  { if: '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH' },
];

/**
 * The text of one job, `test-receipt`, which runs the tests and judges them. It can be added to the end of any
 * .gitlab-ci.yml that has its stage, as a file with no `stages` has `test`. Without `hasRules` it runs in the pipelines
 * that the project has, and starts no others.
 */
export function renderGitlabJob(project: CiProject, stage = 'test', hasRules = true): string {
  const { folder, node, python, failOn } = project;
  const tool = `"$CI_PROJECT_DIR"/${quoteWords([path.posix.join(locateNodeModules(project), '.bin/test-receipt')])}`;
  const runArguments = formatRunArguments(project);
  const lines = [
    // A red run gets its verdict too, which is a hold.
    `${tool} run ${project.junit?.length ? '' : '-- '}${runArguments} || echo "The tests failed."`,
    `${tool} gitlab --replay${failOn ? ` --fail-on ${failOn}` : ''}`,
  ];
  const scripts = [...listNodeScripts(project), ...(python ? [buildPythonScript(python)] : []), { folder, lines }];
  const job = {
    stage,
    image: `node:${node?.version ?? DEFAULT_NODE}`,
    rules: hasRules ? RULES : undefined,
    variables: listVariables(project),
    // The file's own default may be written for another image.
    before_script: [],
    script: joinScripts(scripts),
    artifacts: {
      when: 'always',
      expose_as: 'test receipt',
      paths: ['test-receipt-report/', 'test-receipts/'],
      reports: { codequality: 'test-receipt-report/code-quality.json' },
    },
  };
  return stringify({ 'test-receipt': job }, { lineWidth: 0, singleQuote: true });
}

/** No official image has both Node and a chosen Python, so uv supplies the Python. */
function buildPythonScript(python: PythonSetup): Script {
  const lines = [
    'apt-get update -qq',
    'apt-get install -qq -y pipx',
    'export PATH="$HOME/.local/bin:$PATH"',
    'pipx install uv',
    quoteWords(['uv', 'venv', '--seed', '--python', python.version ?? DEFAULT_PYTHON, '.venv']),
    '. .venv/bin/activate',
    ...listPythonInstall(python),
  ];
  return { folder: python.folder, lines: [...new Set(lines)] };
}

/** All lines of a job run in one shell, which starts at the root. */
function joinScripts(scripts: Script[]): string[] {
  return scripts.flatMap(({ folder, lines }, n) => {
    const isThere = folder === (scripts[n - 1]?.folder ?? '.');
    return isThere ? lines : [`cd "$CI_PROJECT_DIR"/${quoteWords([folder])}`, ...lines];
  });
}
