import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatLocation, formatTitle } from '../wording.ts';
import { showMutants } from './reporting/mutants.ts';

export function protectionLost({ probe }: RuleContext): RawFinding[] {
  const lost = probe?.kind === 'finished' ? (probe.protection?.lost ?? []) : [];
  return showMutants(lost, ({ origin, killedBy }) => ({
    message: `Base's tests caught this fault (${origin.name}), and head's do not`,
    observed: [`It was caught by ${formatTitle(killedBy)} (${formatLocation(killedBy)} in base)`],
  }));
}
