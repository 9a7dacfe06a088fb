import fs from 'node:fs';
import { globReports, readReports, type ReportContext } from '@test-receipt/junit';
import { TestReceiptError } from '@test-receipt/receipt';
import { createRunReport, type RunReport } from '@test-receipt/record';
import { matchRefusedRuns } from './junit-cover.ts';

/**
 * Notes the state of the JUnit files before a command starts. The function that it gives is for the command's end, and
 * adds to the recorded runs those in the files that the command wrote.
 */
export function watchJunitFiles(
  globs: string[],
  where: ReportContext,
): (recorded: RunReport[], exitCode: number | null) => Promise<RunReport[]> {
  const before = readStamps(globs, where.directory);
  const reportFault = (message: string): RunReport =>
    createRunReport({
      runner: 'junit',
      directory: where.directory,
      completed: true,
      errors: [{ kind: 'report', message }],
    });

  return async (recorded, exitCode) => {
    const after = readStamps(globs, where.directory);
    const written = [...after.keys()].filter((file) => after.get(file) !== before.get(file)).sort();
    if (written.length === 0) {
      const found =
        after.size > 0 ? 'What is there is from before it began' : 'Check the path that the runner is given';
      return [...recorded, reportFault(`The command wrote no JUnit XML at ${globs.join(' or ')}. ${found}.`)];
    }
    try {
      const ended = { ...where, exitCode };
      const unseen = recorded.some((run) => !run.refusal) ? await omitRecorded(written, recorded, ended) : written;
      const { covered, files } = await matchRefusedRuns(recorded, { all: written, unseen }, ended);
      return [...recorded.filter((run) => !covered.includes(run)), ...(await readReports(files, ended))];
    } catch (error) {
      if (!(error instanceof TestReceiptError)) throw error;
      return [...recorded, reportFault(`${error.message} ${error.nextStep}`)];
    }
  };
}

/** The files, each with a text that any write changes. Times are not compared with our clock, which may differ. */
function readStamps(globs: string[], cwd: string): Map<string, string> {
  return new Map(
    globReports(globs, { cwd, hidden: true }).map((file) => {
      const stat = fs.statSync(file, { bigint: true, throwIfNoEntry: false });
      return [file, `${stat?.mtimeNs} ${stat?.size} ${stat?.ino}`];
    }),
  );
}

/** Leaves out the files that tell of a run which a recorder saw too. */
async function omitRecorded(files: string[], recorded: RunReport[], where: ReportContext): Promise<string[]> {
  const titles = new Set(recorded.flatMap(({ tests }) => tests.map(({ title }) => title.at(-1)?.trim())));
  // Writers put a test's groups before its title, each with a separator of its own that ends in a space.
  const endsInTitle = (name: string): boolean =>
    name.split(' ').some((_word, index, words) => titles.has(words.slice(index).join(' ')));

  const unseen: string[] = [];
  for (const file of files) {
    const runs = await readReports([file], where);
    const tests = runs.flatMap((run) => run.tests);
    // Not all titles need fit, since writers also make test cases of hooks and files that failed.
    const isRecorded = 2 * tests.filter(({ title }) => title.slice(-2).some(endsInTitle)).length >= tests.length;
    if (!isRecorded || (runs.some(isRed) && !recorded.some(isRed))) unseen.push(file);
  }
  return unseen;
}

function isRed({ tests, errors }: RunReport): boolean {
  return errors.length > 0 || tests.some(({ failure, status }) => status === 'failed' || failure);
}
