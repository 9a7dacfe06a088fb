import path from 'node:path';
import { hasFailures, newReport, type RunReport, testsListedIn } from '@test-receipt/receipt';
import { CheckoutFiles, type Listings, type Where } from './checkout-files.ts';
import { type Report, textOf } from './elements.ts';
import { readGeneral } from './general-dialect.ts';
import { isPytest, readPytest } from './pytest-dialect.ts';

/** One run for pytest's reports and one for all others, as far as there are any. One bad file refuses them all. */
export async function readReports(files: string[], where: Where): Promise<RunReport[]> {
  const { parseReport } = await import('./parse-report.ts');
  const runs = new Map<string, RunReport>();
  const listings: Listings = new Map();
  // Tests that share a name are told apart by their order, so that must not depend on how the files were listed.
  const distinct = [...new Map(files.map((file) => [path.resolve(file), file]))].sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [, file] of distinct) {
    const report = await parseReport(file, testsListedIn([...runs.values()]));
    const runner = report.suites.some(isPytest) ? 'pytest' : 'junit';
    const run = runs.get(runner) ?? newReport({ runner, directory: where.directory, completed: true });
    runs.set(runner, run);
    addReport(report, new CheckoutFiles(where, file, listings), run);
  }
  return [...runs.values()];
}

function addReport({ file, suites }: Report, files: CheckoutFiles, run: RunReport): void {
  for (const suite of suites) {
    (isPytest(suite) ? readPytest : readGeneral)(suite, files, run);
    for (const error of suite.errors) {
      run.errors.push({ kind: 'other', message: [suite.name, textOf(error)].filter(Boolean).join(': ') });
    }
  }
  // Headers often miscount, so one is heard only against a run that would otherwise be green.
  const suite = suites.findLast(({ claimed, found }) => claimed > found);
  if (suite && !hasFailures(run)) {
    const header = `The header of ${suite.name ? `${suite.name} in ` : ''}${path.basename(file)}`;
    const message = `${header} counts ${suite.claimed} failed, and the report lists ${suite.found}`;
    run.errors.push({ kind: 'report', message });
  }
}
