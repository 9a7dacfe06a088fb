import path from 'node:path';
import { hasFailures, newReport, type RunError, type RunReport, testsListedIn } from '@test-receipt/receipt';
import { CheckoutFiles, type Listings, type Where } from './checkout-files.ts';
import { type Report, textOf } from './elements.ts';
import { readGeneral } from './general-dialect.ts';
import { isPytest, readPytest } from './pytest-dialect.ts';
import { RepeatedCases } from './repeated-cases.ts';
import { Reruns } from './reruns.ts';

/** One run for pytest's reports and one for all others, as far as there are any. One bad file refuses them all. */
export async function readReports(files: string[], where: Where): Promise<RunReport[]> {
  const { parseReport } = await import('./parse-report.ts');
  const runs = new Map<string, RunReport>();
  const listings: Listings = new Map();
  const retries = [new Reruns(where.argv ?? []), new RepeatedCases(where)];
  const unlisted = new Map<RunReport, RunError | undefined>();
  for (const file of inFixedOrder(files)) {
    const report = await parseReport(file, testsListedIn([...runs.values()]));
    const runner = report.suites.some(isPytest) ? 'pytest' : 'junit';
    const run = runs.get(runner) ?? newReport({ runner, directory: where.directory, completed: true });
    runs.set(runner, run);
    addReport(report, new CheckoutFiles(where, file, listings), retries, run);
    unlisted.set(run, unlisted.get(run) ?? unlistedFailureIn(report));
  }
  for (const [run, error] of unlisted) {
    for (const each of retries) each.mergeIn(run);
    // Headers often miscount, so one is heard only against a run that would otherwise be green.
    if (error && !hasFailures(run)) run.errors.push(error);
  }
  return [...runs.values()];
}

/** Each file once. Tests that share a name are told apart by their order, so that must not depend on the caller's. */
function inFixedOrder(files: string[]): string[] {
  const byPath = new Map(files.map((file) => [path.resolve(file), file]));
  return [...byPath.keys()].sort().map((absolute) => byPath.get(absolute)!);
}

function addReport(
  { file, suites }: Report,
  files: CheckoutFiles,
  retries: (Reruns | RepeatedCases)[],
  run: RunReport,
): void {
  for (const suite of suites) {
    const earlier = run.tests.length;
    (isPytest(suite) ? readPytest : readGeneral)(suite, files, run);
    const tests = run.tests.slice(earlier);
    for (const each of retries) each.add(tests, suite, file);
    for (const error of suite.errors) {
      run.errors.push({ kind: 'other', message: [suite.name, textOf(error)].filter(Boolean).join(': ') });
    }
  }
}

function unlistedFailureIn({ file, suites }: Report): RunError | undefined {
  const suite = suites.findLast(({ claimed, found }) => claimed > found);
  if (!suite) return undefined;
  const header = `The header of ${suite.name ? `${suite.name} in ` : ''}${path.basename(file)}`;
  return { kind: 'report', message: `${header} counts ${suite.claimed} failed, and the report lists ${suite.found}` };
}
