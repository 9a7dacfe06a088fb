export type { Step } from './build.ts';
export { runUninterrupted } from './lifetime.ts';
export { readManifest, findOnPath, chooseScriptRunner } from './package-manager.ts';
export { type SandboxPaths, listFolderChain } from './paths.ts';
export { quoteOutput } from './quote-output.ts';
export type { Files } from './rewrite.ts';
export type { Attempt, RunOptions, SandboxRun } from './runner.ts';
export type { SharedInstalls } from './shared-installs.ts';
export { type Sandbox, withSandbox, withSharedInstalls } from './sandbox.ts';
