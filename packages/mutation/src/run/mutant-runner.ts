import { buildNameKey } from '@test-receipt/receipt';
import { type Checkpoint, createCheckpoint, type Files, type Invocation } from '@test-receipt/sandbox';
import { type ReceiptSet, listTests } from '@test-receipt/verify';
import { readInTree } from '../change/changed-files.ts';
import type { GuardOptions } from '../guard/guard.ts';
import { canMutate } from '../mutators/read-change.ts';
import type { ProbePlan } from '../plan.ts';
import type { RunRequest } from './request.ts';
import { readResult, type RunResult, type RunScope } from './result.ts';
import { runTests } from './run-tests.ts';

/** Head's own source is known to end. Its first run may build, and finds every cache empty. */
const DRY_RUN_EXTRA_MS = 600_000;

/** A run has hung if it takes this long, where it usually takes `usualMs`. */
export function limitRunTime(usualMs: number): number {
  return 3 * usualMs + 5000;
}

/** Runs requests in the sandbox, one at a time, since tests may share ports and files. */
export class MutantRunner {
  /** The names of the tests that needed a retry on head. Their failures count for nothing. */
  readonly flakyTests: Set<string>;
  readonly #plan: ProbePlan;
  /** The ways to run only the tests near the change. The first is in use. */
  readonly #selections: Invocation[][];
  readonly #headMs: number;
  readonly #dryRunMs = new Map<RunScope, number>();
  /** The scopes in which the latest run failed, and head's tests have not passed since. */
  readonly #unconfirmed = new Set<RunScope>();
  /** The scopes that had a dry run after the guard refused something. */
  readonly #rechecked = new Set<RunScope>();
  readonly #dryRunCounts: Record<RunScope, number>;
  /** The sandbox as head's own source last left it. */
  readonly #checkpoint: Checkpoint;
  /** The mutant of the latest run. Undefined if that was of head's own source. */
  #latestMutant: RunRequest | undefined;

  constructor(plan: ProbePlan, head: ReceiptSet, selections: Invocation[][]) {
    const retried = listTests(head).filter(({ attempts = 1 }) => attempts > 1);
    this.flakyTests = new Set(retried.map(buildNameKey));
    this.#plan = plan;
    this.#checkpoint = createCheckpoint(plan.sandbox);
    // A probe that is alone has run head under the guard.
    this.#dryRunCounts = { near: 0, whole: plan.isAlone ? 1 : 0 };
    this.#selections = [...selections];
    this.#headMs = Math.max(...head.intact.map(({ receipt }) => receipt.command.durationMs));
  }

  get hasSelection(): boolean {
    return this.#selections.length > 0;
  }

  /** Whether the tests run in a process whose effects can be guarded. Known after a dry run. */
  get isGuarded(): boolean {
    return this.#plan.guard.isAttached;
  }

  /** Goes on to the next, wider selection, if there is one. */
  dropSelection(): void {
    this.#selections.shift();
  }

  /** Runs the tests on head's own source. That sets how long a mutant may take, and what it may do outside the sandbox. */
  async dryRun(scope: RunScope, files: Files = {}): Promise<RunResult> {
    const { guard, progress } = this.#plan;
    progress?.(`Running ${scope === 'whole' ? 'all tests' : 'the tests near the change'} on head's own source`);
    const timeoutMs = limitRunTime(this.#estimateMs(scope)) + DRY_RUN_EXTRA_MS;
    this.#prepareSandbox(undefined);
    const start = performance.now();
    const result = await guard.record((options) => this.#start({ files, bail: false }, scope, timeoutMs, options));
    this.#dryRunCounts[scope] += 1;
    if (result.status === 'passed') this.#dryRunMs.set(scope, performance.now() - start);
    return result;
  }

  /** Runs each request that has no result yet. */
  async run(requests: RunRequest[], scope: RunScope): Promise<void> {
    const open = requests.filter(({ result }) => !result);
    const start = performance.now();
    for (const [done, request] of open.entries()) {
      const eachMs = done > 0 ? (performance.now() - start) / done : this.#estimateMs(scope);
      const seconds = Math.ceil(((open.length - done) * eachMs) / 1000);
      const extent = scope === 'whole' ? ', with all tests' : '';
      this.#plan.progress?.(`${done + 1}/${open.length} ${request.title}${extent} (about ${seconds} s left)`);

      const result = await this.#runPatiently(request, scope);
      if (scope === 'whole' || result.status === 'refused' || request.isSettledBy(result)) request.result = result;
      if (result.status !== 'passed') this.#unconfirmed.add(scope);
      // A request that does not bail may have run base's tests in the place of head's.
      else if (request.bail) this.#unconfirmed.delete(scope);
    }
  }

  /**
   * A failure counts only if the same tests pass again after it. Unless a later mutant has shown that, head's own source
   * must. Gives the result if it does not.
   */
  async confirm(scope: RunScope): Promise<RunResult | undefined> {
    if (!this.#unconfirmed.has(scope)) return undefined;
    const result = await this.dryRun(scope);
    return result.status === 'passed' ? undefined : result;
  }

  /** A machine that has become busy would make a survivor look like a timeout, and so like a kill. */
  async #runPatiently(request: RunRequest, scope: RunScope): Promise<RunResult> {
    const limitMs = limitRunTime(this.#estimateMs(scope));
    const result = await this.#runGuarded(request, scope);
    if (!result.wasStopped) return result;
    await this.dryRun(scope);
    return 2 * this.#estimateMs(scope) > limitMs ? this.#runGuarded(request, scope) : result;
  }

  async #runGuarded(request: RunRequest, scope: RunScope): Promise<RunResult> {
    const start = (options?: GuardOptions): Promise<RunResult> =>
      this.#start(request, scope, limitRunTime(this.#estimateMs(scope)), options);
    this.#prepareSandbox(request.keepsSource ? undefined : request);
    if (request.keepsSource) return start();
    const { result, refusedEffect } = await this.#plan.guard.enforce(start);
    if (!refusedEffect) return result;
    // It takes two dry runs to show what differs in a command from run to run.
    if (this.#rechecked.has(scope) && this.#dryRunCounts[scope] > 1)
      return { ...result, status: 'refused', refusedEffect };
    // The dry runs so far may have had fewer tests, no build, or a compiler that found all in its cache.
    this.#rechecked.add(scope);
    this.#prepareSandbox(undefined);
    await this.dryRun(scope, this.#appendBlankLines(Object.keys(request.files)));
    return this.#runGuarded(request, scope);
  }

  /**
   * Takes back what the latest mutant wrote. Its build, or its list of files to clean up, would act for it in a run that
   * has no guard, and could fail the tests of the next mutant.
   */
  #prepareSandbox(mutant: RunRequest | undefined): void {
    // A compiler's cache may lie outside the checkpoint, and would take the same mutant for built already.
    if (mutant === this.#latestMutant) return;
    if (this.#latestMutant) this.#checkpoint.restore();
    else this.#checkpoint.save();
    this.#latestMutant = mutant;
  }

  /** Head's own version of these source files, as text that no cache has seen. */
  #appendBlankLines(paths: string[]): Files {
    const entries = paths.filter(canMutate).flatMap((path): [string, Buffer][] => {
      const content = readInTree(this.#plan.sandbox.root, path);
      return content ? [[path, Buffer.concat([content, Buffer.from('\n'.repeat(this.#rechecked.size))])]] : [];
    });
    return Object.fromEntries(entries);
  }

  async #start(
    { files, bail }: Pick<RunRequest, 'files' | 'bail'>,
    scope: RunScope,
    timeoutMs: number,
    guard: GuardOptions | undefined,
  ): Promise<RunResult> {
    const { sandbox, argv, junit } = this.#plan;
    const { flakyTests } = this;
    const invocations = (scope === 'near' && this.#selections[0]) || [{ argv, junit }];
    const attempts = await runTests(sandbox, files, invocations, { bail, timeoutMs, flakyTests, guard });
    return readResult(attempts, scope, flakyTests);
  }

  #estimateMs(scope: RunScope): number {
    return this.#dryRunMs.get(scope) ?? this.#headMs + (this.#dryRunMs.get('near') ?? 0);
  }
}
