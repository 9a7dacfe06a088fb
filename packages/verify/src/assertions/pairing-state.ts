import { isVacuous, listUnseenTables } from '../claims/claim.ts';
import { type Assertion, canFail, type Guard, type Step, type Term } from '@test-receipt/source';
import { isAsStrong, type Relation } from '../claims/relation.ts';
import { relate } from '../claims/relate.ts';
import { coverAllBranches, findGainedGuards } from './conditions.ts';
import type { DeclarationPair } from './declaration-pairs.ts';
import { isLintRewrite } from './lint-rewrites.ts';
import { replacesOracle } from './substitutions.ts';
import { isAboutPromise } from './unheeded.ts';

export interface AssertionChange {
  declarationPair: DeclarationPair;
  /** `too-early`: it now comes before a step that it came after. `doubted`: it seemed unable to fail, and is lost. */
  kind: 'removed' | 'row-dropped' | 'too-early' | 'doubted' | Exclude<Relation, 'same' | 'stronger'> | Guard['kind'];
  base: Assertion;
  head?: Assertion | undefined;
  /** The guard that head gained, where `kind` is that of a guard. */
  guard?: Guard | undefined;
}

/** A step that changed, went or is new. At least one of `base` and `head` is given. */
export interface StepChange {
  declarationPair: DeclarationPair;
  base?: Step | undefined;
  head?: Step | undefined;
  /** What became of a step that head still takes, unless that is a new condition. */
  kind?: 'caught' | 'unawaited' | 'reordered' | NonNullable<Term['form']> | 'not new';
}

/** The assertions of one pair of declarations, while they are being paired. */
export interface PairingState {
  declarationPair: DeclarationPair;
  /** The assertions of base that have no successor yet. */
  open: Assertion[];
  successors: Map<Assertion, Assertion>;
  changes: AssertionChange[];
  /** The assertions of head that have a predecessor, in any test. */
  claimed: Set<Assertion>;
}

/** How many assertions of head one of base is measured against. It keeps the work near linear. */
export const MAX_CANDIDATES = 100;

/**
 * An assertion of head, and how it stands to its predecessor. Without a relation, the two are taken to be about one
 * subject.
 */
export type Successor = [head: Assertion, relation?: Relation];

export function listHeadAssertions({ declarationPair }: PairingState): Assertion[] {
  return [...declarationPair.heads].flatMap(({ assertions }) => assertions);
}

/** Asks for the successor of each open assertion, and notes how it stands to it. */
export function pairOpen(state: PairingState, findSuccessor: (base: Assertion) => Successor | undefined): void {
  state.open = state.open.filter((base) => {
    const [head, given] = findSuccessor(base) ?? [];
    if (!head) return true;
    state.successors.set(base, head);
    state.claimed.add(head);

    const relation = given ?? relate(base, head);
    const change = classifyChange(base, head, relation, state);
    if (change) state.changes.push({ declarationPair: state.declarationPair, base, head, ...change });
    return false;
  });
}

/** The gravest of what changed from an assertion to its successor. Undefined if nothing was lost. */
function classifyChange(
  base: Assertion,
  head: Assertion,
  relation: Relation,
  state: PairingState,
): Pick<AssertionChange, 'kind' | 'guard'> | undefined {
  // `all(… for x in items)` loops as a `for` does.
  const findGained = ({ guards }: Assertion): Guard[] =>
    findGainedGuards(base.guards, guards).filter(({ key }) => !listUnseenTables(base).includes(key));
  const gained = findGained(head);
  const guard = gained.find(({ kind }) => kind !== 'conditional');
  if (guard) return { kind: guard.kind, guard };
  if (isAboutPromise(base, head)) return { kind: 'rewritten' };
  // Two calls and one result that is used twice have the same keys.
  if (head.subject === head.expected[0] && base.subject !== base.expected[0] && !isVacuous(base))
    return { kind: 'weaker' };
  if (relation === 'weaker' && (isLintRewrite(base, head) || replacesOracle(base, head))) return { kind: 'rewritten' };
  if (!isAsStrong(relation)) return { kind: relation };
  if (!gained[0]) return undefined;

  const isAsGood = (other: Assertion): boolean =>
    other.row === head.row &&
    other.subject.key === base.subject.key &&
    canFail(other) &&
    isAsStrong(relate(base, other));
  const branches = listHeadAssertions(state).filter(isAsGood).slice(0, MAX_CANDIDATES);
  return coverAllBranches(branches.map(findGained)) ? undefined : { kind: 'conditional', guard: gained[0] };
}
