// The one list of the runners that can be recorded. No other file imports a reporter's package.
import type { RunnerAdapter, RunnerVariables } from '@test-receipt/record';
import { jestAdapter } from '@test-receipt/reporter-jest';
import { mochaAdapter } from '@test-receipt/reporter-mocha';
import { nodeTestAdapter } from '@test-receipt/reporter-node-test';
import { playwrightAdapter } from '@test-receipt/reporter-playwright';
import { pytestAdapter } from '@test-receipt/reporter-pytest';
import { vitestAdapter } from '@test-receipt/reporter-vitest';

/** In the order in which advice names them. */
export const ADAPTERS: RunnerAdapter[] = [
  jestAdapter,
  vitestAdapter,
  playwrightAdapter,
  mochaAdapter,
  nodeTestAdapter,
  pytestAdapter,
];

/** Gives nothing for a runner that is known only from its JUnit XML. */
export function findAdapter(runner: string): RunnerAdapter | undefined {
  return ADAPTERS.find(({ name }) => name === runner);
}

export function listVariablePatterns(role: keyof RunnerVariables): RegExp[] {
  return ADAPTERS.flatMap(({ variables }) => variables?.[role] ?? []);
}

/** Whether a variable of this name has that role for some runner. */
export function isRunnerVariable(name: string, role: keyof RunnerVariables): boolean {
  return listVariablePatterns(role).some((pattern) => pattern.test(name));
}
