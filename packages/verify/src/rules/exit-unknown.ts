import type { RawFinding, RuleContext } from '../rule-context.ts';

export function* exitUnknown({ head }: RuleContext): Iterable<RawFinding> {
  for (const { receipt } of head.intact) {
    const { completed, exitCode, signal } = receipt.command;
    if (!completed || exitCode !== null || signal) continue;
    yield {
      message: 'A report can be green although its runner failed. Import it with --exit-code $?',
    };
  }
}
