// What the rules ask about a command that picks its own tests, under `check --partial`.
import type { RuleContext } from '../rule-context.ts';
import { hasErrors } from './gaps.ts';
import { isComplete } from './receipt-set.ts';

export function isOwnSubset({ baseFacts = [] }: Pick<RuleContext, 'baseFacts'>): boolean {
  return baseFacts.some(({ kind }) => kind === 'ran-subset');
}

/** The command ended well and picked no test. It may have started a runner, as `jest --onlyChanged` does. */
export function hasPickedNothing(context: Pick<RuleContext, 'baseFacts' | 'head'>): boolean {
  const { intact, runGroups } = context.head;
  return (
    isOwnSubset(context) &&
    intact.every(({ receipt }) => isComplete(receipt) && receipt.command.exitCode === 0) &&
    runGroups.every((runGroup) => runGroup.tests.length === 0 && !hasErrors(runGroup))
  );
}
