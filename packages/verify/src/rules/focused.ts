import type { RuleContext, RawFinding } from '../rule-context.ts';

export function focused({ focus }: RuleContext): RawFinding[] {
  return focus.map(({ file, line, text }) => ({
    rule: 'focused',
    file,
    line,
    after: text,
    message: 'A .only kept other tests from running',
  }));
}
