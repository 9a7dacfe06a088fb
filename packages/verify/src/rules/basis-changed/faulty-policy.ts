import { POLICY_FILE } from '@test-receipt/receipt';
import type { RuleContext, RawFinding } from '../../rule-context.ts';

/** `basis-changed` for a policy in head that no later check could read. */
export function* faultyPolicy({ headPolicyFault: fault }: RuleContext): Iterable<RawFinding> {
  if (fault) yield { rule: 'basis-changed', file: POLICY_FILE, message: fault.message, details: [fault.nextStep] };
}
