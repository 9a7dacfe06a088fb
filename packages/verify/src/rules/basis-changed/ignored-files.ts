import type { Comparison, RawFinding } from '../../rule-context.ts';
import { formatCount } from '../../wording.ts';

/** A `basis-changed` note for what differs only because git ignores it, such as a local config. */
export function* reportIgnoredFiles({ base, head }: Comparison): Iterable<RawFinding> {
  const details = [...new Set([...base.ignored.keys(), ...head.ignored.keys()])];
  const message = `The tests used ${formatCount(details.length, 'file')} that git ignores, which cannot be compared. --clean runs without them`;
  if (details.length > 0) yield { level: 'note', message, details };
}
