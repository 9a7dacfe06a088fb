// The one way to find and start a program. No shell reads the arguments, but for a batch file such as `npm.cmd`.
import {
  type ChildProcess,
  spawn,
  type SpawnOptions,
  spawnSync,
  type SpawnSyncOptions,
  type SpawnSyncReturns,
} from 'node:child_process';
import type * as Tinyexec from 'tinyexec';
import { HOST, type Platform } from './platform.ts';

/** PATHEXT also lists scripts such as `.JS`, which Windows would open in whatever program it has for them. */
const WINDOWS_EXTENSIONS = ['.com', '.exe', '.bat', '.cmd'];
/** A shell drops variables whose names it could not set, and on macOS those of the dynamic linker. */
const LOST_IN_A_SHELL = /\W|^\d|^DYLD_/;

interface Place {
  cwd?: string | undefined;
  env?: NodeJS.ProcessEnv | undefined;
}

export function startProgram(argv: string[], options: SpawnOptions & Place): ChildProcess {
  return spawn(...prepareStart(argv, options));
}

/** Waits for the program's end. */
export function runProgram(argv: string[], options: SpawnSyncOptions & Place = {}): SpawnSyncReturns<Buffer> {
  return spawnSync(...prepareStart(argv, options)) as SpawnSyncReturns<Buffer>;
}

/** A program that is not found is left to Node, which says so as it does on any system. */
function prepareStart<Options extends Place>(argv: string[], options: Options): [string, string[], Options] {
  const [program = '', ...args] = argv;
  const file = HOST.name === 'win32' ? findWindowsProgram(program, options) : undefined;
  if (file === undefined) return [program, args, options];
  if (/\.(com|exe)$/i.test(file)) return [file, args, options];

  const start = (require('tinyexec') as typeof Tinyexec).normalizeSpawnCommand(file, args, options);
  return [findWindowsProgram(start.command, options) ?? start.command, [...start.args], start.options as Options];
}

export function findOnPath(
  program: string,
  env: NodeJS.ProcessEnv = process.env,
  platform: Platform = HOST,
): string | undefined {
  const { path, name } = platform;
  // A copy of the environment keeps the case that Windows ignores. Of `PATH` and `Path`, Node passes on the first in order.
  const keys = name === 'win32' ? Object.keys(env).filter((key) => /^path$/i.test(key)) : ['PATH'];
  const folders = env[keys.sort()[0] ?? '']?.split(path.delimiter) ?? [];
  return folders
    .filter(Boolean)
    .map((folder) => (name === 'win32' ? folder.replaceAll('"', '') : folder))
    .flatMap((folder) => listFileNames(path.join(folder, program), platform))
    .find((file) => platform.isFile(file));
}

/** cmd looks in the working directory first. Here that comes last, so no file of a change takes the place of git or npm. */
export function findWindowsProgram(program: string, place: Place, platform: Platform = HOST): string | undefined {
  const { cwd = '.', env } = place;
  const own = platform.path.resolve(cwd, program);
  const isPath = /[\\/]/.test(program);
  // Beside each `.cmd` in node_modules/.bin lies a script for sh, with no extension. So the bare name comes last.
  const inFolder = [...listFileNames(own, platform), ...(isPath ? [own] : [])];
  const onPath = isPath ? undefined : findOnPath(program, env, platform);
  return onPath ? platform.path.resolve(onPath) : inFolder.find((file) => platform.isFile(file));
}

function listFileNames(program: string, { name, path }: Platform): string[] {
  const isWhole = name !== 'win32' || WINDOWS_EXTENSIONS.includes(path.extname(program).toLowerCase());
  return isWhole ? [program] : WINDOWS_EXTENSIONS.map((extension) => program + extension);
}

/** Whether a shell script in front of a program would pass on all of these variables. */
export function survivesShell(env: NodeJS.ProcessEnv): boolean {
  return !Object.keys(env).some((name) => LOST_IN_A_SHELL.test(name));
}
