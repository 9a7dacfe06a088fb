export { runHook } from './agents/hook.ts';
export { AGENT_SETTINGS, type AgentName } from './agents/settings.ts';
export { type GithubStep, judgeOnGithub, openGithubStep, storeOnGithub } from './github/steps.ts';
export { judgeOnGitlab } from './gitlab/job.ts';
export { GITHUB_WORKFLOW_FILE, renderGithubReviewWorkflow, renderGithubWorkflow } from './jobs/github-workflow.ts';
export { renderGitlabJob } from './jobs/gitlab-job.ts';
export type { CiProject, NodeSetup, PythonSetup } from './jobs/project.ts';
export { applyInit, type InitChoices, type InitPlan, isEmptyPlan, planInit } from './init/init.ts';
export { type CiService, type Survey, surveyProject } from './init/survey.ts';
