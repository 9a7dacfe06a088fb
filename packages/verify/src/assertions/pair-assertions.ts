// Finds what became of each assertion of base. Like tests, assertions pair from the surest likeness to the least sure.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, type Declaration } from '@test-receipt/source';
import { isLive } from '../runs/test-status.ts';
import type { Matching, LocatedTest } from '../matching/matching.ts';
import { identifyClaim, isVacuous, listUnseenTables } from '../text/features.ts';
import { pairByFields } from './fields.ts';
import { pairImplied } from './implied.ts';
import { type AssertionChange, type PairingState, listHeadAssertions, pairOpen } from './pairing-state.ts';
import { findMovedAhead } from './order.ts';
import type { DeclarationPair } from './declaration-pairs.ts';
import { pairRewritten } from './rewrites.ts';

type GetKey = (assertion: Assertion) => string;

const byGuardedClaim: GetKey = (each) =>
  `${identifyClaim(each)}\0${each.guards.map(({ kind, key }) => kind + key).join()}`;
const byCheck: GetKey = ({ subject, check, negated }) => `${subject.key}\0${check}\0${negated}`;
const bySubject: GetKey = ({ subject }) => subject.key;

export function pairAssertions(declarationPairs: DeclarationPair[], { pairs, added }: Matching): AssertionChange[] {
  const claimed = new Set<Assertion>();
  const isFree = (head: Assertion): boolean => !claimed.has(head);
  const states = declarationPairs.map((declarationPair): PairingState => ({
    declarationPair,
    open: declarationPair.base.assertions,
    successors: new Map(),
    changes: [],
    claimed,
  }));
  const runPass = (pair: (state: PairingState) => void): void =>
    states.filter(({ open }) => open.length > 0).forEach(pair);

  runPass((state) => pairByKey(state, byGuardedClaim));
  runPass((state) => (state.open = state.open.filter(couldFail)));
  runPass((state) => pairByKey(state, identifyClaim, canFail));
  pairMoved(states, [...pairs.map(({ head }) => head), ...added], identifyClaim);
  runPass(pairImplied);
  runPass((state) => pairByKey(state, identifyClaim));
  runPass((state) => pairByKey(state, byCheck, isFree));
  runPass(pairByFields);
  runPass((state) => pairByKey(state, bySubject, isFree));
  runPass(pairRewritten);
  pairMoved(states, added, bySubject);
  return states.flatMap((state) => [...state.changes, ...findMovedAhead(state), ...reportUnpaired(state)]);
}

/** One that is not awaited may still fail a run, so its loss counts. */
function couldFail(assertion: Assertion): boolean {
  return !isVacuous(assertion) && !assertion.guards.some(({ kind }) => kind === 'unreachable' || kind === 'swallowed');
}

/** Within one revision each assertion of head succeeds one of base. Tests that were merged may share one. */
function pairByKey(state: PairingState, getKey: GetKey, admits: (head: Assertion) => boolean = () => true): void {
  const used = new Set(state.successors.values());
  const heads = listHeadAssertions(state).filter((each) => !used.has(each) && admits(each));
  const waiting = groupBy(heads.sort((a, b) => Number(canFail(b)) - Number(canFail(a))).reverse(), getKey);
  pairOpen(state, (base) => {
    const head = waiting.get(getKey(base))?.pop();
    return head && [head];
  });
}

/** An assertion that went to one of `tests`, as in a split, is one that no predecessor of that test had. */
function pairMoved(states: PairingState[], tests: LocatedTest[], getKey: GetKey): void {
  const unsettled = states.filter(({ open }) => open.length > 0);
  if (unsettled.length === 0) return;
  const { claimed } = unsettled[0]!;
  const owners = new Set<Declaration>(
    tests.flatMap(({ test, declaration }) => (declaration && isLive(test) ? declaration : [])),
  );
  const offers = [...owners].flatMap((owner) =>
    owner.assertions.filter((head) => !claimed.has(head) && canFail(head)).map((head) => ({ owner, head })),
  );
  const waiting = groupBy(offers.reverse(), ({ head }) => getKey(head));

  for (const state of unsettled) {
    pairOpen(state, (base) => {
      const offer = waiting.get(getKey(base))?.pop();
      if (offer) state.declarationPair.heads.add(offer.owner);
      return offer && [offer.head];
    });
  }
}

/** What has no successor was removed, or belonged to a row of a table whose other rows live on. */
function reportUnpaired({ declarationPair, open, successors }: PairingState): AssertionChange[] {
  if (open.length === 0) return [];
  const locate = ({ range, via }: Assertion): string => `${via?.start}:${range.file.path}:${range.start}`;
  const kept = groupBy(successors.keys(), locate);
  return open.flatMap((base): AssertionChange[] => {
    const neighbours = kept.get(locate(base)) ?? [];
    if (declarationPair.hasLostRows && neighbours.length > 0) return [];
    // One statement may hold several claims, as `a == 1 and b == 2` does.
    const row = neighbours.find((other) => isSameClaimAsWritten(other, base));
    const head = successors.get(row ?? neighbours[0]!);
    // The rows went where the text does not show them, which the first of them reports.
    if (row && listUnseenTables(head!).length > listUnseenTables(row).length) return [];
    return [
      row
        ? { declarationPair, kind: 'row-dropped', base }
        : { declarationPair, kind: head ? 'weaker' : 'removed', base, head },
    ];
  });
}

function isSameClaimAsWritten(a: Assertion, b: Assertion): boolean {
  const locate = ({ subject }: Assertion): number | undefined => (subject.range ?? subject.parts[0]?.range)?.start;
  return a.check === b.check && a.subject.name === b.subject.name && locate(a) === locate(b);
}
