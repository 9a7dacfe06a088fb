// What a test must spell otherwise on Windows, and what it cannot test there.
import fs from 'node:fs';
import path from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

/** The reasons for `test.skipIf`. A test that only uses one of these on its way is written without it. */
export const LACKS = {
  /** Windows can end a process at once, and cannot send it a signal to handle or to be seen in its exit. */
  signals: IS_WINDOWS,
  /** Windows has no pipe that is a file, as a FIFO or /dev/stdin is. */
  fifos: IS_WINDOWS,
  /** Python's pty module, which gives a test a terminal, does not exist on Windows. */
  terminal: IS_WINDOWS,
  /** Windows has no permission bits. */
  fileModes: IS_WINDOWS,
  /** Windows has no `ulimit`. */
  resourceLimits: IS_WINDOWS,
  /** The steps of the Action and of the GitLab jobs are shell scripts, and so are the shims that `run` puts on the PATH. */
  posixShell: IS_WINDOWS,
};

/** The `exit` of a process that got SIGKILL. */
export const KILLED = IS_WINDOWS ? 1 : 'SIGKILL';

/** The command that runs a line in sh or cmd. Both know `&&`, `||`, `>` and `exit`, and they differ on quotes. */
export const inShell = (line: string) => (IS_WINDOWS ? ['cmd', '/d', '/s', '/c', line] : ['sh', '-c', line]);

/** A line of that shell, or an npm script, that sets variables for a command. In cmd they stay set for the rest of the line. */
export function withVariables(variables: Record<string, string>, command: string) {
  const assign = ([name, value]: string[]) => (IS_WINDOWS ? `set ${name}=${value}&&` : `${name}="${value}"`);
  return [...Object.entries(variables).map(assign), command].join(' ');
}

/** What that shell replaces with the value of a variable. */
export const expand = (name: string) => (IS_WINDOWS ? `%${name === 'PWD' ? 'CD' : name}%` : `$${name}`);

/** A project with this file has `node copy.cjs FROM TO`, for a file or a folder. */
export const COPIER = {
  'copy.cjs': "require('node:fs').cpSync(process.argv[2], process.argv[3], { recursive: true });\n",
};

/** An odd name for a file, less the characters that this platform forbids in one. */
export const toLegalName = (name: string) => (IS_WINDOWS ? name.replace(/["*:<>?|\n]/g, '') : name);

/** A path that can stand in a string literal or a glob. */
export const withSlashes = (file: string) => file.replaceAll(path.sep, '/');

/** Writes a Node script that starts by its name once its folder is on the PATH. */
export function writeProgram(file: string, source: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/usr/bin/env node\n${source}\n`, { mode: 0o755 });
  if (IS_WINDOWS) fs.writeFileSync(`${file}.cmd`, `@node "%~dp0${path.basename(file)}" %*\r\n`);
}

/** Puts `file` of the installed package `name` into node_modules/.bin, as npm does. */
export function linkProgram(modules: string, program: string, name: string, file: string) {
  const entry = path.join(modules, '.bin', program);
  fs.mkdirSync(path.dirname(entry), { recursive: true });
  fs.rmSync(entry, { force: true });
  if (IS_WINDOWS) {
    fs.writeFileSync(`${entry}.cmd`, `@node "%~dp0${path.join('..', name, file)}" %*\r\n`);
    // Git for Windows runs hooks in a shell of its own.
    fs.writeFileSync(entry, `#!/bin/sh\nexec node "$(dirname "$0")/../${name}/${file}" "$@"\n`);
  } else {
    fs.symlinkSync(path.join(fs.realpathSync(path.join(modules, name)), file), entry);
  }
}

/** Tests name these two places by TMPDIR and HOME. This adds the variables that Windows reads for them. */
export function addPlatformVariables(env: Record<string, string>): Record<string, string | undefined> {
  if (!IS_WINDOWS) return env;
  const { ComSpec, PATHEXT, SystemRoot } = process.env;
  const data = { APPDATA: `${env.HOME}\\AppData\\Roaming`, LOCALAPPDATA: `${env.HOME}\\AppData\\Local` };
  return { ComSpec, PATHEXT, SystemRoot, TEMP: env.TMPDIR, TMP: env.TMPDIR, USERPROFILE: env.HOME, ...data, ...env };
}
