import path from 'node:path';
import { ACCEPTED_FILE } from '@test-receipt/receipt';
import { Document, isScalar, visit } from 'yaml';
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

export const GITHUB_WORKFLOW_FILE = '.github/workflows/test-receipt.yml';
export const GITHUB_REVIEW_WORKFLOW_FILE = '.github/workflows/test-receipt-review.yml';

/** An organization can demand that every action be named by its commit. */
const PINNED = {
  checkout: { uses: 'actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1', release: 'v7.0.1' },
  node: { uses: 'actions/setup-node@820762786026740c76f36085b0efc47a31fe5020', release: 'v7.0.0' },
  python: { uses: 'actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97', release: 'v7.0.0' },
};

/** The text of a workflow with one job, `test-receipt`, which runs the tests and judges them. */
export function renderGithubWorkflow(project: CiProject): string {
  const { defaultBranch, folder, node, python, failOn } = project;
  // For a project that names npm as its manager, setup-node turns on a cache that fails with no lockfile at the root.
  const cache = node?.hasLockfile && node.folder === '.' ? undefined : false;
  const steps = [
    { uses: PINNED.checkout.uses },
    { uses: PINNED.node.uses, with: { 'node-version': node?.version ?? DEFAULT_NODE, 'package-manager-cache': cache } },
    ...listNodeScripts(project).map(toStep),
    ...(python ? listPythonSteps(python) : []),
    {
      uses: `./${locateNodeModules(project)}/test-receipt`,
      with: {
        record: escapeExpressions(formatRunArguments(project)),
        'working-directory': omitRoot(folder),
        'fail-on': failOn,
      },
    },
  ];
  return renderWorkflow({
    name: 'test-receipt',
    on: {
      push: { branches: [defaultBranch.replace(/[+!]/g, '\\$&')] },
      pull_request: null,
      merge_group: null,
      workflow_dispatch: null,
    },
    permissions: { contents: 'read', actions: 'read', 'pull-requests': 'read' },
    jobs: { 'test-receipt': { 'runs-on': 'ubuntu-latest', env: listVariables(project), steps } },
  });
}

function listPythonSteps(python: PythonSetup): object[] {
  const lines = [
    'python -m venv .venv',
    "echo '*' > .venv/.gitignore",
    'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"',
    'export VIRTUAL_ENV="$PWD/.venv" PATH="$PWD/.venv/bin:$PATH"',
    ...listPythonInstall(python),
  ];
  return [
    { uses: PINNED.python.uses, with: { 'python-version': python.version ?? DEFAULT_PYTHON } },
    toStep({ folder: python.folder, lines }),
  ];
}

/**
 * For `acceptance: approved`: the text of a workflow that runs the one in `workflowFile` again when a review arrives. A
 * run that the review itself started would stand beside the failed one, and not replace it.
 */
export function renderGithubReviewWorkflow(workflowFile: string = GITHUB_WORKFLOW_FILE): string {
  const workflow = quoteWords([path.posix.basename(workflowFile)]);
  const lines = [
    `files=$(gh api --paginate "repos/$GH_REPO/pulls/$NUMBER/files" --jq '.[].filename')`,
    `grep -qxF ${ACCEPTED_FILE} <<< "$files" || exit 0`,
    `run=$(gh run list --workflow ${workflow} --event pull_request --commit "$COMMIT" --json databaseId --jq '.[0].databaseId // empty')`,
    '[ -n "$run" ] || exit 0',
    'until [ "$(gh run view "$run" --json status --jq .status)" = completed ]; do sleep 20; done',
    'gh run rerun "$run"',
  ];
  const env = {
    GH_TOKEN: '${{ github.token }}',
    GH_REPO: '${{ github.repository }}',
    NUMBER: '${{ github.event.pull_request.number }}',
    COMMIT: '${{ github.event.pull_request.head.sha }}',
  };
  const job = {
    // A fork's run gets no token that may start another.
    if: "github.event.review.state != 'commented' && github.event.pull_request.head.repo.full_name == github.repository",
    'runs-on': 'ubuntu-latest',
    'timeout-minutes': 60,
    steps: [{ name: 'Run the check again, if the change accepts a finding', env, run: `${lines.join('\n')}\n` }],
  };
  return renderWorkflow({
    name: 'test-receipt review',
    on: { pull_request_review: { types: ['submitted', 'dismissed'] } },
    permissions: { actions: 'write', 'pull-requests': 'read' },
    jobs: { rerun: job },
  });
}

function toStep({ folder, lines }: Script): object {
  const run = escapeExpressions(lines.length > 1 ? `${lines.join('\n')}\n` : lines.join(''));
  return { run, 'working-directory': omitRoot(folder) };
}

function omitRoot(folder: string): string | undefined {
  return folder === '.' ? undefined : escapeExpressions(folder);
}

function escapeExpressions(text: string): string {
  return text.replaceAll('${{', () => "${{ '${{' }}");
}

function renderWorkflow(workflow: object): string {
  const document = new Document(workflow);
  visit(document, {
    Pair(_, { value }) {
      if (!isScalar(value)) return;
      const pinned = Object.values(PINNED).find(({ uses }) => uses === value.value);
      if (pinned) value.comment = ` ${pinned.release}`;
    },
  });
  return document.toString({ lineWidth: 0, nullStr: '', singleQuote: true });
}
