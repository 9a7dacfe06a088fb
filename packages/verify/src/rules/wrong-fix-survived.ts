import { groupBy } from '@test-receipt/receipt';
import type { MutantResult } from '../probe-report.ts';
import type { RawFinding, RuleContext } from '../rule-context.ts';

const isSupplied = ({ origin }: MutantResult): boolean => origin.kind === 'patch';

/** A mutant that the user supplied is known to be wrong, so its survival holds. */
export function* wrongFixSurvived({ probe }: RuleContext): Iterable<RawFinding> {
  if (probe?.kind !== 'finished') return;
  yield* reportSurvivors(probe.mutants.filter(({ status }) => status === 'survived'));

  const uncovered = probe.mutants.filter(({ status }) => status === 'no-coverage');
  for (const [file, mutants] of groupBy(uncovered, (mutant) => mutant.file)) {
    yield {
      level: mutants.some(isSupplied) ? 'hold' : undefined,
      file,
      line: Math.min(...mutants.map(({ line }) => line)),
      message: 'No test loads this file: they pass even if it throws at once',
    };
  }
}

/** A finding's id leaves out its line, so survivors that read the same are numbered, or they would become one. */
function* reportSurvivors(survivors: MutantResult[]): Iterable<RawFinding> {
  const inOrder = survivors.toSorted((a, b) => a.line - b.line);
  const groups = groupBy(inOrder, ({ origin, file, before, after }) => JSON.stringify([origin, file, before, after]));
  for (const alike of groups.values()) {
    for (const [index, mutant] of alike.entries()) {
      const { origin, file, line, before, after } = mutant;
      const name = isSupplied(mutant) ? origin.name : `this wrong fix (${origin.name})`;
      const message = `No test fails with ${name}${index === 0 ? '' : `, no. ${index + 1} with this text`}`;
      yield { level: isSupplied(mutant) ? 'hold' : undefined, file, line, before, after, message };
    }
  }
}
