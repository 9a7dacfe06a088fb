// Finds what became of each assertion of base.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, type Declaration, sliceText } from '@test-receipt/source';
import { identifyClaim, listUnseenTables, rankClaim } from '../claims/claim.ts';
import { relate } from '../claims/relate.ts';
import type { LocatedTest } from '../matching/located-test.ts';
import type { Matching } from '../matching/matching.ts';
import { isLive } from '../runs/test-status.ts';
import type { DeclarationPair } from './declaration-pairs.ts';
import { findLostDoubted, seemsAbleToFail } from './doubted.ts';
import { findDuplicates, locateOrigins } from './duplicates.ts';
import { pairByFields, pairImplied, pairLikelyImplied } from './implied.ts';
import { type AssertionChange, listHeadAssertions, type PairingState, pairOpen } from './pairing-state.ts';
import { identifyOutcome, pairRewritten } from './rewrites.ts';
import { findMovedAhead } from './step-order.ts';

type GetKey = (assertion: Assertion) => string;

const identifyGuardedClaim: GetKey = (each) =>
  `${identifyClaim(each)}\0${each.isIncidental === true}\0${each.guards.map(({ kind, key }) => kind + key).join()}`;
/** Two locals that began alike have one key, so a hook's assertion is kept apart from the test's own. */
const identifyCheck: GetKey = ({ subject, check, negated, isSetup }) =>
  [subject.key, check, negated, !isSetup].join('\0');
const identifySubject: GetKey = ({ subject }) => subject.key;

/**
 * Each pass sees only what the earlier ones left, and ends for all tests before the next begins. The passes go from
 * the surest likeness to the least sure, so that a guess never takes an assertion that has a better predecessor.
 */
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
  const runPass = (pass: (state: PairingState) => void): void =>
    states.filter(({ open }) => open.length > 0).forEach(pass);

  // Unchanged. Of the rest, a query on the way to a value goes with that value, and doubted.ts has what seemed unable to fail.
  // Two results of one call have one key, so there the text tells which assertion is which.
  runPass((state) => pairByKey(state, (each) => `${identifyGuardedClaim(each)}\0${sliceText(each.range)}`));
  runPass((state) => pairByKey(state, identifyGuardedClaim));
  runPass((state) => (state.open = state.open.filter((each) => seemsAbleToFail(each) && !each.isIncidental)));
  runPass(dropDuplicates);
  runPass(dropMendedCopies);

  // Still checked, by an assertion that can fail: under other conditions, in another test, or within a stronger one.
  runPass((state) => pairByKey(state, identifyClaim, canFail));
  pairMoved(states, [...pairs.map(({ head }) => head), ...added], identifyClaim);
  const taken = new Set(claimed);
  runPass(pairImplied);

  // Still written, but caught or out of reach. This comes after the above, since a working copy makes it harmless.
  runPass((state) => pairByKey(state, identifyClaim, createDeadBranchFilter(state)));

  // The same subject: with another value, field by field, or with another check.
  // An assertion that implies a weaker one may still be the successor of its own predecessor.
  runPass((state) =>
    pairBySubject(state, identifyCheck, (head) => isFree(head) || (!taken.has(head) && !isSuccessor(head, state))),
  );
  runPass(pairByFields);
  runPass((state) => pairBySubject(state, identifySubject, isFree));

  // Guesses: another subject in the same test, and then the same subject in a new test.
  runPass(pairRewritten);
  pairMoved(states, added, identifySubject);
  runPass(pairLikelyImplied);

  return states.flatMap((state) => [
    ...state.changes,
    ...findMovedAhead(state),
    ...classifyUnpaired(state),
    ...findLostDoubted(state),
  ]);
}

/** Within one pair of declarations, an assertion of head succeeds one of base. Tests that were merged may share one. */
function pairByKey(state: PairingState, getKey: GetKey, admits: (head: Assertion) => boolean = () => true): void {
  const used = new Set(state.successors.values());
  const heads = listHeadAssertions(state).filter((each) => !used.has(each) && admits(each));
  const waiting = groupBy(heads.sort((a, b) => Number(canFail(b)) - Number(canFail(a))).reverse(), getKey);
  pairOpen(state, (base) => {
    const head = waiting.get(getKey(base))?.pop();
    return head && [head];
  });
}

function dropDuplicates(state: PairingState): void {
  const duplicates = findDuplicates(state.declarationPair.base.assertions);
  state.open = state.open.filter((each) => !duplicates.has(each));
}

/** A line that was pasted twice, calls included, may become another assertion that is as exact. */
function dropMendedCopies(state: PairingState): void {
  const identifyCopy = (each: Assertion): string => `${identifyClaim(each)}\0${each.row}\0${each.stage}`;
  const kept = new Set([...state.successors.keys()].map(identifyCopy));
  const subjects = new Set(state.declarationPair.base.assertions.map(identifySubject));
  const fresh = listHeadAssertions(state).filter((each) => canFail(each) && !subjects.has(identifySubject(each)));
  // A call on an object that the test made earlier may give another result the second time.
  const isCopy = (each: Assertion): boolean => kept.has(identifyCopy(each)) && locateOrigins(each).length === 0;
  if (fresh.length < state.open.length || !state.open.every(isCopy)) return;
  state.open = state.open.filter((base) => !fresh.some((head) => rankClaim(head) >= rankClaim(base)));
}

/** A branch that a row of a table does not take is no successor, if the branch that it takes expects the same. */
function createDeadBranchFilter(state: PairingState): (head: Assertion) => boolean {
  const live = listHeadAssertions(state).filter(canFail);
  const taken = new Set(live.map(({ range }) => range));
  const identify = (each: Assertion): string => `${each.row}\0${identifyOutcome(each)}`;
  const fresh = new Set(live.filter((each) => !state.claimed.has(each)).map(identify));
  return (head) => canFail(head) || !taken.has(head.range) || !fresh.has(identify(head));
}

/** Whether an assertion of head follows one of base with the same check, and does not merely imply some. */
function isSuccessor(head: Assertion, { successors }: PairingState): boolean {
  return [...successors].some(([old, now]) => now === head && identifyCheck(old) === identifyCheck(head));
}

/** Of several new assertions on one subject, the successor is one that is not plainly weaker, if there is one. */
function pairBySubject(state: PairingState, getKey: GetKey, admits: (head: Assertion) => boolean): void {
  const heads = listHeadAssertions(state)
    .filter(admits)
    .filter(createDeadBranchFilter(state))
    .sort((a, b) => Number(canFail(b)) - Number(canFail(a)));
  const [waiting, bySubject] = [groupBy(heads, getKey), groupBy(heads.filter(canFail), identifySubject)];
  const open = groupBy(state.open, identifySubject);
  const used = new Set<Assertion>();

  pairOpen(state, (base) => {
    const candidates = waiting.get(getKey(base)) ?? [];
    while (candidates[0] && used.has(candidates[0])) candidates.shift();
    const [first] = candidates;
    if (!first) return undefined;

    // Among several old assertions on the subject, the order is the surer sign.
    const isAlone = open.get(identifySubject(base))?.length === 1;
    const rivals = isAlone && relate(base, first) === 'weaker' ? (bySubject.get(identifySubject(base)) ?? []) : [];
    const head =
      rivals.find((each) => each.check === 'equal' && !each.negated && relate(base, each) !== 'weaker') ?? first;
    used.add(head);
    return [head];
  });
}

/** An assertion that went to one of `tests`, as in a split, is one that no predecessor of that test had. */
function pairMoved(states: PairingState[], tests: LocatedTest[], getKey: GetKey): void {
  const unsettled = states.filter(({ open }) => open.length > 0);
  const claimed = unsettled[0]?.claimed;
  if (!claimed) return;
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
function classifyUnpaired({ declarationPair, open, successors }: PairingState): AssertionChange[] {
  if (open.length === 0) return [];
  const locate = ({ range, via }: Assertion): string => `${via?.start}:${range.file.path}:${range.start}`;
  const kept = groupBy(successors.keys(), locate);
  return open.flatMap((base): AssertionChange[] => {
    const neighbours = kept.get(locate(base)) ?? [];
    if (declarationPair.hasLostRows && neighbours.length > 0) return [];
    // One statement may hold several claims, as `a == 1 and b == 2` does.
    const row = neighbours.find((other) => isSameClaimAsWritten(other, base));
    const neighbour = row ?? neighbours[0];
    const head = neighbour && successors.get(neighbour);
    if (!row) return [{ declarationPair, kind: head ? 'weaker' : 'removed', base, head }];
    // The rows went where the text does not show them, which the first of them reports.
    if (head && listUnseenTables(head).length > listUnseenTables(row).length) return [];
    return [{ declarationPair, kind: 'row-dropped', base }];
  });
}

function isSameClaimAsWritten(a: Assertion, b: Assertion): boolean {
  const locate = ({ subject }: Assertion): number | undefined => (subject.range ?? subject.parts[0]?.range)?.start;
  return a.check === b.check && a.subject.name === b.subject.name && locate(a) === locate(b);
}
