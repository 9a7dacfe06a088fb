// Reruns that the command line or the report itself shows, whatever the exit code. `RepeatedCases` finds the others.
import path from 'node:path';
import { buildNameKey, groupBy, type RunReport, type Test } from '@test-receipt/receipt';
import type { SuiteElement } from './elements.ts';

/** The testcases of one run that may be attempts at one test. */
export class Reruns {
  /** Only the command line tells gotestsum's reruns from `-count`, under which a failure is a failure. */
  readonly #isAskedFor: boolean;
  /** The folder of each test's report, since two modules may have a class of one name. */
  readonly #folders = new Map<Test, string>();
  readonly #misfiled = new Set<Test>();

  constructor(argv: string[]) {
    this.#isAskedFor = argv.some((word) => /(^|\s)--rerun-fails(=|\s|$)/.test(word));
  }

  add(tests: Test[], suite: SuiteElement, report: string): void {
    if (!this.#isAskedFor && !isSurefire(suite)) return;
    const folder = path.dirname(report);
    for (const test of tests) {
      this.#folders.set(test, folder);
      if (test.status === 'failed' && isMisfiled(test, suite)) this.#misfiled.add(test);
    }
  }

  /** Leaves one test for all its attempts. */
  mergeAttempts(run: RunReport): void {
    if (!this.#isAskedFor && this.#misfiled.size === 0) return;
    const groups = groupBy(this.#folders.keys(), (test) => `${this.#folders.get(test)}\0${buildNameKey(test)}`);
    const merged = new Set<Test>();
    for (const repeats of groups.values()) {
      const failed = repeats.filter(({ status }) => status === 'failed');
      if (!this.#isAskedFor && !failed.some((test) => this.#misfiled.has(test))) continue;
      const isLastWord = (test: Test): boolean => !this.#isAskedFor && !this.#misfiled.has(test);
      const kept =
        failed.find(isLastWord) ?? repeats.find(({ status }) => status === 'passed') ?? failed[0] ?? repeats[0];
      kept.attempts = (kept.attempts ?? 1) + failed.filter((test) => test !== kept).length;
      for (const test of repeats) if (test !== kept) merged.add(test);
    }
    run.tests = run.tests.filter((test) => !merged.has(test));
  }
}

export function isSurefire({ attributes }: SuiteElement): boolean {
  return attributes['xsi:noNamespaceSchemaLocation']?.includes('surefire') ?? false;
}

/** Surefire puts a test's first attempt in the report of a `@Nested` class near it, and its reruns in its own. */
function isMisfiled({ title: [classname = ''] }: Test, { name }: SuiteElement): boolean {
  return classname !== name && classname.split('$')[0] === name.split('$')[0];
}
