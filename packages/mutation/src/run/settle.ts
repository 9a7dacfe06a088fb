// Gives each job its result, in the cheapest way whose result can be trusted. A pass is trusted if the run had the
// mutant. A failure is trusted if the same tests, started in the same way, pass on head's own source after it.
import { findAdapter } from '@test-receipt/launch';
import type { Files } from '@test-receipt/sandbox';
import { readInTree } from '../change/changed-files.ts';
import { canMutate } from '../mutators/read-change.ts';
import type { ProbePlan } from '../plan.ts';
import { EVERYTHING, type Selection } from '../selection/stages.ts';
import type { Bench, Outcome, Request, Start } from './bench.ts';
import { DRY_RUN_LIMIT_MS, limitRunTime, listFailed, type RunResult } from './result.ts';

/** Some other source than head's, and in the end what came of running the tests on it. */
export interface Job {
  /** For the line of progress. */
  title: string;
  /** Written over head, these give that source. */
  files: Files;
  /** Absent if no switch gives it. A `global` one is passed outside the test files, which a runner that stays does not repeat. */
  switch?: { id: number; maxHits: number | undefined; isGlobal: boolean } | undefined;
  /** With none, it is not run. */
  stages: Selection[];
  /** Whether the first failure is enough. A job that needs every test's result may be confirmed before its run. */
  bail: boolean;
  result?: RunResult;
}

interface Way {
  start: Start;
  widen(stages: Selection[]): Selection[];
  /** It writes even a mutant that has a switch. */
  writes?: true;
}

/** Each does without less than the one before it. The last is the user's command as it is. */
const WAYS: Way[] = [
  { start: 'staying', widen: (stages) => stages },
  { start: 'runner', widen: (stages) => stages },
  { start: 'command', widen: (stages) => stages },
  { start: 'command', widen: (stages) => stages.map(({ files }) => ({ files, skipped: [] })) },
  { start: 'command', widen: () => [EVERYTHING], writes: true },
];

/** A run of a job that decides it, if it is trusted. */
interface Attempt {
  job: Job;
  request: Request;
  outcome: Outcome;
  /** Its place among all runs. */
  turn: number;
}

/** Head passed, and then did not on the same source, so no other result means anything. */
export class FlakyBaseline extends Error {
  readonly result: RunResult;

  constructor(result: RunResult) {
    super("The tests failed on head's own source");
    this.result = result;
  }
}

export class Settler {
  readonly #plan: ProbePlan;
  readonly #bench: Bench;
  readonly #estimateMs: (selection: Selection) => number;
  /** By `#identify`: the latest run in which those tests passed, and the runs of head's own source in which they failed. */
  readonly #passes = new Map<string, { turn: number; durationMs: number }>();
  readonly #failures = new Set<string>();
  readonly #rechecked = new Set<string>();
  #turn = 0;

  constructor(plan: ProbePlan, bench: Bench, estimateMs: (selection: Selection) => number) {
    this.#plan = plan;
    this.#bench = bench;
    this.#estimateMs = estimateMs;
  }

  /** Throws a `FlakyBaseline`. */
  async settle(jobs: Job[]): Promise<void> {
    for (const way of WAYS) {
      const open = this.#listFitting(
        jobs.filter(({ result, stages }) => !result && stages.length > 0),
        way,
      );
      const attempts: Attempt[] = [];
      const startedAt = performance.now();
      for (const [done, job] of open.entries()) {
        const eachMs = done > 0 ? (performance.now() - startedAt) / done : this.#estimateMs(job.stages[0]!);
        const seconds = Math.ceil(((open.length - done) * eachMs) / 1000);
        this.#plan.progress?.(`${done + 1}/${open.length} ${job.title} (about ${seconds} s left)`);
        const attempt = await this.#runStages(job, way);
        if (attempt) attempts.push(attempt);
      }
      for (const attempt of attempts) attempt.job.result = await this.#confirm(attempt, way);
      // While the runner is there, this spares a start for each job that may be confirmed beforehand.
      for (const { stages, bail, result } of way.start === 'staying' && open.length > 0 ? jobs : []) {
        if (!bail && !result && stages[0]?.files) await this.#runOwnSource({ start: way.start, selection: stages[0] });
      }
    }
  }

  #listFitting(jobs: Job[], { start }: Way): Job[] {
    if (start !== 'staying') return jobs;
    const fitting = jobs.filter((job) => job.switch && !job.switch.isGlobal && job.stages.every(({ files }) => files));
    const files = new Set(jobs.flatMap(({ stages }) => stages.flatMap((stage) => stage.files ?? [])));
    return this.#bench.prepareToStay([...files]) ? fitting : [];
  }

  /** Undefined where this way cannot tell. */
  async #runStages(job: Job, way: Way): Promise<Attempt | undefined> {
    const isSwitched = job.switch && !way.writes;
    const source = isSwitched ? { mutant: job.switch!.id, maxHits: job.switch!.maxHits } : { files: job.files };
    let attempt: Attempt | undefined;
    let wasHad = false;
    for (const selection of way.widen(job.stages)) {
      const partial = { ...source, start: way.start, selection, bail: job.bail, subject: job };
      const usualMs = this.#passes.get(this.#identify(partial))?.durationMs ?? 0;
      const request = { ...partial, timeoutMs: limitRunTime(Math.max(usualMs, this.#estimateMs(selection))) };
      if (this.#failures.has(this.#identify(request))) return undefined;
      const outcome = await this.#runGuarded(request);
      attempt = { job, request, outcome, turn: this.#turn };
      // The tests may load a build, which only the whole command makes of a written file.
      const isHad = isSwitched ? outcome.trace.some(({ kind }) => kind === 'hits') : outcome.isWhole;
      wasHad ||= isHad;
      if (outcome.status === 'refused') return way.start === 'staying' ? undefined : attempt;
      if (outcome.status !== 'passed') return isHad || !isSwitched ? attempt : undefined;
      if (!isSwitched && !isHad) return undefined;
    }
    return wasHad ? attempt : undefined;
  }

  /** The dry runs so far may have had no build, or a compiler that found all in its cache. It also takes two to show what varies. */
  async #runGuarded(request: Request): Promise<Outcome> {
    const outcome = await this.#run(request);
    const key = this.#identify(request) + Object.keys(request.files ?? {}).join();
    if (outcome.status !== 'refused' || this.#rechecked.has(key)) return outcome;
    this.#rechecked.add(key);
    // A runner that stays is under the guard all the time, so what it does cannot be written down.
    const own: Request = { ...request, start: request.start === 'staying' ? 'runner' : request.start };
    await this.#runOwnSource(own, request.files && this.#appendBlankLines(Object.keys(request.files)));
    return this.#run(request);
  }

  /** Undefined if the tests do not pass in this way on head's own source either. */
  async #confirm({ job, request, outcome, turn }: Attempt, way: Way): Promise<RunResult | undefined> {
    if (outcome.status === 'passed' || outcome.status === 'refused') return outcome;
    const { file = '' } = listFailed(outcome)[0] ?? outcome.errors[0] ?? {};
    const control = { ...request, selection: narrowToFile(request.selection, file, outcome) };
    const key = this.#identify(control);
    const hasPassed = (): boolean => (this.#passes.get(key)?.turn ?? 0) > (job.bail ? turn : 0);

    if (!hasPassed() && !this.#failures.has(key)) {
      const result = await this.#runOwnSource(control);
      if (result.status !== 'passed') {
        // A runner that stays may have been spoiled by a mutant. Elsewhere, tests that fail twice lack something.
        await this.#bench.stopRunner();
        const isFlaky =
          way.start !== 'staying' && (way.writes || (await this.#runOwnSource(control)).status === 'passed');
        if (isFlaky) throw new FlakyBaseline(result);
        this.#failures.add(key);
      }
    }
    if (!hasPassed()) return undefined;
    // A machine that has become busy would make a survivor look like a timeout, and so like a kill.
    if (!outcome.wasStopped || 2 * this.#passes.get(key)!.durationMs <= request.timeoutMs) return outcome;
    const again = await this.#runStages(job, way);
    return again && this.#confirm(again, way);
  }

  #runOwnSource(
    { start, selection, files }: Pick<Request, 'start' | 'selection' | 'files'>,
    own = files && {},
  ): Promise<Outcome> {
    this.#plan.progress?.("Running the same tests on head's own source");
    const timeoutMs = limitRunTime(this.#estimateMs(selection)) + (start === 'staying' ? 0 : DRY_RUN_LIMIT_MS);
    return this.#run({ start, selection, files: own, timeoutMs });
  }

  async #run(request: Request): Promise<Outcome> {
    const outcome = await this.#bench.run(request);
    const pass = { turn: ++this.#turn, durationMs: outcome.durationMs };
    if (outcome.status !== 'passed') return outcome;
    const { selection } = request;
    const parts = (selection.files ?? []).map((file) => narrowToFile(selection, file, outcome));
    // What passes in a runner that stays passes in one that is started for it.
    for (const start of request.start === 'staying' ? (['staying', 'runner'] as const) : [request.start]) {
      for (const part of [selection, ...parts])
        this.#passes.set(this.#identify({ ...request, start, selection: part }), pass);
    }
    return outcome;
  }

  /** Runs with the same key differ only in their mutant. */
  #identify({ start, selection, files }: Pick<Request, 'start' | 'selection' | 'files'>): string {
    const isCommand = start === 'command' || !selection.files;
    return JSON.stringify([start, isCommand && files !== undefined, selection]);
  }

  /** Head's own version of these source files, as text that no cache has seen. */
  #appendBlankLines(paths: string[]): Files {
    const entries = paths.filter(canMutate).flatMap((path): [string, Buffer][] => {
      const content = readInTree(this.#plan.sandbox.sourceRoot, path);
      return content ? [[path, Buffer.concat([content, Buffer.from('\n'.repeat(this.#rechecked.size))])]] : [];
    });
    return Object.fromEntries(entries);
  }
}

/** Where each file has its own modules, it passes or fails by itself. Elsewhere the selection stays whole. */
function narrowToFile(selection: Selection, file: string, result: RunResult): Selection {
  const isIsolated = result.runs.every(({ runner }) => !findAdapter(runner)?.sharesProcess);
  if (!isIsolated || !selection.files?.includes(file)) return selection;
  return { files: [file], skipped: selection.skipped.filter((key) => key.startsWith(`${file}\0`)) };
}
