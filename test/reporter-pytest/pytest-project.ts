import fs from 'node:fs';
import path from 'node:path';
import { open, type Run, type Test } from '@test-receipt/receipt';
import { type Files, Project, type RunOptions, temporaryFolder } from '../support/project.ts';

/** `bin` is the folder of programs of another Python environment. */
export function pytestProject(files: Files, bin?: string) {
  const project = new Project(files);
  if (bin) project.env.PATH = bin + path.delimiter + project.env.PATH;
  return project;
}

export function receiptIn(folder: string) {
  const file = fs.readdirSync(folder).find((name) => name.endsWith('.json'))!;
  return open(fs.readFileSync(path.join(folder, file), 'utf8'), file).receipt!;
}

export async function recorded(project: Project, argv: string[], options: RunOptions = {}) {
  const folder = temporaryFolder('receipts');
  const env = { ...options.env, TEST_RECEIPT_DIR: folder };
  const result = await project.cli(['run', '--', ...argv], { ...options, env });
  return { ...result, folder, runs: receiptIn(folder).runs };
}

/** One run of pytest, as the plugin saw it and as `import` reads its XML. */
export async function bothWays(project: Project, args: string[] = [], options: RunOptions = {}) {
  const folder = temporaryFolder('receipts');
  const xml = path.join(temporaryFolder('xml'), 'report.xml');
  const { exit, runs } = await recorded(project, ['pytest', `--junitxml=${xml}`, ...args], options);
  await project.cli(['import', xml, '--exit-code', String(exit), '--dir', folder], options);
  return { exit, plugin: runs[0]!, imported: receiptIn(folder).runs[0]! };
}

export const idOf = ({ file, title }: Test) => [file ?? '', ...title].join('::');

/** A line for each test, in no run's order. */
export function linesOf({ tests }: Run) {
  return tests.map((test) => `${idOf(test)} ${test.status}${test.attempts ? ` on try ${test.attempts}` : ''}`).sort();
}

export function testIn({ tests }: Run, name: string) {
  return tests.find(({ title }) => title.at(-1) === name)!;
}
