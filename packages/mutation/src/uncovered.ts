// Finds the changed lines that no test runs.
import { groupBy } from '@test-receipt/receipt';
import type { UncoveredCode } from '@test-receipt/verify';
import { findOwner, type SourceChange } from './mutators/read-change.ts';
import { sliceSpan } from './mutators/sites.ts';
import { findLineAround, findLineNumber } from './mutators/tokens.ts';
import type { ReachMap } from './selection/reach-map.ts';

/** One entry for each function, or for a file that no test loads. A mutant's switch shows a part of a line, such as an arm of `?:`. */
export function findUncovered(source: SourceChange, reachMap: ReachMap): UncoveredCode[] {
  const { path, text, functions, changedStatements, candidates } = source;
  const isLoaded = reachMap.isLoaded(source);
  const missed = [...changedStatements, ...candidates.filter(({ isRevert }) => !isRevert)].filter((part) =>
    reachMap.isUnreached(source, part),
  );
  const byOwner = groupBy(
    missed.sort((a, b) => a.start - b.start),
    (part) => (isLoaded ? findOwner(functions, part) : undefined),
  );
  return [...byOwner].map(([owner, parts]) => {
    const lines = new Map(
      parts.map(({ start }) => [findLineNumber(text, start), findLineAround(text, { start, end: start })]),
    );
    return {
      file: path,
      isLoaded,
      owner: owner && { name: owner.name, line: findLineNumber(text, owner.start) },
      lines: [...lines].map(([line, span]) => ({ line, text: sliceSpan(text, span).trim() })),
    };
  });
}
