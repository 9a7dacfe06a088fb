// The probe's end inside each Node process and thread of a run. Instrumented code asks it whether a switch is on, and
// the runners' adapters tell it which test is running.
import fs from 'node:fs';
import path from 'node:path';
import { groupBy, hasFailures, type RunReport } from '@test-receipt/receipt';
import {
  type FileRunner,
  markAsRunner,
  type Probe,
  PROBE_KEY,
  retryWhileLocked,
  type Scope,
  toRepoPath,
} from '@test-receipt/record';
import {
  ANSWER_FILE,
  buildTestKey,
  FAILED_FILE,
  HOT_HITS,
  POLL_MS,
  SWITCH_KEY,
  TRACE_FILE,
  type Trial,
  TRIAL_FILE,
  type TrialAnswer,
} from './protocol.ts';

// Tests may replace any of these.
const { closeSync, existsSync, openSync, readFileSync, renameSync, statSync, writeFileSync, writeSync } = fs;
const { now } = Date;
const { setTimeout } = globalThis;

export function installSwitchboard(folder: string, root: string): Probe {
  const switchboard = new Switchboard(folder, root);
  // Jest gives the tests a deep copy of `process`, in which only a function stays what it is.
  Object.defineProperties(process, {
    [SWITCH_KEY]: { value: (id: number) => switchboard.isOn(id), configurable: true },
    [PROBE_KEY]: { value: switchboard, configurable: true },
  });
  return switchboard;
}

class Switchboard implements Probe {
  readonly #folder: string;
  readonly #root: string;
  readonly #name = Math.random().toString(36).slice(2);
  #trial: Trial = {};
  #skipped = new Set<string>();
  /** How often each switch was passed in this trial. */
  #counts: number[] = [];
  /** The switches that the trace has for the tests that are running. */
  readonly #traced = new Set<number>();
  #untraced: number[] = [];
  #unwritten = '';
  #scopes = 0;
  #isInTest = false;
  #lastLook = { at: 0, traceSize: 0 };

  constructor(folder: string, root: string) {
    this.#folder = folder;
    this.#root = root;
    this.#readTrial();
  }

  get bails(): boolean {
    return this.#trial.bail === true;
  }

  isOn(id: number): boolean {
    const { recordsCoverage, mutant, maxHits = Infinity } = this.#trial;
    if (!recordsCoverage && id !== mutant) return false;
    const count = (this.#counts[id] = (this.#counts[id] ?? 0) + 1);
    if (recordsCoverage) {
      this.#recordHit(id, count);
      return false;
    }
    if (count === 1) this.#write({ kind: 'hits', switches: [id] });
    if (count <= maxHits) return true;
    if (count === maxHits + 1) this.#write({ kind: 'endless-loop' });
    throw new Error('test-receipt stopped an endless loop');
  }

  enter({ file, title }: Scope): (hasFailed?: boolean) => void {
    // A worker may outlive its trial.
    if (!title) this.#readTrial();
    const scope = ++this.#scopes;
    this.#changeScope({ kind: 'enter', scope, file: file && this.#toRepoPath(file), title });
    this.#isInTest = title !== undefined;
    return (hasFailed) => {
      this.#changeScope({ kind: 'leave', scope });
      this.#isInTest = false;
      if (hasFailed && this.bails) this.#append(FAILED_FILE, '');
    };
  }

  skips({ file, title }: Scope): boolean {
    const own = file ? this.#toRepoPath(file) : '';
    if (this.#trial.files?.includes(own) === false || this.#skipped.has(buildTestKey({ file: own, title })))
      return true;
    return this.bails && existsSync(path.join(this.#folder, FAILED_FILE));
  }

  reportBlindSpot(): void {
    this.#write({ kind: 'blind-spot' });
  }

  async runFiles<Entry, Result>(runner: FileRunner<Entry, Result>): Promise<Result> {
    const { entries, getFile, run, isInProcess } = runner;
    // What ran so far, such as a global setup, ran for all tests.
    this.enter({})();
    const byFile = groupBy(entries, (entry) => this.#toRepoPath(getFile(entry)));
    const pick = (): Entry[] => this.#trial.files?.flatMap((file) => byFile.get(file) ?? []) ?? entries;
    // With no file at all a runner fails, and would end the user's script.
    if (this.#trial.staysWhile === undefined) return run(pick().length > 0 ? pick() : entries.slice(0, 1));

    let result: Result | undefined;
    while (this.#trial.staysWhile !== undefined) {
      await pause();
      const resources = process.getActiveResourcesInfo().length;
      const report = await runUntilFailure(pick(), async (entry) => (result = await run([entry])));
      const isSpoiled = isInProcess === true && hasFailures(report) && (await keepsMoreOpen(resources));
      const answer: TrialAnswer<RunReport> = { report, isSpoiled };
      const file = path.join(this.#folder, ANSWER_FILE);
      writeFileSync(`${file}.part`, JSON.stringify(answer));
      retryWhileLocked(() => renameSync(`${file}.part`, file));
      await this.#awaitNextTrial();
    }
    return result ?? run([]);
  }

  async #awaitNextTrial(): Promise<void> {
    const { serial, staysWhile } = this.#trial;
    while (this.#trial.serial === serial) {
      await pause();
      try {
        process.kill(staysWhile!, 0);
      } catch {
        // The probe was killed, and could not end this process.
        process.exit(1);
      }
      this.#readTrial();
    }
  }

  #readTrial(): void {
    try {
      const trial = JSON.parse(readFileSync(path.join(this.#folder, TRIAL_FILE), 'utf8')) as Trial;
      if (trial.serial !== this.#trial.serial) this.#counts = [];
      this.#trial = trial;
      this.#skipped = new Set(trial.skipped);
    } catch {
      // A test has replaced the file system, or this process has outlived the probe.
    }
  }

  #recordHit(id: number, count: number): void {
    if (count === HOT_HITS) this.#write({ kind: 'hot', switches: [id] });
    if (this.#scopes === 0) this.#noticeOtherTests();
    if (this.#traced.has(id)) return;
    this.#traced.add(id);
    if (this.#isInTest) this.#untraced.push(id);
    else this.#write({ kind: 'hits', switches: [id] });
  }

  /** A server that runs no test itself may serve many. When another process has written to the trace, one may have begun. */
  #noticeOtherTests(): void {
    if (now() === this.#lastLook.at) return;
    const traceSize = statSync(path.join(this.#folder, TRACE_FILE), { throwIfNoEntry: false })?.size ?? 0;
    if (traceSize !== this.#lastLook.traceSize) this.#traced.clear();
    this.#lastLook = { at: now(), traceSize };
  }

  #changeScope(entry: object): void {
    if (this.#untraced.length > 0) this.#write({ kind: 'hits', switches: this.#untraced });
    this.#untraced = [];
    this.#traced.clear();
    this.#write(entry);
  }

  /** While a test has replaced the file system, the lines wait. */
  #write(entry: object): void {
    this.#unwritten += `${JSON.stringify({ by: this.#name, ...entry })}\n`;
    const written = this.#append(TRACE_FILE, this.#unwritten);
    if (written > 0) this.#unwritten = '';
    this.#lastLook.traceSize += written;
  }

  #append(name: string, text: string): number {
    try {
      const descriptor = openSync(path.join(this.#folder, name), 'a');
      const written = writeSync(descriptor, text);
      closeSync(descriptor);
      return written;
    } catch {
      return 0;
    }
  }

  #toRepoPath(file: string): string {
    return toRepoPath(this.#root, path.resolve(file));
  }
}

/** Takes the results out of the report that the runner's recorder fills in. */
async function runUntilFailure<Entry>(entries: Entry[], run: (entry: Entry) => Promise<unknown>): Promise<RunReport> {
  const getReport = (): RunReport => markAsRunner().at(-1)!;
  for (const entry of entries) {
    // Jest 30 builds its reporters anew for each call. While a report is unfinished they start no other.
    for (const report of markAsRunner()) report.completed = false;
    await run(entry);
    if (hasFailures(getReport())) break;
  }
  const report = getReport();
  return { ...report, tests: report.tests.splice(0), errors: report.errors.splice(0) };
}

/** Whether more servers, timers and child processes stay open than before. A reporter's own timers end within a moment. */
async function keepsMoreOpen(resources: number): Promise<boolean> {
  const deadline = now() + 300;
  do await pause();
  while (process.getActiveResourcesInfo().length > resources && now() < deadline);
  return process.getActiveResourcesInfo().length > resources;
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
