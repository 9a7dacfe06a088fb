// What the children of a Node process inherit: above a runner the means to attach, and below it none of them.
import type { ChildProcess } from 'node:child_process';
import path from 'node:path';
import { shimFolder } from '../spool-files.ts';
import { preloadOption } from './option.ts';

const SHELL = /(^|\/)(ba|da|z)?sh$/;

/** What Node's `spawn`, `exec` and `fork` hand to the private method that starts a child. */
interface Spawning {
  file: string;
  envPairs?: string[];
}

/** Puts back what a wrapper such as cross-env or Yarn takes from a child's environment. */
export function keepAttached(child: ChildProcess, spool: string): void {
  const starter = child as unknown as { spawn: (options: Spawning) => unknown };
  const { spawn } = starter;
  starter.spawn = function (options) {
    return spawn.call(this, { ...options, envPairs: attached(options, spool) });
  };
}

function attached({ file, envPairs: pairs = [] }: Spawning, spool: string): string[] {
  const variables = new Map(pairs.map((pair) => pair.split(/(?<!^)=(.*)/s, 2) as [string, string]));
  // An environment that was made anew is left as it is, and so is that of a command with a spool of its own.
  if (variables.get('TEST_RECEIPT_SPOOL') !== spool) return pairs;

  const options = variables.get('NODE_OPTIONS') ?? '';
  if (!options.includes(preloadOption())) variables.set('NODE_OPTIONS', `${preloadOption()} ${options}`.trim());
  const folders = variables.get('PATH')?.split(path.delimiter);
  const shims = shimFolder(spool);
  if (folders && (folders.includes(shims) || SHELL.test(file)))
    variables.set('PATH', [shims, ...without(shims, folders)].join(path.delimiter));
  return [...variables].map(([name, value]) => `${name}=${value}`);
}

/** The tests, and whatever they start, get the PATH and NODE_OPTIONS that they would have had. */
export function detach(env: NodeJS.ProcessEnv, spool: string): void {
  if (env.PATH) env.PATH = without(shimFolder(spool), env.PATH.split(path.delimiter)).join(path.delimiter);
  const options = env.NODE_OPTIONS?.replaceAll(preloadOption(), '').trim();
  if (options) env.NODE_OPTIONS = options;
  else delete env.NODE_OPTIONS;
}

function without(folder: string, folders: string[]): string[] {
  return folders.filter((each) => each !== folder);
}
