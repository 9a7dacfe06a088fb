import fs from 'node:fs';
import path from 'node:path';
import { readReports } from '@test-receipt/junit';
import { withSlashes } from '../support/platform.ts';
import { temporaryFolder } from '../support/project.ts';

/** Reads one report in a folder that holds `files`. Paths come back relative to it. */
export async function read(xml: string | Buffer, files: string[] = []) {
  const root = temporaryFolder('report');
  for (const file of files) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), '');
  }
  fs.writeFileSync(path.join(root, 'report.xml'), xml);
  const run = (await readReports([path.join(root, 'report.xml')], { root, directory: root }))[0]!;
  return {
    ...run,
    tests: run.tests.map((test) => ({ ...test, file: test.file && withSlashes(path.relative(root, test.file)) })),
  };
}

/** Reads several reports of one command. */
export async function readAll(reports: Record<string, string>, argv?: string[], exitCode?: number | null) {
  const root = temporaryFolder('reports');
  for (const [file, xml] of Object.entries(reports)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), xml);
  }
  const files = Object.keys(reports).map((file) => path.join(root, file));
  return (await readReports(files, { root, directory: root, argv, exitCode }))[0]!;
}

export const suite = (body: string, attributes = '') => `<testsuite name="shop" ${attributes}>${body}</testsuite>`;
export const testcase = (body = '', attributes = '') =>
  `<testcase classname="Till" name="adds" ${attributes}>${body}</testcase>`;
