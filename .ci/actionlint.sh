#!/usr/bin/env bash
# Lints this repository's workflows and scripts, the templates and the workflows that "init" writes, and the Action's own steps.
set -euo pipefail
cd "$(dirname "$0")/.."

actionlint=$(.ci/conda-tool.sh actionlint)
shellcheck=$(.ci/conda-tool.sh shellcheck)
"$shellcheck" .ci/run .ci/*.sh
"$actionlint" -shellcheck "$shellcheck" .github/workflows/*.yml

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
git init --quiet "$project"
mkdir -p "$project/.github/workflows"
for folder in . {.,web,.test-receipt-tool}/node_modules/test-receipt; do
  mkdir -p "$project/$folder"
  cp action.yml "$project/$folder"
done
for template in ci/github*.yml; do
  sed 's#OWNER/test-receipt@COMMIT#./#' "$template" >"$project/.github/workflows/${template#ci/}"
done

WORKFLOWS="$project/.github/workflows" node_modules/.bin/tsx --tsconfig tsconfig.base.json --input-type=module <<'JS'
import fs from 'node:fs';
import { renderGithubReviewWorkflow, renderGithubWorkflow } from './packages/integrations/src/jobs/github-workflow.ts';
import { PROJECTS } from './test/integrations/described-projects.ts';
const write = (name, text) => fs.writeFileSync(`${process.env.WORKFLOWS}/written-${name}.yml`, text);
for (const [name, project] of Object.entries(PROJECTS)) write(name, renderGithubWorkflow(project));
write('review', renderGithubReviewWorkflow());
JS

# actionlint reads the steps of workflows alone, so the Action's are put in one.
(cd test && node --input-type=module) >"$project/.github/workflows/steps.yml" <<'JS'
import fs from 'node:fs';
import { parse, stringify } from 'yaml';
const action = parse(fs.readFileSync('../action.yml', 'utf8'));
const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
const job = { 'runs-on': 'ubuntu-latest', steps: action.runs.steps };
console.log(stringify({ on: { workflow_call: { inputs } }, jobs: { job } }, { aliasDuplicateObjects: false }));
JS

cd "$project"
"$actionlint" -shellcheck "$shellcheck"
