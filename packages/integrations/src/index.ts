export { runHook } from './agents/hook.ts';
export { type GithubStep, judgeOnGithub, openGithubStep, storeOnGithub } from './github/steps.ts';
export { judgeOnGitlab } from './gitlab.ts';
