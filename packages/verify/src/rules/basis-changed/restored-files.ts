import type { RawFinding, RuleContext } from '../../rule-context.ts';
import { describeFileChange } from '../reporting/phrases.ts';

/**
 * `basis-changed` at hold. Under `--clean` the receipt shows base's version of a protected file, and not its change.
 */
export function* reportRestoredFiles({ restored = [] }: RuleContext): Iterable<RawFinding> {
  for (const { path, baseId, headId } of restored) {
    const [old, now] = [baseId, headId].map((digest) => (digest ? { digest } : undefined));
    const message = `A protected file ${describeFileChange(old, now)}. The tests ran without that change`;
    yield { level: 'hold', file: path, message };
  }
}
