// What the children of a Node process inherit: above a runner the means to attach, and below it none of them.
import type { ChildProcess } from 'node:child_process';
import path from 'node:path';
import { buildShimPath } from '../spool-files.ts';
import { formatPreloadOption } from './option.ts';
import { interceptSpawn, type SpawnRequest } from './spawn-hook.ts';

const SHELL = /(^|\/)(ba|da|z)?sh$/;

/** Puts back what a wrapper such as cross-env or Yarn takes from a child's environment. */
export function keepAttached(child: ChildProcess, spool: string): void {
  interceptSpawn(child, (request) => ({ ...request, envPairs: restoreVariables(request, spool) }));
}

function restoreVariables({ file, envPairs: pairs = [] }: SpawnRequest, spool: string): string[] {
  const variables = new Map(pairs.map((pair) => pair.split(/(?<!^)=(.*)/s, 2) as [string, string]));
  // An environment that was made anew is left as it is, and so is that of a command with a spool of its own.
  if (variables.get('TEST_RECEIPT_SPOOL') !== spool) return pairs;

  const options = variables.get('NODE_OPTIONS') ?? '';
  if (!options.includes(formatPreloadOption()))
    variables.set('NODE_OPTIONS', `${formatPreloadOption()} ${options}`.trim());
  const folders = variables.get('PATH')?.split(path.delimiter);
  const shims = buildShimPath(spool);
  if (folders && (folders.includes(shims) || SHELL.test(file)))
    variables.set('PATH', [shims, ...omitFolder(shims, folders)].join(path.delimiter));
  return [...variables].map(([name, value]) => `${name}=${value}`);
}

/** The tests, and whatever they start, get the PATH and NODE_OPTIONS that they would have had. */
export function detach(env: NodeJS.ProcessEnv, spool: string): void {
  if (env.PATH) env.PATH = omitFolder(buildShimPath(spool), env.PATH.split(path.delimiter)).join(path.delimiter);
  const options = env.NODE_OPTIONS?.replaceAll(formatPreloadOption(), '').trim();
  if (options) env.NODE_OPTIONS = options;
  else delete env.NODE_OPTIONS;
}

function omitFolder(folder: string, folders: string[]): string[] {
  return folders.filter((each) => each !== folder);
}
