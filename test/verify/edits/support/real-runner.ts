// Holds the in-process tables of this folder to what a real runner reports.
import fs from 'node:fs';
import path from 'node:path';
import { type IntactReceipt, open, type Test } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { judge } from '../../../support/judge.ts';
import { type Files, Project, temporaryFolder } from '../../../support/project.ts';
import type { Side } from './diff.ts';
import { buildSide, type Edit, judgeEdit, summarizeFindings } from './edits.ts';
import type { SampleProject } from './projects.ts';

interface RealRunner {
  /** Folders of test/runners. */
  runners: string[];
  command: string[];
  /** The files that the runner needs besides the project's, the same on both sides. */
  files?: Files;
}

/** Runs both sides of an edit. The runner must report what the edit states, and its receipts give the findings. */
export function testEditOnRunner(project: SampleProject, { runners, command, files }: RealRunner, edit: Edit): void {
  async function record(side: Side): Promise<IntactReceipt> {
    const stated = buildSide(project, edit, side);
    const folder = temporaryFolder('receipts');
    const checkout = new Project({ ...files, ...stated.files }, runners);
    const result = await checkout.cli(['run', '--', ...command], { env: { TEST_RECEIPT_DIR: folder } });
    expect(result).toMatchObject({ exit: 0 });

    const [file = ''] = fs.readdirSync(folder).filter((name) => name.endsWith('.json'));
    const opened = open(fs.readFileSync(path.join(folder, file), 'utf8'), file) as IntactReceipt;
    expect(listReports(opened.receipt.runs.flatMap((run) => run.tests))).toEqual(listReports(stated.run.tests));
    return opened;
  }

  test(`${project.runner}: ${edit.title}`, async () => {
    const [base, head] = [await record('base'), await record('head')];
    const { findings } = await judge({ base: [base], head: [head], location: '.' });
    expect(summarizeFindings(findings)).toEqual(edit.findings);
    expect(findings).toEqual(await judgeEdit(project, edit));
  });
}

/** In no order, since runners differ in that. */
function listReports(tests: Test[]) {
  return new Set(
    tests.map(({ file, title, line, status, reason, assertions }) => ({
      file,
      title,
      line,
      status,
      reason,
      assertions,
    })),
  );
}
