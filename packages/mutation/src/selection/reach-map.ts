// Answers from a dry run's coverage what the tests reach of the instrumented source, and which of them a mutant needs.
import { findAdapter } from '@test-receipt/launch';
import { memoize, type Run, type Test } from '@test-receipt/receipt';
import type { Candidate, SourceChange } from '../mutators/read-change.ts';
import { contains, type Span, type Statement } from '../mutators/sites.ts';
import type { Coverage, Reach, TracedTest } from '../switches/coverage.ts';
import { type Instrumented, listEntries } from '../switches/instrument.ts';
import { buildTestKey } from '../switches/protocol.ts';
import {
  EVERYTHING,
  type Exposure,
  listNeeded,
  planStages,
  type Selection,
  selectWithBystanders,
  type Suite,
} from './stages.ts';

const CACHING = /cache|memo(?!ry)|lazy|singleton/i;
const NOWHERE: Reach = { tests: new Set(), files: new Set(), isGlobal: false };

/** A run of head's own source, with every switch off. */
export interface DryRun {
  coverage: Coverage;
  runs: Run[];
  durationMs: number;
  /** It ran every step of the user's command, so a build had the switches too. */
  isWhole: boolean;
}

export class ReachMap {
  readonly #ids: Instrumented['ids'];
  readonly #coverage: Coverage | undefined;
  readonly #suite: Suite;
  readonly #changedFiles: string[];
  /** Every runner told which of its tests was running. */
  readonly #knowsTests: boolean;
  readonly #isWhole: boolean;

  /** Without a dry run nothing is known, and each mutant needs all tests. `changed` are the new and edited tests. */
  constructor({ ids }: Instrumented, dryRun: DryRun | undefined, changed: Test[]) {
    const { coverage, runs = [], isWhole = false } = dryRun ?? {};
    const tests = coverage?.tests ?? [];
    const titles = new Set(tests.map(({ title }) => title.at(-1)));
    const isFollowed = (run: Run): boolean => {
      const passed = run.tests.filter(({ status }) => status === 'passed');
      return (
        findAdapter(run.runner) !== undefined &&
        (passed.length === 0 || passed.some(({ title }) => titles.has(title.at(-1))))
      );
    };
    this.#ids = ids;
    this.#coverage = coverage?.hasBlindSpot ? undefined : coverage;
    this.#knowsTests = tests.length > 0 && runs.every(isFollowed);
    this.#isWhole = isWhole && this.#knowsTests;
    this.#changedFiles = [...new Set(changed.flatMap(({ file }) => file ?? []))];
    const sharesProcess = runs.some(({ runner }) => findAdapter(runner)?.sharesProcess);
    this.#suite = { tests, changed: new Set(changed.map(buildTestKey)), sharesProcess };
  }

  findSwitch(candidate: Candidate): number | undefined {
    return this.#ids.get(candidate);
  }

  /** Undefined where the file is not instrumented, or the tests may run it out of the probe's sight. */
  findReach(source: SourceChange, part: Candidate | Statement | SourceChange): Reach | undefined {
    const id = this.#ids.get(part);
    if (id === undefined) return 'start' in part ? this.findReachAround(source, part) : undefined;
    if (!this.#coverage || !(this.#isWhole || this.isLoaded(source))) return undefined;
    return this.#coverage.reach.get(id) ?? NOWHERE;
  }

  isLoaded(source: SourceChange): boolean {
    return this.#coverage?.reach.has(this.#ids.get(source) ?? -1) ?? false;
  }

  /** Whether it is known that nothing ran it. */
  isUnreached(source: SourceChange, part: Candidate | Statement | SourceChange): boolean {
    return this.findReach(source, part) === NOWHERE;
  }

  isHot(id: number): boolean {
    return this.#coverage?.hot.has(id) ?? true;
  }

  /** For code with no switch of its own: who calls the function around it, or else loads the file. */
  findReachAround(source: SourceChange, span: Span): Reach | undefined {
    const around = source.functions.findLast((each) => each.start < span.start && contains(each, span));
    const entry = around && listEntries({ ...source, functions: [around] })[0];
    return this.findReach(source, entry && this.#ids.has(entry) ? entry : source);
  }

  /** The stages for a mutant of `span`, which is reached in this way. */
  planStages(source: SourceChange, span: Span, reach: Reach | undefined): Selection[] {
    if (!reach || !this.#knowsTests) return this.planBlindStages();
    return planStages(this.#expose(source, span, reach), this.#suite);
  }

  /** The stages for a mutant that any test may notice. */
  planBlindStages(): Selection[] {
    const files = this.#changedFiles;
    const isAll = this.#suite.tests.length > 0 && this.#suite.tests.every(({ file }) => files.includes(file));
    return files.length > 0 && !isAll ? [{ files, skipped: [] }, EVERYTHING] : [EVERYTHING];
  }

  /** The tests that run through `span`, the likeliest place for a missing assertion first. */
  listTestsThrough(source: SourceChange, span: Span, reach: Reach | undefined): TracedTest[] {
    if (!reach || !this.#knowsTests) return [];
    const exposure = this.#expose(source, span, reach);
    const needed = listNeeded(exposure, this.#suite);
    const near = [reach.tests, exposure.users].map((set) => needed.filter((test) => set.has(test)));
    return near.find(({ length }) => length > 0) ?? needed;
  }

  selectChangedTests(): Selection {
    const { tests, changed } = this.#suite;
    const traced = tests.filter(({ key }) => changed.has(key));
    if (traced.length === changed.size) return selectWithBystanders(traced, this.#suite);
    return this.#changedFiles.length > 0 ? { files: this.#changedFiles, skipped: [] } : EVERYTHING;
  }

  #expose(source: SourceChange, span: Span, reach: Reach): Exposure {
    const isKept = !source.functions.some((each) => contains(each, span)) || CACHING.test(source.text);
    return { reach, users: this.#findUsers(source), isKept };
  }

  readonly #findUsers = memoize(
    (source: SourceChange): Set<TracedTest> =>
      new Set(listEntries(source).flatMap((entry) => [...(this.findReach(source, entry)?.tests ?? [])])),
  );
}
