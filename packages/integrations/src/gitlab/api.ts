import type { Service } from '../http.ts';
import { requireVariable, takeVariable } from '../variables.ts';

/** A job's own token can read no approvals, and on the Free tier no artifacts. */
export const TOKEN_VARIABLE = 'TEST_RECEIPT_GITLAB_TOKEN';

export interface Gitlab extends Service {
  /** The address of the project that a merge request would be merged into. */
  project: string;
  hasAccessToken: boolean;
}

export function connectToGitlab(): Gitlab {
  const url = requireVariable('CI_API_V4_URL');
  const project = `${url}/projects/${process.env.CI_MERGE_REQUEST_PROJECT_ID || requireVariable('CI_PROJECT_ID')}`;
  const gitlab = { name: 'GitLab', url, project };
  if (process.env[TOKEN_VARIABLE]) {
    const nextStep = `Check that ${TOKEN_VARIABLE} has the scope read_api and the role of Reporter, and has not expired.`;
    return { ...gitlab, hasAccessToken: true, headers: { 'private-token': takeVariable(TOKEN_VARIABLE) }, nextStep };
  }
  const nextStep = `Where a job's token may not read artifacts, as on the Free tier, set ${TOKEN_VARIABLE}.`;
  return { ...gitlab, hasAccessToken: false, headers: { 'job-token': requireVariable('CI_JOB_TOKEN') }, nextStep };
}
