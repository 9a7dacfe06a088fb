// Keeps a mutant from doing outside the sandbox what the unmutated tests do not do. A dry run records their effects, and
// a guard in each Node and Python process of a mutant's run refuses any other.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listVariablePatterns, PYTHON_PRELOAD_VARIABLE, formatRequireOption } from '@test-receipt/launch';
import { copyPath, removePath } from '@test-receipt/record';
import type { SandboxPaths } from '@test-receipt/sandbox';
import { createTrialFolder, type TrialFolder } from '../switches/trial-folder.ts';
import { grantPermissions } from './permissions.ts';
import type { Effect, GuardSettings, LogEntry, Permissions } from './protocol.ts';

const PATTERNS: GuardSettings['patterns'] = {
  guardedProgram: String.raw`^(node|(python|pypy)[\d.]*)(\.exe|\.EXE)?$`,
  // These tell which worker or test started a program, and differ between two runs of the same tests.
  runnerVariable: [/^(TEST_RECEIPT_|NODE_|PYTHONPATH|FORCE_COLOR)/, ...listVariablePatterns('perWorker')]
    .map(({ source }) => source)
    .join('|'),
  port: String.raw`(localhost:|127\.0\.0\.1:|(?:port|PORT)[= ])\d+`,
  device: String.raw`^(/dev/(null|zero|tty|stdout|stderr|fd/\d+)|(\\\\\.\\)?(nul|NUL))$`,
};

/** What a command needs in order to run under the guard. */
export interface GuardOptions {
  preloads: string[];
  variables: NodeJS.ProcessEnv;
}

/** One guarded start of a command. */
export interface GuardedRun {
  options: GuardOptions;
  trials: TrialFolder;
  /** The first effect that was refused so far, in words. */
  findRefusal(): string | undefined;
}

export class EffectGuard {
  readonly #paths: SandboxPaths;
  readonly #temporary: string;
  /** The effects of each dry run. */
  readonly #allowed: Effect[][] = [];
  /** The entries of the temporary folder after the latest dry run. */
  #ownEntries = new Set<string>();
  #isAttached = false;

  constructor(paths: SandboxPaths) {
    this.#paths = paths;
    // The name is short, since the path of a socket in there may have only about 100 characters.
    this.#temporary = fs.mkdtempSync(path.join(paths.tempDir, 't'));
  }

  /** Whether a dry run had a Node or Python process. In any other the guard can do nothing. */
  get isAttached(): boolean {
    return this.#isAttached;
  }

  /** They name the temporary folder of all runs, in which Jest keeps what it has compiled. */
  get temporaryVariables(): NodeJS.ProcessEnv {
    return { TMPDIR: this.#temporary, TMP: this.#temporary, TEMP: this.#temporary };
  }

  /** Runs unmutated code. Mutants may do what it does. */
  async record<Result>(command: (run: GuardedRun) => Promise<Result>): Promise<Result> {
    const { readLog, ...run } = this.#prepare(null);
    const result = await command({ ...run, findRefusal: () => undefined });
    const entries = readLog();
    this.#ownEntries = new Set(this.#listTemporary());
    this.#isAttached ||= entries.some(({ kind }) => kind === 'guarded');
    this.#allowed.push(entries.filter((entry) => entry.kind !== 'guarded'));
    return result;
  }

  /** Prepares a run of mutants. */
  enforce(): GuardedRun {
    const { readLog, ...run } = this.#prepare(grantPermissions(this.#allowed));
    const findRefusal = (): string | undefined => {
      const refused = readLog().find((entry) => entry.kind !== 'guarded');
      return refused && this.#describe(refused);
    };
    return { ...run, findRefusal };
  }

  /** A test that failed or hung may have left a lock in the temporary folder, on which the next run would fail. */
  removeLeftovers(): void {
    for (const entry of this.#listTemporary().filter((each) => !this.#ownEntries.has(each))) {
      try {
        removePath(entry);
      } catch {
        // A test has made it read-only, or has left a process that still works on it.
      }
    }
  }

  /** A run may have removed the folder, or put a link in its place. */
  #listTemporary(): string[] {
    const isFolder = fs.lstatSync(this.#temporary, { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? fs.readdirSync(this.#temporary).map((name) => path.join(this.#temporary, name)) : [];
  }

  /** Each run has a folder of its own, so a process that outlives its run stays under that run's permissions and switches. */
  #prepare(permissions: Permissions | null): Omit<GuardedRun, 'findRefusal'> & { readLog: () => LogEntry[] } {
    const { tempDir, root } = this.#paths;
    const temporary = this.#temporary;
    const folder = fs.mkdtempSync(path.join(tempDir, '.guard-'));
    const [preload, log] = [path.join(folder, 'preload.cjs'), path.join(folder, 'log')];
    const settings: GuardSettings = {
      home: tempDir,
      root,
      temporary,
      log,
      nodeOption: formatRequireOption(preload),
      pythonFolder: folder,
      patterns: PATTERNS,
      permissions,
    };
    // The bundle that this file becomes part of lies directly in dist/.
    copyPath(path.join(import.meta.dirname, 'guard-python'), folder);
    fs.copyFileSync(path.join(import.meta.dirname, 'guard.cjs'), preload);
    fs.writeFileSync(path.join(folder, 'settings.json'), JSON.stringify(settings));
    fs.writeFileSync(log, '');
    fs.mkdirSync(temporary, { recursive: true });
    this.removeLeftovers();

    const variables = { ...this.temporaryVariables, [PYTHON_PRELOAD_VARIABLE]: folder };
    const readLines = (): string[] => fs.readFileSync(log, 'utf8').split('\n').slice(0, -1);
    return {
      options: { preloads: [preload], variables },
      trials: createTrialFolder(folder),
      readLog: () => readLines().map((line) => JSON.parse(line) as LogEntry),
    };
  }

  /** Without this run's paths, so that a finding keeps its id, and without variables, which may hold a secret. */
  #describe({ kind, target }: Effect): string {
    const verb = { create: 'create', write: 'change', 'remove-tree': 'remove', start: 'start' }[kind];
    const shown = kind === 'start' ? path.basename(target.split('\0')[0] ?? '') : target;
    const { tempDir, root } = this.#paths;
    return `${verb} ${shown === tempDir || shown === root ? 'the scratch checkout' : shown.replace(os.homedir(), '~')}`;
  }
}
