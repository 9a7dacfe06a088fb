import fs from 'node:fs';
import { open } from '@test-receipt/receipt';
import { expect } from 'vitest';
import type { Project, RunOptions } from '../support/project.ts';

export function run(project: Project, argv: string[], options?: RunOptions) {
  return project.cli(['run', '--', ...argv], options);
}

/** The project's only receipt. */
export function receiptOf(project: Project) {
  const names = fs.readdirSync(project.path('test-receipts')).filter((name) => name.endsWith('.json'));
  expect(names).toHaveLength(1);
  return open(project.read(`test-receipts/${names[0]}`), names[0]!).receipt!;
}

/** Each run of the receipt, as its runner and how it went. */
export function runsOf(project: Project) {
  return receiptOf(project).runs.map(({ runner, completed, tests }) =>
    [runner, ...tests.map(({ status }) => status), ...(completed ? [] : ['unfinished'])].join(' '),
  );
}
