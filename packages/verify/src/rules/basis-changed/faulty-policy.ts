import { POLICY_FILE } from '@test-receipt/receipt';
import type { RawFinding, RuleContext } from '../../rule-context.ts';

/** `basis-changed` for a policy in head that no later check could read. */
export function* reportFaultyPolicy({ headPolicyFault: fault }: RuleContext): Iterable<RawFinding> {
  if (fault) yield { file: POLICY_FILE, message: fault.message, details: [fault.nextStep] };
}
