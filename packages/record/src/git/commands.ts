import { TestReceiptError } from '@test-receipt/receipt';
import { runProgram } from '../system/programs.ts';

/** A git hook sets these variables for its own repository and directory. They would misdirect a git started elsewhere. */
const HOOK_VARIABLES = new Set([
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_PREFIX',
  'GIT_COMMON_DIR',
  'GIT_OBJECT_DIRECTORY',
  'GIT_ALTERNATE_OBJECT_DIRECTORIES',
]);

export interface GitOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

export interface GitResult {
  ok: boolean;
  /** False if git is missing or cannot be executed. `stderr` then says why. */
  isStarted: boolean;
  stdout: string;
  /** Standard output as it was written. */
  bytes: Buffer;
  stderr: string;
}

export function omitGitHookVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !HOOK_VARIABLES.has(name)));
}

/**
 * A split index or a file monitor would write into the user's .git. Git for Windows refuses a path of over 260
 * characters by default, which a file may reach only in a scratch checkout.
 */
const SETTINGS = ['core.fsmonitor=false', 'core.splitIndex=false', 'core.longpaths=true'].flatMap((each) => [
  '-c',
  each,
]);

export function tryGit(args: string[], { cwd, env, input }: GitOptions): GitResult {
  const result = runProgram(['git', ...SETTINGS, ...args], {
    cwd,
    env: { ...omitGitHookVariables(process.env), ...env },
    input,
    maxBuffer: Infinity,
  });
  const bytes = result.stdout ?? Buffer.alloc(0);
  const stderr = result.error?.message ?? result.stderr.toString();
  const isStarted = result.pid > 0;
  return { ok: result.status === 0, isStarted, stdout: bytes.toString(), bytes, stderr };
}

export function runGit(args: string[], options: GitOptions): string {
  const { ok, stdout, stderr } = tryGit(args, options);
  if (ok) return stdout;
  throw new TestReceiptError(
    'cannot-tell',
    `git ${args[0]} failed in ${options.cwd}: ${stderr.trim()}`,
    'Check that "git status" works there, and that every file can be read.',
  );
}

/** The entries of output that was asked for with `-z`. */
export function splitNulTerminated(output: string): string[] {
  return output.split('\0').slice(0, -1);
}
