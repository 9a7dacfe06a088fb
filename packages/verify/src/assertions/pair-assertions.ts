// Finds what became of each assertion of base.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, canFail, collectTerms, type Declaration, type Step, type Term } from '@test-receipt/source';
import { identifyClaim, isVacuous, listUnseenTables } from '../claims/claim.ts';
import type { LocatedTest } from '../matching/located-test.ts';
import type { Matching } from '../matching/matching.ts';
import { isLive } from '../runs/test-status.ts';
import { collectKeys, dropSetup } from '../text/features.ts';
import type { DeclarationPair } from './declaration-pairs.ts';
import { pairByFields, pairImplied } from './implied.ts';
import { type AssertionChange, listHeadAssertions, type PairingState, pairOpen } from './pairing-state.ts';
import { pairRewritten } from './rewrites.ts';

type GetKey = (assertion: Assertion) => string;

/** How many steps before an assertion are searched for one that it has passed. It keeps the work near linear. */
const MAX_STEPS_BACK = 100;

const identifyGuardedClaim: GetKey = (each) =>
  `${identifyClaim(each)}\0${each.guards.map(({ kind, key }) => kind + key).join()}`;
const identifyCheck: GetKey = ({ subject, check, negated }) => `${subject.key}\0${check}\0${negated}`;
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

  // Unchanged. Of the rest, an assertion that could never fail is no loss, and needs no successor.
  runPass((state) => pairByKey(state, identifyGuardedClaim));
  runPass((state) => (state.open = state.open.filter(wasWorthKeeping)));

  // Still checked, by an assertion that can fail: under other conditions, in another test, or within a stronger one.
  runPass((state) => pairByKey(state, identifyClaim, canFail));
  pairMoved(states, [...pairs.map(({ head }) => head), ...added], identifyClaim);
  runPass(pairImplied);

  // Still written, but caught or out of reach. This comes after the above, since a working copy makes it harmless.
  runPass((state) => pairByKey(state, identifyClaim));

  // The same subject: with another value, field by field, or with another check.
  runPass((state) => pairByKey(state, identifyCheck, isFree));
  runPass(pairByFields);
  runPass((state) => pairByKey(state, identifySubject, isFree));

  // Guesses: another subject in the same test, and then the same subject in a new test.
  runPass(pairRewritten);
  pairMoved(states, added, identifySubject);

  return states.flatMap((state) => [...state.changes, ...findMovedAhead(state), ...classifyUnpaired(state)]);
}

/** Unlike `canFail`, this counts an assertion that is not awaited, since that may still fail a run. */
function wasWorthKeeping(assertion: Assertion): boolean {
  return !isVacuous(assertion) && !assertion.guards.some(({ kind }) => kind === 'unreachable' || kind === 'swallowed');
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

/** The assertions that now come before a step on their subject, and so check the state from before it. */
function findMovedAhead({ declarationPair, successors, changes }: PairingState): AssertionChange[] {
  const { base, heads } = declarationPair;
  const [head] = heads;
  if (changes.length > 0 || !head || heads.size > 1) return [];
  if (base.titles.length !== 1 || head.titles.length !== 1) return [];

  const [before, after] = [dropSetup(base).steps, dropSetup(head).steps];
  const stagesInHead = new Map(after.toReversed().map(({ term, stage }) => [term.key, stage]));
  const firstStage = before[0]?.stage ?? 0;

  const isAhead = ([old, now]: [Assertion, Assertion]): boolean => {
    if (old.isSetup) return false;
    const end = old.stage - firstStage;
    const hasPassed = ({ term, stage }: Step): boolean =>
      stage < old.stage && (stagesInHead.get(term.key) ?? -1) >= now.stage && sharesAValue(term, old.subject);
    return before.slice(Math.max(0, end - MAX_STEPS_BACK), end).some(hasPassed);
  };
  return [...successors]
    .filter(isAhead)
    .map(([old, now]) => ({ declarationPair, kind: 'too-early', base: old, head: now }));
}

function sharesAValue(step: Term, subject: Term): boolean {
  const isValue = ({ kind }: Term): boolean => !['literal', 'module', 'name', 'named'].includes(kind);
  return [...collectTerms([subject])].some((each) => isValue(each) && collectKeys(step).has(each.key));
}
