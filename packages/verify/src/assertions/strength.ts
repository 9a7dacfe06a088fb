import { type Claim, isConstant, numberIn, stringIn, type Term } from '@test-receipt/source';
import { comparesWithItself, isVacuous } from '../text/features.ts';
import { type Relation, relateSets, relateValues, worstOf } from './looseness.ts';

/** How much a check pins down. Checks of one rank cannot be ordered. */
const RANKS: Record<Claim['check'], number> = {
  equal: 6,
  snapshot: 6,
  throws: 6,
  close: 5,
  calledWith: 5,
  calledTimes: 5,
  subset: 4,
  contains: 4,
  matches: 4,
  oneOf: 4,
  unknown: 4,
  above: 3,
  below: 3,
  type: 3,
  state: 3,
  called: 3,
  truthy: 2,
  either: 0,
};

const isNothing = (value: Term | undefined): boolean => value?.key === 'null' || value?.key === 'undefined';

/** `toBeDefined()`, `is not None` */
export function asksOnlyPresence({ check, negated, expected }: Claim): boolean {
  return check === 'equal' && negated && isNothing(expected[0]);
}

export function rankOf(claim: Claim): number {
  const { check, negated, expected } = claim;
  if (isVacuous(claim)) return -1;
  if (check === 'equal' && /^(expect\.anything\(\)|ANY)$/.test(expected[0]?.key ?? '')) return 1;
  if (check === 'equal' && !negated && expected[0]?.key.startsWith('expect.any(')) return RANKS.type;
  if (!negated || check === 'truthy' || check === 'state' || check === 'unknown') return RANKS[check];
  return asksOnlyPresence(claim) ? 1 : 1.5;
}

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
    return rankOf(base) <= RANKS.truthy ? 'stronger' : 'rewritten';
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

  const [before, after] = [rankOf(base), rankOf(head)];
  if (after < before) return base.check === 'unknown' && after >= RANKS.above ? 'rewritten' : 'weaker';
  return after > before ? (satisfies(head, base) ?? 'rewritten') : 'rewritten';
}

const MODES: Record<string, number> = { loose: 0, unordered: 0, inclusive: 0, lenient: 1, strict: 2, identical: 3 };

function relateAlike(base: Claim, head: Claim): Relation {
  const [before, after] = [base.expected[0], head.expected[0]];
  const flipped = (relation: Relation): Relation =>
    relation === 'weaker' ? 'stronger' : relation === 'stronger' ? 'weaker' : relation;
  if (base.check === 'snapshot' && hasWildcards(head) && !hasWildcards(base)) return 'weaker';
  if (!before || !after) return before === after ? 'same' : base.check === 'snapshot' ? 'rewritten' : 'changed';

  switch (base.check) {
    case 'equal':
    case 'calledWith':
      return worstOf([
        base.negated && before.key !== after.key ? 'changed' : relateValues(before, after),
        relateModes(base, head),
      ]);
    case 'subset':
    case 'contains':
    case 'matches': {
      const relation = relateValues(before, after, base.check !== 'contains' || stringIn(before) !== undefined);
      return worstOf([base.negated ? flipped(relation) : relation, base.mode && !head.mode ? 'weaker' : 'same']);
    }
    case 'oneOf':
      return base.negated ? relateSets(before.parts, after.parts) : flipped(relateSets(before.parts, after.parts));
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
      if (after.kind === 'array' || before.kind === 'array') return relateSets(choicesOf(after), choicesOf(before));
      return typeName(before) === typeName(after)
        ? 'same'
        : /^(object|error|exception)$/.test(typeName(after))
          ? 'weaker'
          : 'changed';
    case 'unknown':
      return before.key === after.key ? relateLists(base.expected, head.expected) : 'rewritten';
    default:
      return relateLists(base.expected, head.expected);
  }
}

const choicesOf = (type: Term): Term[] => (type.kind === 'array' ? type.parts : [type]);

/** A snapshot's property matchers. */
const hasWildcards = ({ expected: [first] }: Claim): boolean => first?.kind === 'object' && !isConstant(first);

const typeName = (type: Term): string => (stringIn(type) ?? type.key).toLowerCase();

function relateLists(base: Term[], head: Term[]): Relation {
  return base.length === head.length ? worstOf(base.map((value, n) => relateValues(value, head[n]!))) : 'changed';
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
  const [before, after] = [numberIn(base.expected[0]), numberIn(head.expected[0])];
  if (base.expected[0]!.key === head.expected[0]!.key)
    return base.mode === head.mode ? 'same' : head.mode ? 'weaker' : 'stronger';
  if (before === undefined || after === undefined) return 'changed';
  // For whole numbers, "at least 1" and "above 0" are one bound.
  if (base.mode && !head.mode && sign * (before - after) === 1 && Number.isInteger(before))
    return base.subject.name === 'length' ? 'same' : 'rewritten';
  return sign * after > sign * before ? 'stronger' : 'weaker';
}

/** Whether what a higher check expects also passes the lower one. Undefined where the text does not tell. */
function satisfies({ check, negated, expected: [value] }: Claim, lower: Claim): Relation | undefined {
  const [wanted] = lower.expected;
  const answer = (holds: boolean): Relation => (holds ? 'stronger' : 'changed');
  if (negated) return undefined;
  if (lower.check === 'called')
    return check === 'calledWith' || check === 'calledTimes' ? answer(value?.key !== '0') : undefined;
  if (asksOnlyPresence(lower)) return answer(!(check === 'equal' && isNothing(value)));
  if (lower.check === 'truthy')
    return answer(lower.negated !== (check !== 'equal' || value?.kind !== 'literal' || Boolean(value.value)));
  if (lower.check === 'either') return 'stronger';
  if ((check !== 'equal' && check !== 'close') || !value || !wanted) return undefined;

  const [number, bound, text] = [numberIn(value), numberIn(wanted), stringIn(value)];
  switch (lower.check) {
    case 'equal':
      return answer(value.key !== wanted.key);
    case 'above':
    case 'below':
      if (number === undefined || bound === undefined) return undefined;
      return answer(number === bound ? lower.mode === 'inclusive' : number > bound === (lower.check === 'above'));
    case 'close':
      return number === undefined || bound === undefined
        ? answer(value.key === wanted.key)
        : answer(Math.abs(number - bound) <= (lower.tolerance ?? 0));
    case 'type':
      return isConstant(value) ? 'stronger' : undefined;
    case 'oneOf':
      return answer(lower.negated !== wanted.parts.some(({ key }) => key === value.key));
    case 'subset':
      return answer(['same', 'stronger'].includes(relateValues(wanted, value, true)));
    case 'contains':
      if (text !== undefined && stringIn(wanted) !== undefined)
        return answer(lower.negated !== text.includes(stringIn(wanted)!));
      return value.kind === 'array'
        ? answer(lower.negated !== value.parts.some(({ key }) => key === wanted.key))
        : undefined;
    case 'matches':
      return text !== undefined && !lower.negated && surelyMatches(wanted, text) ? 'stronger' : undefined;
    default:
      return undefined;
  }
}

/** The pattern is a user's, so only one that cannot take long is tried. */
function surelyMatches(pattern: Term, text: string): boolean {
  const source = stringIn(pattern) ?? (pattern.kind === 'regex' ? pattern.name : undefined);
  if (source === undefined || text.length > 100 || /[(|]/.test(source) || source.split(/[*+?{]/).length > 4)
    return false;
  try {
    return new RegExp(source, stringIn(pattern.parts[0])).test(text);
  } catch {
    return false; // Python's patterns are not all JavaScript's.
  }
}
