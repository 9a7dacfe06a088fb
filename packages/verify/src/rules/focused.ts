import type { RawFinding, RuleContext } from '../rule-context.ts';

export function focused({ focus }: RuleContext): RawFinding[] {
  return focus.map(({ file, line, text }) => ({
    file,
    line,
    after: text,
    message: 'A .only kept other tests from running',
  }));
}
