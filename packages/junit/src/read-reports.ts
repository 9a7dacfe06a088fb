import path from 'node:path';
import { countListedTests, createRunReport, hasFailures, type RunError, type RunReport } from '@test-receipt/receipt';
import { CheckoutFiles, createFolderReader, type ReportContext } from './checkout-files.ts';
import { formatResult, type XmlReport } from './elements.ts';
import { readGeneral } from './general-dialect.ts';
import { isPytest, readPytest } from './pytest-dialect.ts';
import { RepeatedCases } from './repeated-cases.ts';
import { Reruns } from './reruns.ts';

/** One run for pytest's reports and one for all others, as far as there are any. One bad file refuses them all. */
export async function readReports(files: string[], context: ReportContext): Promise<RunReport[]> {
  const { parseReport } = await import('./parse-report.ts');
  const runs = new Map<string, RunReport>();
  const listEntries = createFolderReader();
  const retries = [new Reruns(context.argv ?? []), new RepeatedCases(context)];
  const unlisted = new Map<RunReport, RunError | undefined>();
  for (const file of sortReports(files)) {
    const report = await parseReport(file, countListedTests([...runs.values()]));
    const runner = report.suites.some(isPytest) ? 'pytest' : 'junit';
    const run = runs.get(runner) ?? createRunReport({ runner, directory: context.directory, completed: true });
    runs.set(runner, run);
    addReport(report, new CheckoutFiles(context, file, listEntries), retries, run);
    unlisted.set(run, unlisted.get(run) ?? findUnlistedFailure(report));
  }
  for (const [run, error] of unlisted) {
    for (const each of retries) each.mergeAttempts(run);
    // Headers often miscount, so one is heard only against a run that would otherwise be green.
    if (error && !hasFailures(run)) run.errors.push(error);
  }
  return [...runs.values()];
}

/** Lists each file once, by path. Tests that share a name are told apart by their order, so the order is fixed. */
function sortReports(files: string[]): string[] {
  const byPath = new Map(files.map((file) => [path.resolve(file), file]));
  return [...byPath].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, file]) => file);
}

function addReport(
  { file, suites }: XmlReport,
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
      run.errors.push({ kind: 'other', message: [suite.name, formatResult(error)].filter(Boolean).join(': ') });
    }
  }
}

function findUnlistedFailure({ file, suites }: XmlReport): RunError | undefined {
  const suite = suites.findLast(({ claimed, found }) => claimed > found);
  if (!suite) return undefined;
  const header = `The header of ${suite.name ? `${suite.name} in ` : ''}${path.basename(file)}`;
  return { kind: 'report', message: `${header} counts ${suite.claimed} failed, and the report lists ${suite.found}` };
}
