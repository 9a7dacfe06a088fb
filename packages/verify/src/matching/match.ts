import { concat, groupBy, nameOf, type Test } from '@test-receipt/receipt';
import { lineOf } from '@test-receipt/source';
import { isUnchanged, type Side } from '../side.ts';
import type { SlotPair } from '../slot-pairs.ts';
import { featuresOf } from '../text/features.ts';
import { linker } from '../text/linking.ts';
import type { Reading } from '../text/reading.ts';
import { pairInPlace } from './in-place.ts';
import { type Matching, pairBy, type Placed } from './matching.ts';
import { pairMerged } from './merged.ts';
import { pairByLikeness, pairByOverlap, pairParents, pairRows } from './successors.ts';

/** Pairs tests by identity, then by body, then as successors. Each step looks only at what the earlier ones left. */
export function matchTests(sides: { base: Side; head: Side }, slots: SlotPair[], reading: Reading): Matching {
  const matching: Matching = { pairs: [], lost: place('base', slots, reading), added: place('head', slots, reading) };
  const titleOf = ({ test }: Placed): string => test.title.join('\0');
  const bodyOf = ({ declaration }: Placed): string | undefined =>
    (declaration && featuresOf(declaration).fingerprint) || undefined;
  const withBody = (placed: Placed, ...more: unknown[]): string | undefined =>
    bodyOf(placed) && [bodyOf(placed), ...more].join('\0');

  pairInPlace(matching);
  // Of several tests with one title, the body tells which is which.
  pairBy(matching, (each) => `${each.leg}\0${nameOf(each.test)}\0${bodyOf(each) ?? ''}`);
  pairBy(matching, (each) => `${each.leg}\0${nameOf(each.test)}`);
  // Moved to another run or project.
  pairBy(matching, (each) => nameOf(each.test));
  pairBy(matching, (each) => `${each.test.file}\0${titleOf(each)}`);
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
  return matching;
}

function place(side: 'base' | 'head', slots: SlotPair[], reading: Reading): Placed[] {
  const all = concat(slots.map((pair, n) => placeInSlot(pair[side]?.tests ?? [], pair, n)));
  const affected = reading.affected.size > 0 ? all.filter(({ test }) => reading.affected.has(test.file ?? '')) : [];
  for (const group of groupBy(affected, ({ leg, test }) => `${leg}\0${test.file}`).values()) {
    const outline = reading[side].outline(group[0]!.test.file);
    const link = outline && linker(outline);
    if (!link) continue;
    for (const placed of group) {
      const { site } = (placed.declaration = link(placed.test));
      // Not every runner tells where a test is.
      if (!placed.test.line && site.end > 0 && site.file.path === placed.test.file)
        placed.test = { ...placed.test, line: lineOf(site) };
    }
  }
  return all;
}

function placeInSlot(tests: Test[], slots: SlotPair, slotNumber: number): Placed[] {
  // The tests of a leg share one string, which is then quick to compare.
  const legs = new Map<string, string>();
  return tests.map((test) => {
    const { project = '' } = test;
    if (!legs.has(project)) legs.set(project, `${slotNumber}\0${project}`);
    return { test, slots, leg: legs.get(project)!, declaration: undefined };
  });
}
