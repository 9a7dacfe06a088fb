// A user's project: a git repository outside the checkout, with real runners and the built package linked in.
import { execFileSync, type SpawnOptions } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { x } from 'tinyexec';
import { addPlatformVariables, IS_WINDOWS, linkProgram } from './platform.ts';
import { binOf } from './venv.mjs';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const CLI = path.join(ROOT, 'dist/bin.cjs');

/** Paths and their content. Null deletes. */
export type Files = Record<string, string | Buffer | null>;

export interface Result {
  /** The exit code, or the name of the signal. */
  exit: number | string;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  env?: Record<string, string>;
  /** From the project's root. */
  cwd?: string;
  input?: string;
}

export function temporaryFolder(label = 'folder') {
  return fs.mkdtempSync(path.join(process.env.TESTS_TEMPORARY_ROOT!, `${label}-`));
}

/** Without a filter, Node 22 on Windows crashes on a path that is not ASCII. */
export function copyFolder(from: string, to: string) {
  fs.cpSync(from, to, { recursive: true, filter: () => true });
}

/** Puts the built package into a folder, as an install would. */
export function copyPackage(to: string) {
  for (const name of ['dist', 'package.json']) copyFolder(path.join(ROOT, name), path.join(to, name));
}

// test/latest.mjs sets these, to put the latest release of one runner in the place of the pinned one.
const { TESTS_LATEST_RUNNER, TESTS_NODE_BIN, TESTS_PYTEST_BIN } = process.env;

function modulesOf(runner: string) {
  const isReplaced = TESTS_LATEST_RUNNER && path.basename(TESTS_LATEST_RUNNER) === runner;
  return path.join(isReplaced ? TESTS_LATEST_RUNNER : path.join(ROOT, 'test/runners', runner), 'node_modules');
}

const readManifest = (folder: string) => JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
const listPackages = (runner: string) =>
  Object.keys(readManifest(path.dirname(modulesOf(runner))).devDependencies ?? {});

/** The installed version of the first package that a folder of test/runners lists. */
export function readRunnerVersion(runner: string): string {
  return readManifest(path.join(modulesOf(runner), listPackages(runner)[0]!)).version;
}

function node24Folder() {
  const name = fs
    .readdirSync(modulesOf('node-24'))
    .find((each) => each.endsWith(`${process.platform.replace('32', '')}-${process.arch}`))!;
  return fs.realpathSync(path.join(modulesOf('node-24'), name, 'bin'));
}

function linkFolder(target: string, file: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.symlinkSync(target, file, 'junction');
}

/** Links a runner's packages and their programs as npm would lay them out. */
function install(runner: string, modules: string) {
  for (const name of listPackages(runner)) {
    const folder = fs.realpathSync(path.join(modulesOf(runner), name));
    linkFolder(folder, path.join(modules, name));
    const { bin = {} } = readManifest(folder);
    for (const [program, file] of Object.entries<string>(typeof bin === 'string' ? { [name]: bin } : bin)) {
      linkProgram(modules, program, name, file);
    }
  }
}

export class Project {
  readonly dir: string;
  readonly env: Record<string, string>;

  /** Commits `files` on main. `runners` are folders of test/runners; `node-24` among them puts that Node on the PATH. */
  constructor(files: Files = {}, runners: string[] = [], label = 'project') {
    this.dir = temporaryFolder(label);
    const modules = path.join(this.dir, 'node_modules');
    linkFolder(ROOT, path.join(modules, 'test-receipt'));
    linkProgram(modules, 'test-receipt', 'test-receipt', 'dist/bin.cjs');
    for (const runner of runners) install(runner, modules);

    const node = runners.includes('node-24') ? (TESTS_NODE_BIN ?? node24Folder()) : path.dirname(process.execPath);
    const python = TESTS_PYTEST_BIN ?? binOf(path.join(ROOT, 'test/.venv'));
    const folders = [node, path.join(modules, '.bin'), python, process.env.PATH];
    // A small fixed environment. Above all it lacks the variable by which this run's own recorder silences others.
    const places = { HOME: temporaryFolder('home'), TMPDIR: temporaryFolder('tmp') };
    const git = { GIT_CONFIG_SYSTEM: process.env.GIT_CONFIG_SYSTEM! };
    this.env = { PATH: folders.join(path.delimiter), ...places, ...git, CI: 'true', LANG: 'C.UTF-8' };
    // Node 24 keeps compiled code there for all projects, which takes up to 40% off the start of a runner.
    if (runners.includes('node-24')) {
      this.env.NODE_COMPILE_CACHE = path.join(process.env.TESTS_TEMPORARY_ROOT!, 'compile-cache');
    }

    const ignored = 'node_modules\n__pycache__\n.pytest_cache\ncoverage\ntest-results\n';
    this.write({ 'package.json': '{ "private": true }\n', '.gitignore': ignored, ...files });
    this.git('init', '--quiet', '--initial-branch=main');
    this.commit();
  }

  path(file: string) {
    return path.join(this.dir, file);
  }

  read(file: string) {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
      if (content === null) fs.rmSync(this.path(name), { force: true });
      else fs.writeFileSync(this.path(name), content);
    }
    return this;
  }

  /** Replaces the first `from` in a file, which must hold it. */
  edit(file: string, from: string, to: string) {
    if (!this.read(file).includes(from)) throw new Error(`${file} does not hold ${from}`);
    return this.write({ [file]: this.read(file).replace(from, () => to) });
  }

  git(...args: string[]) {
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    const env = addPlatformVariables(this.env);
    return execFileSync('git', [...identity, ...args], { cwd: this.dir, env, encoding: 'utf8' });
  }

  /** Git brings a POSIX shell for its hooks on every platform. */
  writeGitHook(name: string, script: string) {
    fs.writeFileSync(this.path(`.git/hooks/${name}`), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }

  commit() {
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message=change');
    return this;
  }

  /** Unlike Node's own `spawn`, it starts a `.cmd` file on Windows. */
  start([command, ...args]: string[], { env, cwd = '.' }: RunOptions = {}, more: SpawnOptions = {}) {
    const nodeOptions = { cwd: this.path(cwd), env: addPlatformVariables({ ...this.env, ...env }), ...more };
    return x(command!, args, { nodePath: false, inheritEnv: false, nodeOptions }).process!;
  }

  /** Starts a command away from any terminal, with no input or output, so that `killGroup` can end all of it. */
  startGroup(argv: string[], options?: RunOptions) {
    return this.start(argv, options, { stdio: 'ignore', detached: !IS_WINDOWS });
  }

  /** Never rejects on an exit code. */
  run(argv: string[], { input = '', ...options }: RunOptions = {}) {
    return new Promise<Result>((resolve, reject) => {
      const child = this.start(argv, options);
      const output = { stdout: '', stderr: '' };
      child.stdout!.setEncoding('utf8').on('data', (text) => (output.stdout += text));
      child.stderr!.setEncoding('utf8').on('data', (text) => (output.stderr += text));
      child.stdin!.on('error', () => {}).end(input);
      child.on('error', reject);
      child.on('close', (code, signal) => resolve({ ...output, exit: code ?? signal! }));
    });
  }

  cli(args: string[], options?: RunOptions) {
    return this.run(['test-receipt', ...args], options);
  }

  /** What a command prints with `--format json`, and its `exit`. */
  async json([command, ...args]: string[], options?: RunOptions) {
    const { exit, stdout, stderr } = await this.cli([command!, '--format', 'json', ...args], options);
    if (!stdout) throw new Error(`${command} exited ${exit} and printed no JSON: ${stderr}`);
    return { ...JSON.parse(stdout), exit };
  }
}

/** The rules that a verdict found at `review` or `hold`, each once. */
export function rulesOf({ findings }: { findings: { rule: string; level: string }[] }) {
  return [...new Set(findings.filter(({ level }) => level !== 'note').map(({ rule }) => rule))];
}
