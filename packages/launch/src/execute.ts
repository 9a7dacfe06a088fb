import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { startProgram } from '@test-receipt/record';
import { killProcessTree } from './descendants.ts';
import { openOutput, type OutputTarget } from './output.ts';
import { passSignalsTo } from './signals.ts';

/** What a shell exits with when it cannot start a command. */
const NOT_STARTED = 127;
const SHELL = process.platform === 'win32' ? 'cmd /c' : 'sh -c';

export interface ExecuteOptions {
  argv: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A private folder, for pipes. */
  folder: string;
  /** By default `inherit`, the only one with which the command gets our standard input. */
  output?: OutputTarget;
  /** Keeps our standard input from the command. Vitest watches for edits if that is a terminal. */
  withoutInput?: boolean;
  /** After this long, the command and its descendants are killed. */
  timeoutMs?: number;
  /** Kills them as the time limit does. */
  abort?: AbortSignal;
}

export interface Ending {
  /** Null if a signal ended the command. */
  exitCode: number | null;
  signal?: NodeJS.Signals;
  /** The end of what the command printed, unmasked. Absent on a terminal. */
  output?: string;
  /** `timeoutMs` ended the command. */
  stopped: boolean;
  /** We got this signal while the command ran, and passed it on. The user wants us to end too. */
  interrupted?: NodeJS.Signals;
  /** Why the command could not be started, as a sentence. The exit code is then 127. */
  notStarted?: string;
}

export async function execute({ argv, cwd, env, folder, ...options }: ExecuteOptions): Promise<Ending> {
  const output = openOutput(options.output ?? 'inherit', folder);
  if (options.withoutInput) output.stdio[0] = 'ignore';
  let child: ChildProcess;
  try {
    child = startProgram(argv, { cwd, env, stdio: output.stdio });
    if (child.pid === undefined) await once(child, 'spawn');
  } catch (error) {
    await output.close();
    const notStarted = explainNotStarted(argv[0] ?? '', error as NodeJS.ErrnoException);
    return { exitCode: NOT_STARTED, output: notStarted, stopped: false, notStarted };
  }

  let stopped = false;
  const stop = (): void => {
    stopped = true;
    killProcessTree(child.pid!);
  };
  const timer = options.timeoutMs === undefined ? undefined : setTimeout(stop, options.timeoutMs);
  options.abort?.addEventListener('abort', stop);
  if (options.abort?.aborted) stop();
  const signals = passSignalsTo(child.pid!);

  output.follow(child);

  const [exitCode, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals | null];
  clearTimeout(timer);
  options.abort?.removeEventListener('abort', stop);
  const interrupted = signals.end();
  const tail = await output.close();
  return { exitCode, signal: signal ?? undefined, output: tail, stopped, interrupted };
}

function explainNotStarted(command: string, error: NodeJS.ErrnoException): string {
  const cannot = `"${command}" could not be started:`;
  if (error.code === 'EACCES') return `${cannot} it is not executable. Check its permissions.`;
  if (error.code !== 'ENOENT') return `${cannot} ${error.message}.`;
  return /\s/.test(command)
    ? `${cannot} there is no such program. Give the command without quotes, or as: ${SHELL} "…"`
    : `${cannot} there is no such program. Check the name and PATH; a project's own programs need npx or an npm script.`;
}
