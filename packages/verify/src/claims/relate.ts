import {
  type Claim,
  createMember,
  getCalleeName,
  isConstant,
  isOperator,
  PLAIN_OBJECT,
  readNumber,
  readString,
  type Term,
} from '@test-receipt/source';
import { asksOnlyPresence, comparesWithItself, identifyClaim, isVacuous, rankClaim, RANKS } from './claim.ts';
import { compareExpected, compareSubsets } from './compare-expected.ts';
import { compareCloseness, compareDemands, compareOptions } from './compare-options.ts';
import { compareSearches } from './compare-texts.ts';
import { relateByImplication } from './implies.ts';
import { compareSets, isAsStrong, listKeys, pickWorst, type Relation } from './relation.ts';
import { isPrimitive, listChoices, nameType, relateKinds } from './value-kinds.ts';

/** The modes that let through values which a plain comparison would not. */
const LAX_MODES = new Set<Claim['mode']>(['loose', 'unordered']);
/** The names of subjects that are texts, and no lists. */
const NAMES_A_TEXT = /(message|text|content|output|stdout|stderr|^out|^err|html|url|^str|string)$/i;
const ANY_OBJECT = ['object', 'any object', PLAIN_OBJECT];

/**
 * How head's claim stands to base's, taken to be about one subject. It is `same` or `stronger` only where head is shown
 * to imply base. Ranks only choose between the other answers.
 */
export function relate(base: Claim, head: Claim): Relation {
  if (identifyClaim(base) === identifyClaim(head)) return 'same';
  if (isVacuous(head)) return 'weaker';
  if (comparesWithItself(head) && !comparesWithItself(base))
    return base.subject.key === head.subject.key && !base.negated ? 'weaker' : 'rewritten';

  const isAlike = base.check === head.check || (looksForAPart(base) && looksForAPart(head));
  if (isAlike && base.negated === head.negated)
    return base.negated ? relateNegated(base, head) : relateAlike(base, head);
  const implied = base.check === 'either' ? relateToAlternatives(base, head) : relateByImplication(base, head);
  if (implied === 'stronger') return implied;

  // The opposite is expected now. But "not 8" in place of "7" only asks less.
  const isOpposite =
    base.check === head.check && (base.check !== 'equal' || base.expected[0]?.key === head.expected[0]?.key);
  if (isOpposite || (head.check === 'throws' && !head.negated)) return 'changed';
  if (head.check === 'unknown' || head.check === 'snapshot') return 'rewritten';
  // A pattern that is anchored at both ends, or a part that is the whole, may ask as much as equality.
  if (base.check === 'equal' && head.check === 'matches' && /^\^[^*+[|]*\$$/.test(head.expected[0]?.name ?? ''))
    return 'rewritten';

  const [before, after] = [rankClaim(base), rankClaim(head)];
  if (after < before) return base.check === 'unknown' && after >= RANKS.above ? 'rewritten' : 'weaker';
  return implied ?? 'rewritten';
}

function looksForAPart({ check }: Claim): boolean {
  return check === 'contains' || check === 'matches';
}

/** Head implies `a or b` if it implies one of them. */
function relateToAlternatives({ alternatives = [], isPython }: Claim, head: Claim): 'stronger' | undefined {
  const isImplied = (claim: Claim): boolean =>
    claim.subject.key === head.subject.key && isAsStrong(relate({ ...claim, isPython }, head));
  return alternatives.some((claims) => claims.every(isImplied)) ? 'stronger' : undefined;
}

/** "Not B" implies "not A" if A implies B. */
function relateNegated(base: Claim, head: Claim): Relation {
  if (asksOnlyPresence(base) && asksOnlyPresence(head))
    return relateKinds(base, head) === 'stronger' ? 'stronger' : 'rewritten';
  const [ruledOutBefore, ruledOutAfter] = [
    { ...base, negated: false },
    { ...head, negated: false },
  ];
  // Without a type, any error is ruled out.
  if (base.check === 'throws' && base.expected.length !== head.expected.length) {
    return head.expected.length > base.expected.length ? 'weaker' : 'stronger';
  }
  const backwards = relateAlike(ruledOutAfter, ruledOutBefore);
  if (isAsStrong(backwards)) return backwards;
  const forwards = relateAlike(ruledOutBefore, ruledOutAfter);
  if (isAsStrong(forwards)) return backwards === 'weaker' ? 'weaker' : 'rewritten';
  return backwards === 'weaker' ? 'changed' : backwards;
}

/** Relates two positive claims with the same check. */
function relateAlike(base: Claim, head: Claim): Relation {
  if (base.check === 'snapshot' && hasWildcards(head) && !hasWildcards(base)) return 'weaker';
  if (borrowsFromSubject(head) && !borrowsFromSubject(base)) return 'weaker';
  if (base.check === 'close') return compareCloseness(base, head);

  const search = looksForAPart(base) ? relateSearches(base, head) : undefined;
  const relations = search ? [search] : [relateExpected(base, head), compareDemands(base, head)];
  return pickWorst([...relations, compareOptions(base, head)]);
}

/** In a list, 'administrator' does not hold 'admin'. So a longer word asks more only of what is seen to be a text. */
function relateSearches(base: Claim, head: Claim): Relation | undefined {
  const relation = compareSearches(base, head);
  const [before, after] = [readString(base.expected[0]), readString(head.expected[0])];
  if (relation !== 'stronger' || before === after || base.check !== 'contains' || head.check !== 'contains')
    return relation;
  const isText = NAMES_A_TEXT.test(getCalleeName(base.subject) ?? base.subject.name) || Boolean(head.demands?.length);
  return isText || /[\s<>=]/.test(after ?? '') ? relation : 'changed';
}

function relateExpected(base: Claim, head: Claim): Relation {
  const [[before], [after]] = [base.expected, head.expected];
  if (!before && !after) return 'same';
  if (!before || !after) return base.check === 'snapshot' ? 'rewritten' : 'changed';

  switch (base.check) {
    case 'equal':
    case 'calledWith':
    case 'contains':
    case 'matches':
      if (base.check !== head.check)
        return before.key === after.key && base.check === 'matches' ? 'rewritten' : 'changed';
      return pickWorst([compareExpected(before, after), relateModes(base, head, after)]);
    case 'subset':
      return compareSubsets(base, head);
    case 'oneOf': {
      if (before.key === after.key) return 'same';
      const areLists = [before, after].every((list) => list.kind === 'array' || isOperator(list, 'set'));
      return areLists ? relateChoices(before.parts, after.parts) : 'changed';
    }
    case 'either':
      return relateChoices(before.parts, after.parts);
    case 'above':
    case 'below':
      return relateBounds(base, head);
    case 'type':
      return relateTypes(before, after);
    case 'unknown':
      return before.key === after.key ? relateArguments(base.expected, head.expected) : 'rewritten';
    default:
      return relateArguments(base.expected, head.expected);
  }
}

/** More choices let more through. */
function relateChoices(base: Term[], head: Term[]): Relation {
  const relation = compareSets(listKeys(base), listKeys(head));
  if (relation === 'weaker') return 'stronger';
  return relation === 'stronger' ? 'weaker' : relation;
}

function relateTypes(before: Term, after: Term): Relation {
  const [old, now] = [listChoices(before), listChoices(after)];
  if (old.length > 1 || now.length > 1) return relateChoices(old, now);

  const [oldName, newName] = [nameType(before), nameType(after)];
  if (oldName === newName) return 'same';
  if (ANY_OBJECT.includes(oldName) && ANY_OBJECT.includes(newName))
    return newName === PLAIN_OBJECT ? 'stronger' : 'rewritten';
  return ['object', 'any object', 'error', 'exception'].includes(newName) ? 'weaker' : 'changed';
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

/** What a matcher makes of its arguments is not known, so a narrower one may not ask more. */
function relateArguments(base: Term[], head: Term[]): Relation {
  if (base.length !== head.length) return 'changed';
  const relation = pickWorst(base.map((value, n) => compareExpected(value, head[n]!)));
  return relation === 'stronger' ? 'changed' : relation;
}

/** Libraries differ in what "deep" means, so only a step down within one library is weaker. */
function relateModes({ check, mode: before }: Claim, { mode: after }: Claim, expected: Term): Relation {
  if (before === after) return 'same';
  if (LAX_MODES.has(after)) return 'weaker';
  if (LAX_MODES.has(before)) return 'stronger';
  if (check === 'calledWith') return after ? 'stronger' : 'weaker';
  if (isPrimitive(expected)) return 'same';
  if (before === 'identical') return 'rewritten';
  if (before === 'strict' && after === 'lenient') return 'weaker';
  return after === 'identical' || (before === 'lenient' && after === 'strict') ? 'stronger' : 'same';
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
