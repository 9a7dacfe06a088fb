// Gradle's retry plugin, gotestsum and others write each attempt at a test as a testcase, with nothing to mark it.
import { buildNameKey, groupBy, hasFailures, type RunReport, type Test } from '@test-receipt/receipt';
import type { ReportContext } from './checkout-files.ts';
import { listEnclosing, type SuiteElement } from './elements.ts';
import { isPytest } from './pytest-dialect.ts';
import { isSurefire } from './reruns.ts';

/** A script that ends so exits 0 whatever its runner did. */
const EXIT_IS_HIDDEN = /\|\|\s*(?:true|:|exit 0|echo\b[^;&|]*)[\s;)]*$/;
const ROOTS_OF_JAVASCRIPT_WRITERS = new Set(['jest tests', 'vitest tests', 'Mocha Tests']);

interface Retry {
  pass: Test;
  failures: Test[];
}

/**
 * A failure and then a pass under one name are a retry, or two tests that share the name. Only the exit code tells:
 * a runner that exits 0 has forgiven the failure.
 */
export class RepeatedCases {
  readonly #hasPassed: boolean;
  /** The tests by report and suite. A name that is in two suites is that of two tests, as in two browsers. */
  readonly #suites = new Map<string, Test[][]>();

  constructor({ exitCode, argv = [] }: ReportContext) {
    this.#hasPassed = exitCode === 0 && !EXIT_IS_HIDDEN.test(argv.at(-1) ?? '');
  }

  add(tests: Test[], suite: SuiteElement, report: string): void {
    if (!this.#hasPassed || !mayRepeatAttempts(suite)) return;
    const key = [report, ...listEnclosing(suite).map(({ name }) => name)].join('\0');
    const parts = this.#suites.get(key) ?? [];
    parts.push(tests);
    this.#suites.set(key, parts);
  }

  /** Leaves one test for a pass and the failures before it, unless another failure shows that the exit code hid them. */
  mergeAttempts(run: RunReport): void {
    if (!this.#hasPassed || !hasFailures(run)) return;
    const listed = new Set(run.tests);
    const retried = [...this.#suites.values()]
      .map((parts) => parts.flat().filter((test) => listed.has(test)))
      .flatMap((tests) => [...groupBy(tests, (test) => `${buildNameKey(test)}\0${test.line}`).values()])
      .flatMap(findRetries);

    const forgiven = new Set(retried.flatMap(({ failures }) => failures));
    const tests = run.tests.filter((test) => !forgiven.has(test));
    if (hasFailures({ ...run, tests })) return;
    run.tests = tests;
    for (const { pass, failures } of retried) {
      pass.attempts = [pass, ...failures].reduce((sum, { attempts = 1 }) => sum + attempts, 0);
    }
  }
}

/** The writers left out mark a retry in another way, or write only the last attempt. Their repeats are namesakes. */
function mayRepeatAttempts(suite: SuiteElement): boolean {
  const isNodes = suite.cases[0]?.classname === 'test';
  const isJavaScript = ROOTS_OF_JAVASCRIPT_WRITERS.has(listEnclosing(suite)[0]?.attributes.name ?? '');
  return !(isNodes || isJavaScript || isSurefire(suite) || isPytest(suite) || suite.properties?.writer);
}

/** Takes the testcases of one name, in the order of the report. */
function findRetries(repeats: Test[]): Retry[] {
  const retries: Retry[] = [];
  let failures: Test[] = [];
  for (const test of repeats) {
    if (test.status === 'passed' && failures.length > 0) retries.push({ pass: test, failures });
    if (test.status === 'failed') failures.push(test);
    else failures = [];
  }
  return retries;
}
