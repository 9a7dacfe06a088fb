import { type Claim, createMember, isConstant, readNumber, readString, type Term } from '@test-receipt/source';
import { comparesWithItself, isVacuous } from '../text/features.ts';
import { type Relation, compareSets, compareExpected, pickWorst } from './compare-expected.ts';
import { asksOnlyPresence, rankClaim, RANKS } from './claim.ts';
import { relateByImplication } from './implies.ts';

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
  if (
    ['contains', 'matches'].includes(base.check) &&
    ['contains', 'matches'].includes(head.check) &&
    base.negated === head.negated
  ) {
    return relateAlike({ ...base, check: 'matches' }, head);
  }

  const [before, after] = [rankClaim(base), rankClaim(head)];
  if (after < before) return base.check === 'unknown' && after >= RANKS.above ? 'rewritten' : 'weaker';
  return after > before ? (relateByImplication(head, base) ?? 'rewritten') : 'rewritten';
}

const MODES: Record<string, number> = { loose: 0, unordered: 0, inclusive: 0, lenient: 1, strict: 2, identical: 3 };

function relateAlike(base: Claim, head: Claim): Relation {
  const [before, after] = [base.expected[0], head.expected[0]];
  const flip = (relation: Relation): Relation =>
    relation === 'weaker' ? 'stronger' : relation === 'stronger' ? 'weaker' : relation;
  if (base.check === 'snapshot' && hasWildcards(head) && !hasWildcards(base)) return 'weaker';
  if (borrowsFromSubject(head) && !borrowsFromSubject(base)) return 'weaker';
  if (!before || !after) return before === after ? 'same' : base.check === 'snapshot' ? 'rewritten' : 'changed';

  switch (base.check) {
    case 'equal':
    case 'calledWith':
      return pickWorst([
        base.negated && before.key !== after.key ? 'changed' : compareExpected(before, after),
        relateModes(base, head),
      ]);
    case 'subset':
    case 'contains':
    case 'matches': {
      const relation = compareExpected(before, after, base.check !== 'contains' || readString(before) !== undefined);
      return pickWorst([base.negated ? flip(relation) : relation, base.mode && !head.mode ? 'weaker' : 'same']);
    }
    case 'oneOf':
      return base.negated ? compareSets(before.parts, after.parts) : flip(compareSets(before.parts, after.parts));
    case 'above':
    case 'below':
      return relateBounds(base, head);
    case 'close': {
      const isKnown = base.tolerance !== undefined && head.tolerance !== undefined;
      // A relative tolerance moves with its value.
      const isWider = isKnown && head.tolerance! > base.tolerance! * (before.key === after.key ? 1 : 5);
      if (isWider) return 'weaker';
      return before.key !== after.key ? 'changed' : isKnown || base.tolerance === head.tolerance ? 'same' : 'rewritten';
    }
    case 'type':
      if (after.kind === 'array' || before.kind === 'array')
        return compareSets(listChoices(after), listChoices(before));
      return normalizeTypeName(before) === normalizeTypeName(after)
        ? 'same'
        : /^(object|error|exception)$/.test(normalizeTypeName(after))
          ? 'weaker'
          : 'changed';
    case 'unknown':
      return before.key === after.key ? relateLists(base.expected, head.expected) : 'rewritten';
    default:
      return relateLists(base.expected, head.expected);
  }
}

/** `expect(page).toEqual({ next: page.next })` */
function borrowsFromSubject({ subject, check, negated, expected: [value] }: Claim): boolean {
  if ((check !== 'equal' && check !== 'subset') || negated || value?.kind !== 'object') return false;
  return value.parts.some(({ name, parts: [field] }) => field?.key === createMember(subject, name).key);
}

const listChoices = (type: Term): Term[] => (type.kind === 'array' ? type.parts : [type]);

/** A snapshot's property matchers. */
const hasWildcards = ({ expected: [first] }: Claim): boolean => first?.kind === 'object' && !isConstant(first);

const normalizeTypeName = (type: Term): string => (readString(type) ?? type.key).toLowerCase();

function relateLists(base: Term[], head: Term[]): Relation {
  return base.length === head.length ? pickWorst(base.map((value, n) => compareExpected(value, head[n]!))) : 'changed';
}

/** Libraries differ in what "deep" means, so only a step down within one library is weaker. */
function relateModes({ check, mode: before, expected }: Claim, { mode: after }: Claim): Relation {
  if (before === after) return 'same';
  if (after && MODES[after] === 0) return 'weaker';
  if (before === 'identical') return isConstant(expected[0]!) ? 'same' : 'rewritten';
  return before === 'strict' && (after === 'lenient' || check === 'calledWith') ? 'weaker' : 'same';
}

function relateBounds(base: Claim, head: Claim): Relation {
  const sign = base.check === 'above' ? 1 : -1;
  const [before, after] = [readNumber(base.expected[0]), readNumber(head.expected[0])];
  if (base.expected[0]!.key === head.expected[0]!.key)
    return base.mode === head.mode ? 'same' : head.mode ? 'weaker' : 'stronger';
  if (before === undefined || after === undefined) return 'changed';
  // For whole numbers, "at least 1" and "above 0" are one bound.
  if (base.mode && !head.mode && sign * (before - after) === 1 && Number.isInteger(before))
    return base.subject.name === 'length' ? 'same' : 'rewritten';
  return sign * after > sign * before ? 'stronger' : 'weaker';
}
