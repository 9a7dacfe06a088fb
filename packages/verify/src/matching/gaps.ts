// Where in its file a test stands, in terms that base and head share.
import { groupBy } from '@test-receipt/receipt';
import { groupByDeclaration } from './candidates.ts';
import type { LocatedTest } from './located-test.ts';
import type { Matching } from './matching.ts';

/**
 * Names the gap between paired tests in which a lost or added test stands, by the pair that comes before it.
 * A gap that holds several declarations on one side has no name on that side.
 */
export function findSoleGaps({ pairs, lost, added }: Matching): Map<LocatedTest, string> {
  const findOnSide = (side: 'base' | 'head', unpaired: LocatedTest[]): [LocatedTest, string][] => {
    const numbers = new Map(pairs.map((pair, n) => [pair[side].declaration, n]));
    const declared = groupByDeclaration([...pairs.map((pair) => pair[side]), ...unpaired]);
    const files = groupBy(declared, ({ first }) => `${first.projectKey}\0${first.test.file}`);
    const placed = [...files].flatMap(([file, all]) => {
      let previous = -1;
      return all
        .sort((a, b) => a.declaration.range.start - b.declaration.range.start)
        .flatMap(({ declaration, first }) => {
          previous = numbers.get(declaration) ?? previous;
          return numbers.has(declaration) ? [] : { first, gap: `${file}\0${previous}` };
        });
    });
    const gaps = [...groupBy(placed, ({ gap }) => gap)];
    return gaps.filter(([, all]) => all.length === 1).map(([gap, [{ first }]]) => [first, gap]);
  };
  return new Map([...findOnSide('base', lost), ...findOnSide('head', added)]);
}
