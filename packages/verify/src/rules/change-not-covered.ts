import type { UncoveredCode } from '../probe-report.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';
import { formatCount } from '../wording.ts';

const MAX_LINES_SHOWN = 5;

export function changeNotCovered({ probe }: RuleContext): RawFinding[] {
  return probe?.kind === 'finished' ? probe.uncovered.map(describeUncovered) : [];
}

function describeUncovered({ file, isLoaded, owner, lines }: UncoveredCode): RawFinding {
  const place = { file, line: lines[0]?.line };
  if (!isLoaded) {
    const message = 'No test loads this file: they pass even if it throws at once';
    return { ...place, message, formerly: { rule: 'wrong-fix-survived', file, message } };
  }
  const where = owner ? `in ${owner.name ?? 'this function'}` : 'outside any function';
  const hidden = lines.length - MAX_LINES_SHOWN;
  return {
    ...place,
    message: `No test runs ${formatCount(lines.length, 'changed line')} ${where}, or a part of ${lines.length === 1 ? 'it' : 'them'}`,
    details: [
      ...lines.slice(0, MAX_LINES_SHOWN).map(({ line, text }) => `${file}:${line}  ${text}`),
      ...(hidden > 0 ? [`and ${hidden} more`] : []),
    ],
  };
}
