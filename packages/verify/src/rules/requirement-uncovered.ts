import type { RawFinding, RuleContext } from '../rule-context.ts';
import { isOwnSubset } from '../runs/subset.ts';

export function* requirementUncovered(context: RuleContext): Iterable<RawFinding> {
  const { requirements = [], policy } = context;
  // Its test may lie outside the subset.
  const level = isOwnSubset(context) ? 'note' : undefined;
  for (const [n, { id, text, assertions }] of requirements.entries()) {
    if (assertions.length > 0) continue;
    const { tests = id, asserts } = policy.requirements?.[n] ?? {};
    const lacking = `no passing test with "${tests}" in its title ${asserts ? `has an assertion with ${asserts} in it` : 'asserts anything'}`;
    yield { level, message: `${id}${text ? ` (${text})` : ''}: ${lacking}` };
  }
}
