// Starts the runs of a probe, one at a time, since tests may share ports and files.
import { findAdapter } from '@test-receipt/launch';
import type { Receipt } from '@test-receipt/receipt';
import type { Files, Invocation } from '@test-receipt/sandbox';
import type { GuardedRun } from '../guard/guard.ts';
import type { ProbePlan } from '../plan.ts';
import type { Selection } from '../selection/stages.ts';
import type { TraceEntry, Trial } from '../switches/protocol.ts';
import { isBareRunner, startDirectly } from './command.ts';
import { type Ended, readResult, type RunResult } from './result.ts';
import { StayingRunner } from './staying-runner.ts';

/** `staying` is a runner that serves many trials, `runner` one that is started for this trial, and `command` the user's. */
export type Start = 'staying' | 'runner' | 'command';

export interface Request extends Pick<Trial, 'mutant' | 'maxHits' | 'bail' | 'recordsCoverage'> {
  start: Start;
  selection: Selection;
  /** Takes the switches out of the source, and writes these files over it. */
  files?: Files | undefined;
  /** Absent for head's own source. Runs with the same one are of the same mutant. */
  subject?: object;
  timeoutMs: number;
}

export interface Outcome extends RunResult {
  trace: TraceEntry[];
  durationMs: number;
  /** It ran every step of the user's command. */
  isWhole: boolean;
}

type Traced = Ended & Pick<Outcome, 'trace'>;

export interface BenchSetting {
  /** Of the tests that are to run. */
  receipts: Receipt[];
  /** Written over the sandbox, this takes the switches out. */
  plain: Files;
  /** The keys of the tests whose failure shows nothing. They are skipped. */
  unreliable: Set<string>;
}

/** The plan's checkpoint holds the instrumented source, and all that its dry run built. */
export class Bench {
  readonly isBare: boolean;
  readonly #plan: ProbePlan;
  readonly #setting: BenchSetting;
  #stayingInvocation: Invocation | undefined;
  #staying: StayingRunner | undefined;
  /** The mutant of the latest run. */
  #subject: object | undefined;

  constructor(plan: ProbePlan, setting: BenchSetting) {
    this.#plan = plan;
    this.#setting = setting;
    this.isBare = isBareRunner(plan, setting.receipts);
  }

  /** Gives whether one runner can stay for all these files. */
  prepareToStay(files: string[]): boolean {
    const { receipts } = this.#setting;
    const runs = receipts
      .flatMap((receipt) => receipt.runs)
      .filter((run) => run.files.some((file) => files.includes(file)));
    const canStay = runs.length === 1 && findAdapter(runs[0]!.runner)?.repeatsFiles;
    this.#stayingInvocation = canStay ? startDirectly(files, receipts, this.#plan)?.[0] : undefined;
    return this.#stayingInvocation !== undefined;
  }

  async run(request: Request): Promise<Outcome> {
    const { guard } = this.#plan;
    if (request.start !== 'staying') await this.stopRunner();
    this.#takeBack(request.subject);
    if (request.start === 'staying') return this.#runStaying(request);
    return request.subject
      ? this.#runOnce(request, guard.enforce())
      : guard.record((run) => this.#runOnce(request, run));
  }

  async stopRunner(): Promise<void> {
    await this.#staying?.stop();
    this.#staying = undefined;
  }

  /** Leaves nothing of any mutant. */
  async close(): Promise<void> {
    await this.stopRunner();
    this.#takeBack(undefined);
  }

  /**
   * Takes back what the latest mutant wrote. Its build, or its list of files to clean up, would act for it in a run that
   * has no guard, and could fail the tests of the next mutant.
   */
  #takeBack(subject: object | undefined): void {
    // A compiler's cache may lie outside the checkpoint, and would take the same mutant for built already.
    if (this.#subject && subject !== this.#subject) this.#plan.checkpoint.restore();
    this.#subject = subject;
  }

  async #runStaying(request: Request): Promise<Outcome> {
    const { sandbox, guard } = this.#plan;
    if (!this.#staying || this.#staying.hasEnded)
      this.#staying = new StayingRunner(sandbox, this.#stayingInvocation!, guard.enforce());
    const runner = this.#staying;
    const outcome = await this.#observe(runner.guarded, async () => [
      await runner.run(this.#describeTrial(request), request.timeoutMs),
    ]);
    if (outcome.status === 'refused') await this.stopRunner();
    return { ...outcome, isWhole: this.isBare };
  }

  async #runOnce(request: Request, guarded: GuardedRun): Promise<Outcome> {
    const { sandbox, argv, junit } = this.#plan;
    const { receipts, plain, unreliable } = this.#setting;
    const { start, selection, files, bail, timeoutMs } = request;
    const direct =
      start === 'runner' && selection.files ? startDirectly(selection.files, receipts, this.#plan) : undefined;
    // A runner that is given its files may add others that they need, as Playwright does for a project's setup.
    const trial = { ...this.#describeTrial(request), ...(direct && { files: undefined }) };
    const heedsExitCode = files !== undefined && !selection.files;

    const undo = sandbox.write(files ? { ...plain, ...files } : {});
    // What this run builds is not what the checkpoint holds.
    if (files) this.#subject ??= request;
    const runAll = async (): Promise<Traced[]> => {
      const attempts: Traced[] = [];
      for (const { argv: words, ...own } of direct ?? ([{ argv, junit }] as Invocation[])) {
        const variables = { ...own.variables, ...guarded.options.variables };
        guarded.trials.begin(trial);
        const attempt = await sandbox.attempt(words, { ...own, ...guarded.options, variables, timeoutMs });
        attempts.push({ ...attempt, trace: guarded.trials.readTrace() });
        if (bail && readResult(attempts, { unreliable }).status !== 'passed') break;
      }
      return attempts;
    };
    const outcome = await this.#observe(guarded, runAll, heedsExitCode).finally(undo);
    return { ...outcome, isWhole: !direct || this.isBare };
  }

  async #observe(
    guarded: GuardedRun,
    run: () => Promise<Traced[]>,
    heedsExitCode = false,
  ): Promise<Omit<Outcome, 'isWhole'>> {
    const startedAt = performance.now();
    const attempts = await run();
    const trace = attempts.flatMap((attempt) => attempt.trace);
    const hasBegun = trace.some((entry) => entry.kind === 'enter' && entry.title);
    const result = readResult(attempts, { heedsExitCode, unreliable: this.#setting.unreliable, hasBegun });
    const refusedEffect = guarded.findRefusal();
    const hasLooped = trace.some(({ kind }) => kind === 'endless-loop');
    const status = refusedEffect ? 'refused' : hasLooped ? 'timeout' : result.status;
    return { ...result, status, refusedEffect, trace, durationMs: performance.now() - startedAt };
  }

  #describeTrial({ selection, mutant, maxHits, bail, recordsCoverage }: Request): Trial {
    const skipped = [...selection.skipped, ...this.#setting.unreliable];
    return { files: selection.files, skipped, mutant, maxHits, bail, recordsCoverage };
  }
}
