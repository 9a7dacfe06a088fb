import { POLICY_FILE } from '@test-receipt/receipt';
import type { Evidence, Observation } from '../evidence.ts';

/** `basis-changed` for a policy in head that no later check could read. */
export function* faultyPolicy({ headPolicyFault: fault }: Evidence): Iterable<Observation> {
  if (fault) yield { rule: 'basis-changed', file: POLICY_FILE, message: fault.message, details: [fault.nextStep] };
}
