import type { MutantDescription, MutantResult } from '../probe-report.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatCount, formatTitle } from '../wording.ts';
import { showMutants } from './reporting/mutants.ts';

const MAX_TESTS_SHOWN = 3;

/** A mutant that the user supplied is known to be wrong, so its survival holds. */
export function wrongFixSurvived({ probe, policy }: RuleContext): RawFinding[] {
  if (probe?.kind !== 'finished') return [];
  const identify = ({ file, line, after }: MutantDescription): string => `${file}:${line}:${after}`;
  const isLossShown = !/^(off|note)$/.test(policy.rules?.['protection-lost'] ?? '');
  const lost = new Set(isLossShown ? probe.protection?.lost.map(identify) : []);
  const survivors = probe.mutants.filter((mutant) => mutant.status === 'survived' && !lost.has(identify(mutant)));
  return showMutants(survivors, (mutant) => {
    const { kind, name } = mutant.origin;
    if (kind === 'patch') return { level: 'hold', message: `No test fails with ${name}` };
    return { message: `No test fails with this wrong fix (${name})`, observed: listTestsThrough(mutant) };
  });
}

/** The tests that ran through a mutant show where the missing assertion belongs. */
function listTestsThrough({ reachedBy = [], owner, line }: MutantResult): string[] | undefined {
  if (reachedBy.length === 0) return undefined;
  const where = owner?.name ? `line ${line}, in ${owner.name}` : `line ${line}`;
  const lead = `${formatCount(reachedBy.length, 'test')} ran ${where}${reachedBy.length > MAX_TESTS_SHOWN ? ', such as' : ''}:`;
  return [lead, ...reachedBy.slice(0, MAX_TESTS_SHOWN).map((test) => `${test.file}  ${formatTitle(test)}`.trim())];
}
