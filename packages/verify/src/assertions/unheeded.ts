// Calls that a test still makes, and whose outcome it no longer heeds: it catches their error, or does not wait for them.
import { groupBy } from '@test-receipt/receipt';
import type { Assertion, Step } from '@test-receipt/source';
import type { DeclarationPair } from './declaration-pairs.ts';
import type { StepChange } from './pairing-state.ts';

export function findUnheeded(declarationPair: DeclarationPair): StepChange[] {
  const before = groupBy(declarationPair.base.steps, ({ term }) => term.key);
  return [...declarationPair.heads].flatMap(({ steps, assertions }) =>
    steps.flatMap((head): StepChange[] => {
      const olds = head.isSetup ? undefined : before.get(head.term.key);
      if (!olds) return [];
      const isCaught = head.term.isCaught && !olds.some(({ term }) => term.isCaught);
      const isUnawaited = !head.term.isAwaited && olds.every(({ term }) => term.isAwaited);
      if (!isCaught && (!isUnawaited || assertions.some((each) => showsEffect(each, head)))) return [];
      return [{ declarationPair, base: olds[0], head, kind: isCaught ? 'caught' : 'unawaited' }];
    }),
  );
}

/** Whether an assertion after a step expects something to have happened, and so would notice if the step did not finish. */
function showsEffect({ check, negated, expected: [value], stage, row, guards }: Assertion, step: Step): boolean {
  if (row !== step.row || stage <= step.stage || negated || guards.length > step.guards.length) return false;
  const isEmpty = value?.kind === 'literal' ? !value.value : value?.kind === 'array' && value.parts.length === 0;
  return !isEmpty || check === 'above';
}

/** Whether head no longer waits for a subject, and asks so little of it that any promise passes. */
export function isAboutPromise(base: Assertion, head: Assertion): boolean {
  if (!base.subject.isAwaited || head.subject.isAwaited || base.subject.key !== head.subject.key) return false;
  // Testing Library's queries have guards for this.
  if (head.subject.kind !== 'call' || head.subject.parts[0].name.startsWith('$')) return false;
  return head.check === 'truthy' ? !head.negated : head.check === 'equal' && head.negated;
}
