// The files that give a CI service its job. A job that is there already stays as its owners left it.
import fs from 'node:fs';
import path from 'node:path';
import { readTextFile } from '@test-receipt/receipt';
import { parseAllDocuments } from 'yaml';
import {
  GITHUB_REVIEW_WORKFLOW_FILE,
  GITHUB_WORKFLOW_FILE,
  renderGithubReviewWorkflow,
  renderGithubWorkflow,
} from '../jobs/github-workflow.ts';
import { renderGitlabJob } from '../jobs/gitlab-job.ts';
import type { CiProject } from '../jobs/project.ts';
import { type CiService, GITLAB_FILE, type Survey } from './survey.ts';
import { type FileEdit, matchLineEnds, readUserFile, refuseFile } from './user-file.ts';

export interface JobPlan {
  /** Those that stay as they are included. */
  files: FileEdit[];
  isNew: boolean;
  /** A file of the user's own that runs test-receipt already. */
  foundIn?: string;
}

const JOB = 'test-receipt';
const WORKFLOWS = '.github/workflows';
const JUDGES = /^[^#\n]*(uses:.*test-receipt|test-receipt"? (check|diff|github|gitlab)\b)/m;

export function planJob(service: CiService, survey: Survey, project: CiProject): JobPlan {
  return service === 'github' ? planWorkflow(survey, project) : planGitlabJob(survey.root, project);
}

function planWorkflow({ root, policy }: Survey, project: CiProject): JobPlan {
  const own = readUserFile(root, GITHUB_WORKFLOW_FILE);
  const foundIn = own.text?.trim() ? undefined : findJudgingWorkflow(root);
  if (own.text?.trim() && !JUDGES.test(own.text)) throw refuseFile(own.path, 'does not run test-receipt', 'Rename it');
  const isNew = !foundIn && !own.text?.trim();
  const files = foundIn ? [] : [{ ...own, newText: isNew ? renderGithubWorkflow(project) : own.text! }];
  if (policy.acceptance === 'approved') {
    const review = readUserFile(root, GITHUB_REVIEW_WORKFLOW_FILE);
    files.push({ ...review, newText: review.text ?? renderGithubReviewWorkflow(foundIn) });
  }
  return { files, isNew, foundIn };
}

function findJudgingWorkflow(root: string): string | undefined {
  const folder = path.join(root, WORKFLOWS);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  return names.map((name) => `${WORKFLOWS}/${name}`).find((file) => JUDGES.test(readTextFile(path.join(root, file))));
}

function planGitlabJob(root: string, project: CiProject): JobPlan {
  const file = readUserFile(root, GITLAB_FILE);
  const { text = '' } = file;
  const pipeline = parsePipeline(text);
  if (pipeline instanceof Error) throw refuseFile(GITLAB_FILE, `is not a pipeline in YAML: ${pipeline.message}`);
  if (JOB in pipeline) return { files: [{ ...file, newText: text }], isNew: false };
  if (JUDGES.test(text)) return { files: [], isNew: false, foundIn: GITLAB_FILE };

  const gap = text.trim() ? '\n'.repeat(text.endsWith('\n') ? 1 : 2) : '';
  // A merge request's own pipeline alone decides whether it can merge. One with only our job would ungate all others.
  const hasRules = Object.keys(pipeline).length === 0 || /^[^#\n]*merge_request/m.test(text);
  const newText = text + matchLineEnds(gap + renderGitlabJob(project, chooseStage(pipeline.stages), hasRules), text);
  const after = parsePipeline(newText);
  if (after instanceof Error || Object.keys(after).join() !== [...Object.keys(pipeline), JOB].join()) {
    throw refuseFile(
      GITLAB_FILE,
      'has a layout that no job can be added to',
      'Start each top-level key on a line of its own',
    );
  }
  return { files: [{ ...file, newText }], isNew: true };
}

/** A file may begin with a document that declares its inputs. GitLab allows a key twice, and has tags of its own. */
function parsePipeline(text: string): Record<string, unknown> | Error {
  const documents = parseAllDocuments(text, { uniqueKeys: false, logLevel: 'silent' });
  const [fault] = documents.flatMap(({ errors }) => errors);
  if (fault) return new Error(fault.message.replace(/:?\n[^]*/, ''));
  try {
    const value: unknown = documents.at(-1)?.toJS({ maxAliasCount: -1 }) ?? {};
    if (typeof value !== 'object' || Array.isArray(value)) return new Error('its top is no mapping');
    return value as Record<string, unknown>;
  } catch (error) {
    return error as Error;
  }
}

function chooseStage(stages: unknown): string | undefined {
  const names = Array.isArray(stages) ? stages.flat().map(String) : [];
  if (names.includes('test')) return 'test';
  return names.find((name) => /test|check|verif/i.test(name)) ?? names.find((name) => !name.startsWith('.'));
}
