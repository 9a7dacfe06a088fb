// Receipts of a real checkout, made in this process from reports given as data.
import type { Receipt, Test } from '@test-receipt/receipt';
import { beginReceipt, findCheckout, createRunReport, type RunReport, selectStale } from '@test-receipt/record';
import type { Project } from '../support/project.ts';
import { aTest } from '../support/receipts.ts';

type Start = Parameters<typeof beginReceipt>[0];

export interface Recipe extends Partial<Start> {
  name?: string;
  sources?: boolean;
  tests?: Test[];
  report?: Partial<RunReport>;
  /** What the command does to the checkout. */
  during?: () => void;
}

export function begin({ dir }: Pick<Project, 'dir'>, { name, sources = true, ...start }: Recipe = {}) {
  const checkout = findCheckout(dir);
  const settings = { dir: `${checkout.root}/test-receipts`, name, sources };
  return beginReceipt({ checkout, settings, directory: dir, argv: ['t'], witness: 'parent', label: 'run', ...start });
}

export function record(project: Pick<Project, 'dir'>, recipe: Recipe = {}) {
  const { tests = [aTest('adds')], directory = project.dir, report, during } = recipe;
  const draft = begin(project, recipe);
  during?.();
  const exitCode = tests.some(({ status }) => status === 'failed') ? 1 : 0;
  const reports = [createRunReport({ runner: 'jest', directory, completed: true, exitCode, tests, ...report })];
  return draft.finish({ reports, exitCode }).receipt;
}

/** As a reporter that is named in a config records `jest ARGS`. */
export function configured(...args: string[]): Recipe {
  return { witness: 'process', label: 'jest', argv: ['jest', ...args], variant: args };
}

export function isStale({ dir }: Pick<Project, 'dir'>, receipt: Receipt) {
  return selectStale([receipt], findCheckout(dir)).length > 0;
}
