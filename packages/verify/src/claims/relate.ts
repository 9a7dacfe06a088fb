import { type Claim, createMember, isConstant, readNumber, readString, type Term } from '@test-receipt/source';
import { asksOnlyPresence, comparesWithItself, isVacuous, rankClaim, RANKS } from './claim.ts';
import { compareExpected, compareSets, pickWorst, type Relation } from './compare-expected.ts';
import { relateByImplication } from './implies.ts';

/** The modes that let through values which a plain comparison would not. */
const LAX_MODES = new Set<Claim['mode']>(['loose', 'unordered', 'inclusive']);
/** A relative tolerance moves with its value, so beside a new value only one that grew more than this was widened. */
const MAX_TOLERANCE_GROWTH = 5;

/** How head's claim stands to base's, taken to be about one subject. */
export function relate(base: Claim, head: Claim): Relation {
  if (isVacuous(head)) return 'weaker';
  if (comparesWithItself(head) && !comparesWithItself(base))
    return base.subject.key === head.subject.key && !base.negated ? 'weaker' : 'rewritten';
  if (asksOnlyPresence(base) && asksOnlyPresence(head)) return 'same';
  if (base.check === head.check && base.negated === head.negated) return relateAlike(base, head);

  // The opposite is expected now. But "not 8" in place of "7" only asks less.
  const isOpposite =
    base.check === head.check && (base.check !== 'equal' || base.expected[0]?.key === head.expected[0]?.key);
  if (isOpposite) return 'changed';
  if (head.check === 'unknown' || head.check === 'snapshot')
    return rankClaim(base) <= RANKS.truthy ? 'stronger' : 'rewritten';
  if (head.check === 'throws' && !head.negated) return 'changed';
  // A pattern that is anchored at both ends, or a part that is the whole, may ask as much as equality.
  if (base.check === 'equal' && head.check === 'matches' && /^\^[^*+[|]*\$$/.test(head.expected[0]?.name ?? ''))
    return 'rewritten';
  const looksForAPart = ({ check }: Claim): boolean => check === 'contains' || check === 'matches';
  if (looksForAPart(base) && looksForAPart(head) && base.negated === head.negated) {
    return relateAlike({ ...base, check: 'matches' }, head);
  }

  const [before, after] = [rankClaim(base), rankClaim(head)];
  if (after < before) return base.check === 'unknown' && after >= RANKS.above ? 'rewritten' : 'weaker';
  return after > before ? (relateByImplication(head, base) ?? 'rewritten') : 'rewritten';
}

/** Relates two claims with the same check and the same sign. */
function relateAlike(base: Claim, head: Claim): Relation {
  if (base.check === 'snapshot' && hasWildcards(head) && !hasWildcards(base)) return 'weaker';
  if (borrowsFromSubject(head) && !borrowsFromSubject(base)) return 'weaker';

  const [before, after] = [base.expected[0], head.expected[0]];
  if (!before && !after) return 'same';
  if (!before || !after) return base.check === 'snapshot' ? 'rewritten' : 'changed';

  switch (base.check) {
    case 'equal':
    case 'calledWith': {
      const relation = base.negated && before.key !== after.key ? 'changed' : compareExpected(before, after);
      return pickWorst([relation, relateModes(base, head)]);
    }
    case 'subset':
    case 'contains':
    case 'matches': {
      const relation = compareExpected(before, after, base.check !== 'contains' || readString(before) !== undefined);
      return pickWorst([base.negated ? flip(relation) : relation, base.mode && !head.mode ? 'weaker' : 'same']);
    }
    case 'oneOf': {
      const relation = compareSets(before.parts, after.parts);
      return base.negated ? relation : flip(relation);
    }
    case 'above':
    case 'below':
      return relateBounds(base, head);
    case 'close':
      return relateTolerances(base.tolerance, head.tolerance, before.key === after.key);
    case 'type':
      return relateTypes(before, after);
    case 'unknown':
      return before.key === after.key ? relateLists(base.expected, head.expected) : 'rewritten';
    default:
      return relateLists(base.expected, head.expected);
  }
}

function flip(relation: Relation): Relation {
  if (relation === 'weaker') return 'stronger';
  return relation === 'stronger' ? 'weaker' : relation;
}

/** A tolerance is undefined where the text does not tell it. */
function relateTolerances(before: number | undefined, after: number | undefined, isSameValue: boolean): Relation {
  const isKnown = before !== undefined && after !== undefined;
  if (isKnown && after > before * (isSameValue ? 1 : MAX_TOLERANCE_GROWTH)) return 'weaker';
  if (!isSameValue) return 'changed';
  return isKnown || before === after ? 'same' : 'rewritten';
}

function relateTypes(before: Term, after: Term): Relation {
  const listChoices = (type: Term): Term[] => (type.kind === 'array' ? type.parts : [type]);
  if (after.kind === 'array' || before.kind === 'array') return compareSets(listChoices(after), listChoices(before));

  const readName = (type: Term): string => (readString(type) ?? type.key).toLowerCase();
  if (readName(before) === readName(after)) return 'same';
  return /^(object|error|exception)$/.test(readName(after)) ? 'weaker' : 'changed';
}

/** `expect(page).toEqual({ next: page.next })` */
function borrowsFromSubject({ subject, check, negated, expected: [value] }: Claim): boolean {
  if ((check !== 'equal' && check !== 'subset') || negated || value?.kind !== 'object') return false;
  return value.parts.some(({ name, parts: [field] }) => field?.key === createMember(subject, name).key);
}

/** Whether a snapshot has property matchers, such as `{ id: expect.any(Number) }`. */
function hasWildcards({ expected: [first] }: Claim): boolean {
  return first?.kind === 'object' && !isConstant(first);
}

function relateLists(base: Term[], head: Term[]): Relation {
  return base.length === head.length ? pickWorst(base.map((value, n) => compareExpected(value, head[n]!))) : 'changed';
}

/** Libraries differ in what "deep" means, so only a step down within one library is weaker. */
function relateModes({ check, mode: before, expected }: Claim, { mode: after }: Claim): Relation {
  if (before === after) return 'same';
  if (LAX_MODES.has(after)) return 'weaker';
  if (before === 'identical') return isConstant(expected[0]!) ? 'same' : 'rewritten';
  return before === 'strict' && (after === 'lenient' || check === 'calledWith') ? 'weaker' : 'same';
}

function relateBounds(base: Claim, head: Claim): Relation {
  const sign = base.check === 'above' ? 1 : -1;
  const [before, after] = [readNumber(base.expected[0]), readNumber(head.expected[0])];
  if (base.expected[0]?.key === head.expected[0]?.key)
    return base.mode === head.mode ? 'same' : head.mode ? 'weaker' : 'stronger';
  if (before === undefined || after === undefined) return 'changed';
  // For whole numbers, "at least 1" and "above 0" are one bound.
  if (base.mode && !head.mode && sign * (before - after) === 1 && Number.isInteger(before))
    return base.subject.name === 'length' ? 'same' : 'rewritten';
  return sign * after > sign * before ? 'stronger' : 'weaker';
}
