import type { RawFinding, RuleContext } from '../rule-context.ts';

const RISK = 'A report can be green although its runner failed.';

export function* exitUnknown({ head }: RuleContext): Iterable<RawFinding> {
  for (const { receipt } of head.intact) {
    const { completed, exitCode, signal } = receipt.command;
    if (!completed || exitCode !== null || signal) continue;
    yield {
      message: `${RISK} Import it with --exit-code`,
      formerly: { message: `${RISK} Import it with --exit-code $?` },
    };
  }
}
