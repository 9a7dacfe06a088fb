// The guard follows into a child that is Node or Python. Any other program may start only as it did in the dry run.
import childProcess, { type SpawnSyncOptions } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import threads from 'node:worker_threads';
import type { GuardSettings } from '../protocol.ts';
import type { Gate } from './gate.ts';
import { isPackageManager } from './package-managers.ts';

interface Start {
  program: string;
  args: readonly string[];
  cwd: string | URL | undefined;
  env: NodeJS.ProcessEnv;
  /** The program is a line for a shell. */
  shell: boolean;
}

/** What Node's `spawn`, `exec`, `execFile` and `fork` hand to the private method that starts a child. */
interface Spawning {
  file: string;
  args: string[];
  cwd?: string;
  envPairs?: string[];
}

const VARIABLES_AT_START = { ...process.env };

export function guardProcesses(gate: Gate): void {
  const { settings } = gate;
  const guardedProgram = new RegExp(settings.patterns.guardedProgram);
  /** Gives the environment to start it in. */
  const admit = (start: Start): NodeJS.ProcessEnv => {
    const isFollowed =
      guardedProgram.test(path.basename(start.program)) && !isPackageManager(start.args[0] ?? '', settings);
    if (start.shell || !isFollowed) {
      gate.admit({ kind: 'start', target: describeStart(start, settings) });
    }
    return addGuard(start.env, settings);
  };

  const prototype = childProcess.ChildProcess.prototype as unknown as { spawn: (options: Spawning) => unknown };
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    const { file, args, cwd, envPairs = [] } = options;
    const given = Object.fromEntries(envPairs.map((pair) => pair.split(/(?<!^)=(.*)/s, 2) as [string, string]));
    const env = admit({ program: file, args: args.slice(1), cwd, env: given, shell: false });
    return spawn.call(this, { ...options, envPairs: Object.entries(env).map(([name, value]) => `${name}=${value}`) });
  };

  for (const name of ['spawnSync', 'execFileSync', 'execSync'] as const) {
    const guarded = new Proxy(childProcess[name], {
      apply(target, self, [program, second, third]: [string, unknown, unknown]): unknown {
        const args = Array.isArray(second) ? (second as string[]) : [];
        const options = ((Array.isArray(second) ? third : (second ?? third)) ?? {}) as SpawnSyncOptions;
        const shell = name === 'execSync' || Boolean(options.shell);
        const env = admit({ program, args, cwd: options.cwd, env: options.env ?? process.env, shell });
        return Reflect.apply(target, self, [program, ...(name === 'execSync' ? [] : [args]), { ...options, env }]);
      },
    });
    Reflect.set(childProcess, name, guarded);
  }

  // A thread with an environment of its own takes its preloads from that.
  threads.Worker = new Proxy(threads.Worker, {
    construct(target, [file, options]: [string, threads.WorkerOptions?], newTarget): object {
      const own = typeof options?.env === 'object' ? { ...options, env: addGuard(options.env, settings) } : options;
      return Reflect.construct(target, [file, own], newTarget) as object;
    },
  });
}

/** All that may decide what a program does to the disk, less what differs between any two runs. */
function describeStart({ program, args, cwd, env }: Start, { temporary, patterns }: GuardSettings): string {
  const runnerVariable = new RegExp(patterns.runnerVariable);
  const variables = Object.keys({ ...VARIABLES_AT_START, ...env })
    .filter((name) => env[name] !== VARIABLES_AT_START[name] && !runnerVariable.test(name))
    .map((name) => `${name}=${env[name] ?? ''}`)
    .sort();
  const folder = path.resolve(typeof cwd === 'object' && cwd ? fileURLToPath(cwd) : (cwd ?? '.'));
  const [first = '', ...inTemporary] = [program, args.join(' '), folder, ...variables].join('\0').split(temporary);
  // Names in the run's own temporary folder are random, and harmless unless they lead out of it.
  const rests = inTemporary.map((rest) => rest.replace(/^[^\s\0'";|&]*/, (file) => (file.includes('..') ? file : '')));
  return [first, ...rests].join('<tmp>').replace(new RegExp(patterns.port, 'g'), '$1');
}

function addGuard(env: NodeJS.ProcessEnv, { nodeOption, pythonFolder }: GuardSettings): NodeJS.ProcessEnv {
  const prepend = (entry: string, list: string | undefined, separator: string): string =>
    list?.includes(entry) ? list : [entry, list].filter(Boolean).join(separator);
  return {
    ...env,
    NODE_OPTIONS: prepend(nodeOption, env.NODE_OPTIONS, ' '),
    PYTHONPATH: prepend(pythonFolder, env.PYTHONPATH, path.delimiter),
  };
}
