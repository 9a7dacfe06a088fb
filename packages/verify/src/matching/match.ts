import { concat, groupBy, buildNameKey, type Test } from '@test-receipt/receipt';
import { findLine } from '@test-receipt/source';
import { isUnchanged, type Side } from '../side.ts';
import type { SlotPair } from '../slot-pairs.ts';
import { featuresOf } from '../text/features.ts';
import { linker } from '../text/linking.ts';
import type { Reading, Text } from '../text/reading.ts';
import { type Matching, pairBy, type Placed } from './matching.ts';
import { pairMerged } from './merged.ts';
import { pairByLikeness, pairByOverlap, pairParents, pairRows } from './successors.ts';
import { pairUnstableNames } from './unstable-names.ts';
import { siftUntouched } from './untouched.ts';

/** Pairs tests by identity, then by body, then as successors. Each step looks only at what the earlier ones left. */
export function matchTests(sides: { base: Side; head: Side }, slots: SlotPair[], reading: Reading): Matching {
  const sifted = slots.map(({ base, head }) => siftUntouched(base?.tests ?? [], head?.tests ?? [], reading.affected));
  const [lost, added] = (['base', 'head'] as const).map((side) => {
    const placed = concat(slots.map((pair, n) => placeInSlot(sifted[n]![side], pair, n)));
    linkToText(placed, reading[side], reading.affected);
    return placed;
  }) as [Placed[], Placed[]];
  const matching: Matching = { untouched: concat(sifted.map(({ untouched }) => untouched)), pairs: [], lost, added };
  pairInPasses(matching, sides);
  return matching;
}

export function pairInPasses(matching: Matching, sides: { base: Side; head: Side }): void {
  const titleOf = ({ test }: Placed): string => test.title.join('\0');
  const bodyOf = ({ declaration }: Placed): string | undefined =>
    (declaration && featuresOf(declaration).fingerprint) || undefined;
  const withBody = (placed: Placed, ...more: unknown[]): string | undefined =>
    bodyOf(placed) && [bodyOf(placed), ...more].join('\0');

  // Of several tests with one title, the body tells which is which, or else how each ended.
  pairBy(matching, (each) => `${each.leg}\0${buildNameKey(each.test)}\0${bodyOf(each) ?? ''}\0${each.test.status}`);
  pairBy(matching, (each) => `${each.leg}\0${buildNameKey(each.test)}\0${bodyOf(each) ?? ''}`);
  pairBy(matching, (each) => `${each.leg}\0${buildNameKey(each.test)}`);
  // Moved to another run or project.
  pairBy(matching, (each) => buildNameKey(each.test));
  pairBy(matching, (each) => `${each.test.file}\0${titleOf(each)}`);
  pairUnstableNames(matching, sides);
  // Moved to another file, or renamed.
  pairBy(
    matching,
    (each, side) =>
      `${each.leg}\0${sides[side].basis.get(each.test.file ?? '')?.digest ?? each.test.file}\0${titleOf(each)}`,
  );
  pairBy(matching, (each) => withBody(each, each.leg, each.test.title.at(-1)));
  pairBy(matching, (each) => withBody(each, each.leg));
  pairBy(matching, (each) => withBody(each));
  pairBy(matching, (each) => `${each.leg}\0${titleOf(each)}`);
  // In a file that did not change, a title that did is generated.
  pairBy(matching, ({ leg, test }) =>
    isUnchanged(test.file, sides.base, sides.head) ? `${leg}\0${test.file}\0${test.line}` : undefined,
  );

  pairRows(matching);
  pairByOverlap(matching);
  pairMerged(matching);
  pairBy(matching, ({ leg, test }) => `${leg}\0${test.file}\0${test.title.at(-1)}`);
  pairByLikeness(matching);
  pairParents(matching);
}

function placeInSlot(tests: Test[], slots: SlotPair, slotNumber: number): Placed[] {
  return tests.map((test) => ({ test, slots, leg: `${slotNumber}\0${test.project ?? ''}` }));
}

/** Gives each test of an affected file its declaration. */
function linkToText(all: Placed[], text: Text, affected: Set<string>): void {
  const wanted = all.filter(({ test }) => affected.has(test.file ?? ''));
  for (const group of groupBy(wanted, ({ leg, test }) => `${leg}\0${test.file}`).values()) {
    const outline = text.outline(group[0]!.test.file);
    const link = outline && linker(outline);
    if (!link) continue;
    for (const placed of group) {
      const { range } = (placed.declaration = link(placed.test));
      // Not every runner tells where a test is.
      if (!placed.test.line && range.end > 0 && range.file.path === placed.test.file)
        placed.test = { ...placed.test, line: findLine(range) };
    }
  }
}
