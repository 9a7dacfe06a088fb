// What init finds out about a repository before it asks or plans anything.
import fs from 'node:fs';
import path from 'node:path';
import { findDefaultBranch } from '@test-receipt/core';
import { POLICY_FILE, TestReceiptError } from '@test-receipt/receipt';
import { findCheckout, resolveRealPath, toRepoPath, tryGit } from '@test-receipt/record';
import { parsePolicy, type Policy } from '@test-receipt/verify';
import { AGENT_SETTINGS, type AgentName } from '../agents/settings.ts';
import type { NodeSetup, PythonSetup } from '../jobs/project.ts';
import { findNodeSetup, findPythonSetup } from './find-setup.ts';
import { findTests, type Tests } from './find-tests.ts';
import { readUserFile } from './user-file.ts';

export type CiService = 'github' | 'gitlab';

export const GITLAB_FILE = '.gitlab-ci.yml';

export interface Survey {
  root: string;
  defaultBranch: string;
  /** That of the working tree. */
  policy: Policy;
  tests: Tests;
  node: NodeSetup | undefined;
  python: PythonSetup | undefined;
  ci: CiService | undefined;
  agents: AgentName[];
}

/** `command` is the test command, where the user gave one. */
export function surveyProject(cwd: string, command: string[]): Survey {
  const { root, git } = findCheckout(cwd);
  if (!git) throw new TestReceiptError('usage', `${root} is in no git checkout.`, 'Run "git init" first.');
  const { text } = readUserFile(root, POLICY_FILE);
  const policy = text === undefined ? {} : parsePolicy(text, POLICY_FILE);
  const tests = findTests(root, toRepoPath(root, resolveRealPath(cwd)), policy, command);
  const has = (file: string): boolean => fs.existsSync(path.join(root, file));
  return {
    root,
    defaultBranch: nameDefaultBranch(root),
    policy,
    tests,
    node: findNodeSetup(root, tests),
    python: findPythonSetup(root, tests),
    ci: has(GITLAB_FILE) ? 'gitlab' : has('.github/workflows') ? 'github' : findHost(root),
    agents: (Object.keys(AGENT_SETTINGS) as AgentName[]).filter((name) => AGENT_SETTINGS[name].signs.some(has)),
  };
}

function findHost(cwd: string): CiService | undefined {
  const url = tryGit(['remote', 'get-url', 'origin'], { cwd }).stdout;
  return /[/@](github|gitlab)\./.exec(url)?.[1] as CiService | undefined;
}

/** Its name on the server, without that of a remote. */
function nameDefaultBranch(cwd: string): string {
  const ask = (...args: string[]): string => tryGit(args, { cwd }).stdout.trim();
  const ref = findDefaultBranch(cwd) ?? (ask('symbolic-ref', '--short', 'HEAD') || 'main');
  const remote = ask('remote')
    .split('\n')
    .find((name) => ref.startsWith(`${name}/`));
  return remote ? ref.slice(remote.length + 1) : ref;
}
