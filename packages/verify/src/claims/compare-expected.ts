// Compares the values that two claims expect, with the wildcards in them: which of them lets more through.
import {
  type Expectation,
  findNamed,
  isConstant,
  isOperator,
  readNumber,
  readString,
  readWildcard,
  type Term,
} from '@test-receipt/source';
import { rankExpectation } from './claim.ts';
import { compareCloseness } from './compare-options.ts';
import { compareSearches, matchesText } from './compare-texts.ts';
import { compareSets, isAsStrong, listKeys, pickWorst, type Relation } from './relation.ts';
import { nameType, relateKinds } from './value-kinds.ts';

/** Values that are nested deeper count as changed, so that the stack cannot overflow. */
const MAX_DEPTH = 50;

/** Where a subject may have more fields than an expected object: nowhere, at its top, or at any depth. */
type Openness = 'closed' | 'top' | 'deep';

/** Compares two values that a subject must equal. */
export function compareExpected(base: Term, head: Term, depth = 0): Relation {
  return compareValues(base, head, 'closed', depth);
}

/** Relates two positive `subset` claims. */
export function compareSubsets(base: Expectation, head: Expectation, depth = 0): Relation {
  const [[before], [after]] = [base.expected, head.expected];
  if (!before || !after) return 'changed';
  const takesAnyOrder = ({ mode }: Expectation): boolean => mode === 'unordered' || mode === 'loose';
  if (before.kind === 'array' && after.kind === 'array' && takesAnyOrder(base)) {
    const relation = compareSets(listKeys(before.parts), listKeys(after.parts));
    if (relation !== 'changed') return relation;
  }
  const relation = compareValues(before, after, base.mode === 'strict' ? 'top' : 'deep', depth);
  if (base.mode === head.mode || !isAsStrong(relation)) return relation;
  // Only a subset that has a list or a nested object has a mode.
  return base.mode === 'strict' || takesAnyOrder(head) ? 'rewritten' : 'stronger';
}

/** Whether a value that is written out passes a claim. Undefined where the text does not tell. */
export function passesClaim(value: Term, claim: Expectation, depth = 0): boolean | undefined {
  if (claim.options?.length || readWildcard(value)) return undefined;
  const passes = passesCheck(value, claim, depth);
  return passes === undefined ? undefined : passes !== claim.negated;
}

function passesCheck(value: Term, claim: Expectation, depth: number): boolean | undefined {
  const { check, mode, expected, tolerance } = claim;
  const [wanted] = expected;
  if (!wanted) return undefined;
  const [number, bound, text] = [readNumber(value), readNumber(wanted), readString(value)];

  switch (check) {
    case 'equal':
      return mode === undefined || mode === 'strict' || mode === 'lenient' || value.kind === 'literal'
        ? areEqual(value, wanted, mode === 'loose')
        : undefined;
    case 'above':
    case 'below':
      if (number === undefined || bound === undefined || Number.isNaN(number)) return undefined;
      return number === bound ? mode === 'inclusive' : number > bound === (check === 'above');
    case 'close':
      if (value.key === wanted.key) return true;
      if (number === undefined || bound === undefined || tolerance === undefined) return undefined;
      // Libraries differ on the very edge.
      return Math.abs(number - bound) === tolerance ? undefined : Math.abs(number - bound) < tolerance;
    case 'oneOf':
      return isAmong(value, wanted);
    case 'contains':
    case 'matches':
      if (text !== undefined) return matchesText(claim, text);
      if (check === 'contains' && value.kind === 'object') return hasKey(value, wanted, claim);
      return check === 'contains' && !mode && !claim.demands?.length ? isAmong(wanted, value) : undefined;
    case 'subset': {
      const relation = compareSubsets(claim, { ...claim, expected: [value] }, depth);
      return isAsStrong(relation) || (claim.negated ? undefined : false);
    }
    default:
      return undefined;
  }
}

function areEqual(a: Term, b: Term, isLoose = false): boolean | undefined {
  if (a.key === b.key) return true;
  if (a.kind !== 'literal' || b.kind !== 'literal') return undefined;
  // Python's `True == 1`, and all that JavaScript's `==` converts.
  const mayConvert = isLoose || [a, b].every(({ value }) => typeof value === 'number' || typeof value === 'boolean');
  return mayConvert && Number(a.value ?? 0) === Number(b.value ?? 0) ? undefined : false;
}

/** Python's `in` looks among the keys of a dict. */
function hasKey({ parts }: Term, key: Term, { isPython }: Expectation): true | undefined {
  return (isPython && parts.some(({ kind, name }) => kind === 'named' && name === key.value)) || undefined;
}

function isAmong(item: Term, list: Term): boolean | undefined {
  if (list.kind !== 'array' && !isOperator(list, 'set')) return undefined;
  const answers = list.parts.map((each) => areEqual(item, each));
  if (answers.includes(true)) return true;
  return answers.includes(undefined) || list.hasEscaped ? undefined : false;
}

function compareValues(base: Term, head: Term, openness: Openness, depth: number): Relation {
  if (base.key === head.key) return 'same';
  if (depth > MAX_DEPTH) return 'changed';

  const [before, after] = [readWildcard(base), readWildcard(head)];
  if (before === 'anything') return after === 'anything' ? 'same' : 'stronger';
  if (after === 'anything' || (after && !before)) return 'weaker';
  if (before && after) return compareWildcards(before, after, depth + 1);
  if (before) {
    const exact: Expectation = { check: 'equal', negated: false, expected: [head] };
    // Where objects are open, one that is written out lets more through than itself.
    const isPinned = openness !== 'deep' || isConstant(head);
    if (relateKinds(before, exact) === 'stronger' || (isPinned && passesClaim(head, before, depth + 1)))
      return 'stronger';
    return 'changed';
  }

  if (base.kind === 'named' && head.kind === 'named' && base.name === head.name) {
    return compareValues(base.parts[0], head.parts[0], openness, depth + 1);
  }
  if (base.kind !== head.kind) return 'changed';
  if (base.kind === 'object') return compareObjects(base, head, openness, depth);
  return base.kind === 'array' ? compareArrays(base, head, openness, depth) : 'changed';
}

function compareWildcards(base: Expectation, head: Expectation, depth: number): Relation {
  const looksForText = ({ check }: Expectation): boolean => check === 'contains' || check === 'matches';
  if (looksForText(base) && looksForText(head)) return compareSearches(base, head) ?? 'changed';
  if (base.check === 'close' && head.check === 'close') return compareCloseness(base, head);
  if (base.check === 'subset' && head.check === 'subset') return compareSubsets(base, head, depth);

  const [[before], [after]] = [base.expected, head.expected];
  if (base.check === 'type' && head.check === 'type' && before && after) {
    return nameType(before) === nameType(after) ? 'same' : 'changed';
  }
  // The wildcards for texts and numbers pass no other kind of value, as matchers of the same check may.
  const type = looksForText(head) ? 'string' : head.check === 'close' ? 'number' : undefined;
  if (base.check === 'type' && before && nameType(before) === type) return 'stronger';
  if (relateKinds(base, head) === 'stronger') return 'stronger';
  const isKnown = base.check !== 'unknown' && head.check !== 'unknown';
  return isKnown && rankExpectation(head) < rankExpectation(base) ? 'weaker' : 'changed';
}

function compareObjects(base: Term, head: Term, openness: Openness, depth: number): Relation {
  const isOpen = openness !== 'closed';
  const within = openness === 'deep' ? 'deep' : 'closed';
  const ofLostEntry = isOpen && head.parts.length < base.parts.length ? 'weaker' : 'changed';
  const relations = base.parts.map((entry): Relation => {
    if (entry.kind !== 'named') return head.parts.some(({ key }) => key === entry.key) ? 'same' : ofLostEntry;
    const value = findNamed(head.parts, entry.name);
    return value ? compareValues(entry.parts[0], value, within, depth + 1) : ofLostEntry;
  });
  // A new spread may overwrite any entry.
  const countSpreads = ({ parts }: Term): number => parts.filter(({ kind }) => kind !== 'named').length;
  if (head.parts.length > base.parts.length) {
    relations.push(isOpen && countSpreads(head) === countSpreads(base) ? 'stronger' : 'changed');
  }
  return pickWorst(relations);
}

function compareArrays(base: Term, head: Term, openness: Openness, depth: number): Relation {
  if (base.parts.length !== head.parts.length) return 'changed';
  const within = openness === 'deep' ? 'deep' : 'closed';
  return pickWorst(base.parts.map((item, n) => compareValues(item, head.parts[n]!, within, depth + 1)));
}
