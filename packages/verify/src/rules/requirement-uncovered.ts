import type { RawFinding, RuleContext } from '../rule-context.ts';

export function* requirementUncovered({ requirements = [], policy }: RuleContext): Iterable<RawFinding> {
  for (const [n, { id, text, assertions }] of requirements.entries()) {
    if (assertions.length > 0) continue;
    const { tests = id, asserts } = policy.requirements?.[n] ?? {};
    const lacking = `no passing test with "${tests}" in its title ${asserts ? `has an assertion with ${asserts} in it` : 'asserts anything'}`;
    yield { message: `${id}${text ? ` (${text})` : ''}: ${lacking}` };
  }
}
