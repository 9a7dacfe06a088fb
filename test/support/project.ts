// A user's project: a git repository outside the checkout, with real runners and the built package linked in.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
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

const modulesOf = (runner: string) => path.join(ROOT, 'test/runners', runner, 'node_modules');

function node24Folder() {
  const name = fs
    .readdirSync(modulesOf('node-24'))
    .find((each) => each.endsWith(`${process.platform.replace('32', '')}-${process.arch}`))!;
  return fs.realpathSync(path.join(modulesOf('node-24'), name, 'bin'));
}

function link(target: string, file: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.symlinkSync(target, file);
}

/** Links a runner's packages and their programs as npm would lay them out. */
function install(runner: string, modules: string) {
  const manifest = (folder: string) => JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  for (const name of Object.keys(manifest(path.dirname(modulesOf(runner))).devDependencies ?? {})) {
    const folder = fs.realpathSync(path.join(modulesOf(runner), name));
    link(folder, path.join(modules, name));
    const { bin = {} } = manifest(folder);
    for (const [program, file] of Object.entries<string>(typeof bin === 'string' ? { [name]: bin } : bin)) {
      link(path.join(folder, file), path.join(modules, '.bin', program));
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
    link(ROOT, path.join(modules, 'test-receipt'));
    link(CLI, path.join(modules, '.bin/test-receipt'));
    for (const runner of runners) install(runner, modules);

    const node = runners.includes('node-24') ? node24Folder() : path.dirname(process.execPath);
    const folders = [node, path.join(modules, '.bin'), binOf(path.join(ROOT, 'test/.venv')), process.env.PATH];
    // A small fixed environment. Above all it lacks the variable by which this run's own recorder silences others.
    const places = { HOME: temporaryFolder('home'), TMPDIR: temporaryFolder('tmp') };
    this.env = { PATH: folders.join(path.delimiter), ...places, CI: 'true', LANG: 'C.UTF-8' };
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
    return execFileSync('git', [...identity, ...args], { cwd: this.dir, env: this.env, encoding: 'utf8' });
  }

  commit() {
    this.git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message=change');
    return this;
  }

  /** Never rejects on an exit code. */
  run([command, ...args]: string[], { env, cwd = '.', input = '' }: RunOptions = {}) {
    return new Promise<Result>((resolve, reject) => {
      const child = spawn(command!, args, { cwd: this.path(cwd), env: { ...this.env, ...env } });
      const output = { stdout: '', stderr: '' };
      child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
      child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
      child.stdin.on('error', () => {}).end(input);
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
