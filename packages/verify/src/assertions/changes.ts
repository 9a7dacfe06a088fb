// Finds what became of each assertion of base. Like tests, assertions pair from the surest likeness to the least sure.
import { groupBy } from '@test-receipt/receipt';
import { type Assertion, type Declaration, type Guard, isInForce, termsIn } from '@test-receipt/source';
import type { Matching } from '../matching/matching.ts';
import { claimKey, isVacuous } from '../text/features.ts';
import { factsIn } from './facts.ts';
import type { Relation } from './looseness.ts';
import { pairRewritten } from './rewrites.ts';
import { isLive, type Revision } from './revisions.ts';
import { asksOnlyPresence, rankOf, relate } from './strength.ts';

export interface AssertionChange {
  revision: Revision;
  kind: 'removed' | 'row-dropped' | Exclude<Relation, 'same' | 'stronger'> | Guard['kind'];
  base: Assertion;
  head?: Assertion | undefined;
  /** The one that head gained, for a change of that kind. */
  guard?: Guard | undefined;
}

/** A revision's assertions while they are being paired. */
export interface Ledger {
  revision: Revision;
  /** Those of base that have no successor yet. */
  open: Assertion[];
  successors: Map<Assertion, Assertion>;
  changes: AssertionChange[];
  /** The assertions of head that have a predecessor, in any test. */
  claimed: Set<Assertion>;
}

export function assertionChanges(revisions: Revision[], matching: Matching): AssertionChange[] {
  const claimed = new Set<Assertion>();
  const ledgers = revisions.map((revision): Ledger => {
    const open = revision.base.assertions.filter(
      (each) => !each.guards.some(({ kind }) => kind === 'unreachable' || kind === 'swallowed') && !isVacuous(each),
    );
    return { revision, open, successors: new Map(), changes: [], claimed };
  });

  for (const ledger of ledgers)
    pairOwn(ledger, (each) => `${claimKey(each)}\0${each.guards.map(({ kind, key }) => kind + key).join()}`);
  const unsettled = ledgers.filter(({ open }) => open.length > 0);
  if (unsettled.length > 0) {
    const heads = [...matching.pairs.map(({ head }) => head), ...matching.added];
    const owners = new Map(
      [...new Set(heads.flatMap(({ test, declaration }) => (declaration && isLive(test) ? declaration : [])))].flatMap(
        (declaration) => declaration.assertions.map((each) => [each, declaration] as const),
      ),
    );
    for (const ledger of unsettled) pairOwn(ledger, claimKey, isInForce);
    pairMoved(unsettled, owners, claimKey);
    for (const ledger of unsettled) pairImplied(ledger);
    for (const ledger of unsettled) pairOwn(ledger, claimKey);
    for (const ledger of unsettled)
      pairOwn(
        ledger,
        ({ subject, check }) => `${subject.key}\0${check}`,
        (each) => !claimed.has(each),
      );
    for (const ledger of unsettled)
      pairOwn(
        ledger,
        ({ subject }) => subject.key,
        (each) => !claimed.has(each),
      );
    for (const ledger of unsettled) pairRewritten(ledger);
    const added = new Set(matching.added.map(({ declaration }) => declaration));
    pairMoved(
      unsettled,
      new Map([...owners].filter(([, declaration]) => added.has(declaration))),
      ({ subject }) => subject.key,
    );
  }
  return ledgers.flatMap((ledger) => [...ledger.changes, ...reordered(ledger), ...leftOver(ledger)]);
}

export function ownHeads({ revision }: Ledger): Assertion[] {
  return [...revision.heads].flatMap(({ assertions }) => assertions);
}

/** Asks for the successor of each open assertion, and notes how it stands to it. */
export function settle(
  ledger: Ledger,
  successorOf: (base: Assertion) => [head: Assertion, relation?: Relation] | undefined,
): void {
  const { revision, changes } = ledger;
  ledger.open = ledger.open.filter((base) => {
    const [head, given] = successorOf(base) ?? [];
    if (!head) return true;
    ledger.successors.set(base, head);
    ledger.claimed.add(head);
    const relation = given ?? (claimKey(base) === claimKey(head) ? 'same' : relate(base, head));
    const gained = head.guards.filter(
      (guard) => !base.guards.some(({ kind, key }) => kind === guard.kind && key === guard.key),
    );
    const guard = gained.find(({ kind }) => kind !== 'conditional');
    if (guard) changes.push({ revision, kind: guard.kind, base, head, guard });
    else if (relation !== 'same' && relation !== 'stronger') changes.push({ revision, kind: relation, base, head });
    else if (gained[0]) changes.push({ revision, kind: 'conditional', base, head, guard: gained[0] });
    return false;
  });
}

/** Within one revision each assertion of head succeeds one of base. Tests that were merged may share one. */
function pairOwn(
  ledger: Ledger,
  keyOf: (assertion: Assertion) => string,
  admits: (head: Assertion) => boolean = () => true,
): void {
  if (ledger.open.length === 0) return;
  const used = new Set(ledger.successors.values());
  const heads = ownHeads(ledger).filter((each) => !used.has(each) && admits(each));
  const waiting = groupBy(heads.sort((a, b) => Number(isInForce(b)) - Number(isInForce(a))).reverse(), keyOf);
  settle(ledger, (base) => {
    const head = waiting.get(keyOf(base))?.pop();
    return head && [head];
  });
}

/** An assertion that went to another test, as in a split, is one that no predecessor of that test had. */
function pairMoved(
  ledgers: Ledger[],
  owners: Map<Assertion, Declaration>,
  keyOf: (assertion: Assertion) => string,
): void {
  const { claimed } = ledgers[0]!;
  const waiting = groupBy([...owners.keys()].filter((each) => !claimed.has(each) && isInForce(each)).reverse(), keyOf);
  for (const ledger of ledgers) {
    settle(ledger, (base) => {
      const head = waiting.get(keyOf(base))?.pop();
      if (head) ledger.revision.heads.add(owners.get(head)!);
      return head && [head];
    });
  }
}

/** A stronger assertion covers a weaker one, if no step came between the two. */
function pairImplied(ledger: Ledger): void {
  if (ledger.open.length === 0) return;
  const stages = new Map([...ledger.successors].map(([base, head]) => [head, base.stage]));
  const heads = ownHeads(ledger).filter(isInForce);
  const facts = groupBy(
    heads.flatMap((head) => factsIn(head).map((fact) => ({ head, fact }))),
    ({ fact }) => fact.subject.key,
  );
  settle(ledger, (base) => {
    const isAtHand = (head: Assertion): boolean => (stages.get(head) ?? base.stage) === base.stage;
    const covering = facts.get(base.subject.key)?.find(({ head, fact }) => {
      // The same claim twice may be there to catch a second call that differs.
      const isRepeat = stages.has(head) && claimKey(head) === claimKey(base);
      return isAtHand(head) && !isRepeat && ['same', 'stronger'].includes(relate(base, fact));
    })?.head;
    const readsIt = (head: Assertion): boolean =>
      isAtHand(head) &&
      rankOf(head) > rankOf(base) &&
      [...termsIn([head.subject])].some(({ kind, parts }) => kind === 'member' && parts[0]!.key === base.subject.key);
    const head =
      covering ??
      (asksOnlyPresence(base) || (base.check === 'truthy' && !base.negated) ? heads.find(readsIt) : undefined);
    if (head) stages.set(head, base.stage);
    return head && [head, 'stronger'];
  });
}

/** One subject that is checked before and after a step, with the two expected values exchanged. */
function reordered({ revision, successors }: Ledger): AssertionChange[] {
  if (revision.base.titles.length > 1 || revision.heads.size > 1) return [];
  const equalities = [...successors].filter(
    ([base, head]) => base.check === 'equal' && claimKey(base) === claimKey(head),
  );
  return [...groupBy(equalities, ([base]) => base.subject.key).values()].flatMap((group) => {
    const inOrder = (side: 0 | 1): Assertion[] => group.map((pair) => pair[side]).sort((a, b) => a.stage - b.stage);
    const [bases, heads] = [inOrder(0), inOrder(1)];
    const stepBefore = ({ steps }: Declaration, { stage }: Assertion): string | undefined =>
      steps.findLast((step) => !step.isSetup && step.stage < stage)?.term.key;
    const at = bases.findIndex(
      (base, n) =>
        claimKey(base) !== claimKey(heads[n]!) &&
        base.stage !== bases.at(n ? 0 : -1)!.stage &&
        stepBefore(revision.base, base) === stepBefore([...revision.heads][0]!, heads[n]!),
    );
    return at < 0 ? [] : [{ revision, kind: 'changed' as const, base: bases[at]!, head: heads[at]! }];
  });
}

/** What has no successor was removed, or belonged to a row of a table whose other rows live on. */
function leftOver({ revision, open, successors }: Ledger): AssertionChange[] {
  const placeOf = ({ site, via }: Assertion): string => `${via?.start}:${site.file.path}:${site.start}`;
  const kept = groupBy(successors.keys(), placeOf);
  return open.flatMap((base) => {
    // `a == 1 and b == 2` is two claims in one place, whose site is in the statement.
    const isRow =
      kept.get(placeOf(base))?.some((other) => other.subject.site?.start === base.subject.site?.start) ?? false;
    return revision.hasLostRows && (isRow || kept.has(placeOf(base)))
      ? []
      : [{ revision, kind: isRow ? ('row-dropped' as const) : ('removed' as const), base }];
  });
}
