import path from 'node:path';
import type { Test } from '@test-receipt/receipt';
import { describeNotRun, type RunReport } from '@test-receipt/record';
import type { Event, TestEnd, TestStart } from './events.ts';
import { formatFailure, isFromStateFile, LEFT_OUT_BY_ONLY, readOutcome } from './outcome.ts';

/** The end of a file's standard error holds the error that ended it. */
const MAX_STDERR = 3000;
const USED_STATE_FILE =
  'tests were reported as passed without being run. Delete the state file of --test-rerun-failures';

const SUITE_FAILED = describeNotRun('failure', 'its suite failed');
const PROCESS_ENDED = describeNotRun('cut-off', "its file's process ended first");

/** Fills in a report. Node sends `start` and then `pass` or `fail` in the order of declaration, however tests overlap. */
export class RunReader {
  readonly #report: RunReport;
  readonly #isOnly: boolean;
  /** The suites and tests that have started and not ended, outermost first, each with the number of tests before it. */
  readonly #open: (TestStart & { testsBefore: number })[] = [];
  /** Top-level tests and suites that were declared and have not ended. */
  readonly #awaited = new Map<string, TestStart[]>();
  readonly #cancelled = new Set<Test>();
  readonly #stderr = new Map<string, string>();

  constructor(report: RunReport, isOnly: boolean) {
    this.#report = report;
    this.#isOnly = isOnly;
  }

  read({ type, data }: Event): void {
    if (type === 'test:stderr') {
      const file = path.resolve(data.file);
      this.#stderr.set(file, ((this.#stderr.get(file) ?? '') + data.message).slice(-MAX_STDERR));
    } else if (type === 'test:enqueue' && data.nesting === 0) {
      if (isFile(data)) this.#report.files.push(data.file!);
      else this.#awaited.set(buildKey(data), [...(this.#awaited.get(buildKey(data)) ?? []), data]);
    } else if (type === 'test:start') {
      this.#open.splice(data.nesting, Infinity, { ...data, testsBefore: this.#report.tests.length });
    } else if (type === 'test:pass' || type === 'test:fail') {
      if (data.nesting === 0) this.#awaited.get(buildKey(data))?.pop();
      if (isFromStateFile(data)) this.#noteStateFile();
      if (isFile(data)) this.#endFile(data);
      else if (data.details.type === 'suite') this.#endSuite(data);
      else this.#endTest(data);
    } else if (type === 'test:plan' && this.#isPlanOfRun(data)) {
      this.#endRun();
    }
  }

  /** Under --test, a plan that names a file is that file's. Without it, Node 22 and later name the file in the run's own. */
  #isPlanOfRun({ nesting, file }: TestStart): boolean {
    return nesting === 0 && (file === undefined || this.#report.files.length === 0);
  }

  #endTest(data: TestEnd): void {
    const above = this.#open.slice(0, data.nesting);
    const file = (above[0] ?? data).file;
    const title = [...above, data].map(({ name }) => name);
    const test: Test = { title, file, line: data.file === file ? data.line : undefined, ...readOutcome(data) };
    this.#report.tests.push(test);
    if (data.details.error?.failureType === 'cancelledByParent') this.#cancelled.add(test);
    this.#noteFocus(data, file);
  }

  #endSuite(data: TestEnd): void {
    this.#noteFocus(data, (this.#open[0] ?? data).file);
    const { error } = data.details;
    if (!error || ['subtestsFailed', 'cancelledByParent'].includes(error.failureType ?? '')) return;
    const kind = error.failureType === 'hookFailed' ? 'hook' : 'other';
    const tolerated = data.todo !== undefined || data.skip !== undefined;
    this.#report.errors.push({ kind, message: `${data.name}: ${formatFailure(error)}`, file: data.file, tolerated });
    for (const test of this.#report.tests.slice(this.#open[data.nesting]?.testsBefore)) {
      if (this.#cancelled.has(test)) Object.assign(test, SUITE_FAILED, { failure: '' });
    }
  }

  /** Node reports a file as a test if it had no test, or if its process failed where no test did. */
  #endFile({ file, details: { error } }: TestEnd): void {
    if (!error || error.failureType === 'subtestsFailed') return;
    const ending = error.signal ? `was ended by ${error.signal}` : `exited ${error.exitCode}`;
    const summary = error.signal || error.exitCode ? `The file's process ${ending}.` : error.message;
    const message = `${this.#stderr.get(file!) ?? ''}\n${summary}`;
    const kind = this.#report.tests.at(-1)?.file === file ? 'other' : 'load';
    this.#report.errors.push({ kind, message, file });
  }

  /** Later versions do not tell what `.only` left out, so whatever ran under --test-only was focused. */
  #noteFocus({ skip }: TestEnd, file: string | undefined): void {
    const { focused } = this.#report;
    if (file && (this.#isOnly || skip === LEFT_OUT_BY_ONLY) && focused.at(-1) !== file) focused.push(file);
  }

  /** Base may have used the same state file, and then no comparison shows that these tests did not run. */
  #noteStateFile(): void {
    const { disabledChecks } = this.#report;
    if (!disabledChecks.includes(USED_STATE_FILE)) disabledChecks.push(USED_STATE_FILE);
  }

  /** A file whose process exits with 0 in the middle of a test is a success to Node. */
  #endRun(): void {
    const cutOff = [...this.#awaited.values()].flat();
    for (const { name, file, line } of cutOff.filter(({ type }) => type === 'test')) {
      this.#report.tests.push({ title: [name], file, line, ...PROCESS_ENDED });
    }
    this.#report.completed = cutOff.length === 0;
  }
}

function isFile({ nesting, name, file }: TestStart): boolean {
  return nesting === 0 && path.resolve(name) === file;
}

function buildKey({ file, line, name }: TestStart): string {
  return `${file}:${line}:${name}`;
}
