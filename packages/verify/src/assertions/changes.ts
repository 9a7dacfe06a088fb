// Finds what became of each assertion of base. Like tests, assertions pair from the surest likeness to the least sure.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, type Declaration } from '@test-receipt/source';
import { isLive } from '../about-tests.ts';
import type { Matching, Placed } from '../matching/matching.ts';
import { claimKey, isVacuous, tablesIn } from '../text/features.ts';
import { pairByFields } from './fields.ts';
import { pairImplied } from './implied.ts';
import { type AssertionChange, type Ledger, ownHeads, settle } from './ledger.ts';
import { movedAhead } from './order.ts';
import type { Revision } from './revisions.ts';
import { pairRewritten } from './rewrites.ts';

type KeyOf = (assertion: Assertion) => string;

const byGuardedClaim: KeyOf = (each) => `${claimKey(each)}\0${each.guards.map(({ kind, key }) => kind + key).join()}`;
const byCheck: KeyOf = ({ subject, check, negated }) => `${subject.key}\0${check}\0${negated}`;
const bySubject: KeyOf = ({ subject }) => subject.key;

export function assertionChanges(revisions: Revision[], { pairs, added }: Matching): AssertionChange[] {
  const claimed = new Set<Assertion>();
  const isFree = (head: Assertion): boolean => !claimed.has(head);
  const ledgers = revisions.map((revision): Ledger => ({
    revision,
    open: revision.base.assertions,
    successors: new Map(),
    changes: [],
    claimed,
  }));
  const inEach = (pair: (ledger: Ledger) => void): void => ledgers.filter(({ open }) => open.length > 0).forEach(pair);

  inEach((ledger) => pairOwn(ledger, byGuardedClaim));
  inEach((ledger) => (ledger.open = ledger.open.filter(couldFail)));
  inEach((ledger) => pairOwn(ledger, claimKey, canFail));
  pairMoved(ledgers, [...pairs.map(({ head }) => head), ...added], claimKey);
  inEach(pairImplied);
  inEach((ledger) => pairOwn(ledger, claimKey));
  inEach((ledger) => pairOwn(ledger, byCheck, isFree));
  inEach(pairByFields);
  inEach((ledger) => pairOwn(ledger, bySubject, isFree));
  inEach(pairRewritten);
  pairMoved(ledgers, added, bySubject);
  return ledgers.flatMap((ledger) => [...ledger.changes, ...movedAhead(ledger), ...leftOver(ledger)]);
}

/** One that is not awaited may still fail a run, so its loss counts. */
function couldFail(assertion: Assertion): boolean {
  return !isVacuous(assertion) && !assertion.guards.some(({ kind }) => kind === 'unreachable' || kind === 'swallowed');
}

/** Within one revision each assertion of head succeeds one of base. Tests that were merged may share one. */
function pairOwn(ledger: Ledger, keyOf: KeyOf, admits: (head: Assertion) => boolean = () => true): void {
  const used = new Set(ledger.successors.values());
  const heads = ownHeads(ledger).filter((each) => !used.has(each) && admits(each));
  const waiting = groupBy(heads.sort((a, b) => Number(canFail(b)) - Number(canFail(a))).reverse(), keyOf);
  settle(ledger, (base) => {
    const head = waiting.get(keyOf(base))?.pop();
    return head && [head];
  });
}

/** An assertion that went to one of `tests`, as in a split, is one that no predecessor of that test had. */
function pairMoved(ledgers: Ledger[], tests: Placed[], keyOf: KeyOf): void {
  const unsettled = ledgers.filter(({ open }) => open.length > 0);
  if (unsettled.length === 0) return;
  const { claimed } = unsettled[0]!;
  const owners = new Set<Declaration>(
    tests.flatMap(({ test, declaration }) => (declaration && isLive(test) ? declaration : [])),
  );
  const offers = [...owners].flatMap((owner) =>
    owner.assertions.filter((head) => !claimed.has(head) && canFail(head)).map((head) => ({ owner, head })),
  );
  const waiting = groupBy(offers.reverse(), ({ head }) => keyOf(head));

  for (const ledger of unsettled) {
    settle(ledger, (base) => {
      const offer = waiting.get(keyOf(base))?.pop();
      if (offer) ledger.revision.heads.add(offer.owner);
      return offer && [offer.head];
    });
  }
}

/** What has no successor was removed, or belonged to a row of a table whose other rows live on. */
function leftOver({ revision, open, successors }: Ledger): AssertionChange[] {
  if (open.length === 0) return [];
  const placeOf = ({ range, via }: Assertion): string => `${via?.start}:${range.file.path}:${range.start}`;
  const kept = groupBy(successors.keys(), placeOf);
  return open.flatMap((base): AssertionChange[] => {
    const neighbours = kept.get(placeOf(base)) ?? [];
    if (revision.hasLostRows && neighbours.length > 0) return [];
    // One statement may hold several claims, as `a == 1 and b == 2` does.
    const row = neighbours.find((other) => isSameClaimAsWritten(other, base));
    const head = successors.get(row ?? neighbours[0]!);
    // The rows went where the text does not show them, which the first of them reports.
    if (row && tablesIn(head!).length > tablesIn(row).length) return [];
    return [
      row ? { revision, kind: 'row-dropped', base } : { revision, kind: head ? 'weaker' : 'removed', base, head },
    ];
  });
}

function isSameClaimAsWritten(a: Assertion, b: Assertion): boolean {
  const placeOf = ({ subject }: Assertion): number | undefined => (subject.range ?? subject.parts[0]?.range)?.start;
  return a.check === b.check && a.subject.name === b.subject.name && placeOf(a) === placeOf(b);
}
