// What mutants add to findings.
import { buildNameKey, groupBy } from '@test-receipt/receipt';
import type { MutantDescription, ProbeReport } from '../../probe-report.ts';
import type { RawFinding } from '../../rule-context.ts';

/**
 * The made mutants of one function become one finding. An id leaves out the line, so mutants that read the same are
 * numbered, or one would be lost.
 */
export function showMutants<Mutant extends MutantDescription>(
  mutants: Mutant[],
  describe: (mutant: Mutant) => RawFinding,
): RawFinding[] {
  const inOrder = mutants.toSorted((a, b) => a.line - b.line);
  const groups = groupBy(inOrder, ({ origin, file, before, after }) => JSON.stringify([origin, file, before, after]));
  return [...groups.values()].flatMap((alike) =>
    alike.map((mutant, index) => {
      const { origin, file, line, before, after, owner, rank } = mutant;
      const { message, ...rest } = describe(mutant);
      return {
        ...rest,
        file,
        line,
        before,
        after,
        rank,
        message: index === 0 ? message : `${message}, no. ${index + 1} with this text`,
        sourceFunction: origin.kind === 'mutator' ? `${file}:${owner?.line}` : undefined,
      };
    }),
  );
}

/** For a review of an edit that may be as strong as before. It is a note where a probe has shown that of all its tests. */
export function lowerIfAsStrong(finding: RawFinding, probe: ProbeReport | undefined): RawFinding {
  const asStrong = new Set(probe?.kind === 'finished' ? probe.protection?.asStrong.map(buildNameKey) : []);
  if (!finding.tests?.length || !finding.tests.every((test) => asStrong.has(buildNameKey(test)))) return finding;
  return {
    ...finding,
    level: 'note',
    observed: ["Head's tests catch every fault of the probe that base's version caught"],
  };
}
