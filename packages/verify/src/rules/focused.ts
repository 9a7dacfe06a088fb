import type { Evidence, Observation } from '../evidence.ts';

export function focused({ focus }: Evidence): Observation[] {
  return focus.map(({ file, line, text }) => ({
    rule: 'focused',
    file,
    line,
    after: text,
    message: 'A .only kept other tests from running',
  }));
}
