// Brings claims into one form, so that the same check is the same claim in any library and any spelling.
// A condition becomes claims, and a claim that a condition equals `true` becomes that condition's, so the two recurse.
import { evaluateTruth, listItems } from '../../interpreter/index.ts';
import type { Claim } from '../../model.ts';
import type { Operator } from '../../syntax/operators.ts';
import {
  collectTerms,
  createLiteral,
  createMember,
  createOperator,
  findRoot,
  getCalleeName,
  getDottedName,
  isConstant,
  isNamed,
  isOperator,
  readString,
  replaceTerm,
  type Term,
} from '../../term.ts';
import type { Matcher } from '../matchers/matcher.ts';
import { MATH_ISCLOSE, NUMPY_ISCLOSE } from '../matchers/python.ts';
import { claimCloseness } from './options.ts';
import { rewriteQueryClaim } from './query-idioms.ts';
import { rewriteIdiom } from './idioms.ts';
import { claimPageState } from './page-idioms.ts';
import { claimSpyFlag } from './spy-idioms.ts';

/** What an operator or a function says of its two operands. */
type Relation = Pick<Matcher, 'check' | 'mode' | 'not' | 'flipped' | 'demands'>;

const OPERATORS = new Map<Operator, Relation>([
  ['===', { check: 'equal' }],
  ['!==', { check: 'equal', not: true }],
  ['==', { check: 'equal', mode: 'loose' }],
  ['!=', { check: 'equal', mode: 'loose', not: true }],
  ['is', { check: 'equal', mode: 'identical' }],
  ['is not', { check: 'equal', mode: 'identical', not: true }],
  ['>', { check: 'above' }],
  ['>=', { check: 'above', mode: 'inclusive' }],
  ['<', { check: 'below' }],
  ['<=', { check: 'below', mode: 'inclusive' }],
  ['in', { check: 'contains', flipped: true }],
  ['not in', { check: 'contains', flipped: true, not: true }],
  ['instanceof', { check: 'type' }],
]);

/** Methods that relate their receiver to their first argument. */
const METHODS = new Map<string, Relation>([
  ['includes', { check: 'contains', mode: 'identical' }],
  ['startsWith', { check: 'contains', demands: ['start'] }],
  ['startswith', { check: 'contains', demands: ['start'] }],
  ['endsWith', { check: 'contains', demands: ['end'] }],
  ['endswith', { check: 'contains', demands: ['end'] }],
  ['test', { check: 'matches', flipped: true }],
]);

/** Functions that relate their two arguments. */
const FUNCTIONS = new Map<string, Relation>([
  ['isinstance', { check: 'type' }],
  ['search', { check: 'matches', flipped: true }],
  ['match', { check: 'matches', flipped: true, demands: ['start'] }],
  ['fullmatch', { check: 'matches', flipped: true, demands: ['start', 'end'] }],
  ['isDeepStrictEqual', { check: 'equal' }],
]);

const HAS_PROPERTY = /^(hasattr|Object\.hasOwn|Reflect\.has|.*\.hasOwnProperty\.call)$/;

const OPPOSITE_BOUND = { above: 'below', below: 'above' } as const;

/** What `assert condition` claims, or with `negated`, `assert not condition`. */
export function claimCondition(condition: Term, negated = false): Claim[] {
  const claims =
    claimOperation(condition, negated) ??
    claimEveryItem(condition, negated) ??
    claimSpyFlag(condition, negated) ??
    claimPageState(condition, negated) ??
    claimPredicateCall(condition, negated);
  if (claims) return claims;

  // A tuple is true whatever it holds: `assert (a == b, "message")`.
  const isAlwaysTrue = condition.kind === 'array' && !condition.hasEscaped && condition.parts.length > 0;
  const subject = isAlwaysTrue ? createLiteral(true) : condition;
  return normalizeClaim({ subject, check: 'truthy', negated, expected: [] });
}

function claimOperation(condition: Term, negated: boolean): Claim[] | undefined {
  const [first, second] = condition.parts;
  if (condition.kind !== 'operator' || !first) return undefined;
  const { name, parts } = condition;

  if (name === '!') return claimCondition(first, !negated);
  if (name === 'boolean' || (name === 'every' && !negated)) return claimCondition(first, negated);
  if (!second) return undefined;
  if (name === 'is key of') return claimHasProperty(second, first, negated);
  if (name === '&&' || name === '||') {
    const alternatives = parts.map((part) => claimCondition(part, negated));
    const claims = alternatives.flat();
    if (name === (negated ? '||' : '&&')) return claims;
    const subject = evaluateTruth(condition) === undefined ? claims[0]!.subject : createLiteral(true);
    const options = createOperator('options', negated ? parts.map((part) => createOperator('!', [part])) : parts);
    return [{ subject, check: 'either', negated: false, expected: [options], alternatives }];
  }
  const relation = OPERATORS.get(name);
  return relation && claimRelation(relation, first, second, negated);
}

/** `all(ok(x) for x in items)`, with no `if`. */
function claimEveryItem({ parts: [callee, argument] }: Term, negated: boolean): Claim[] | undefined {
  if (negated || !isNamed(callee, 'all') || !isOperator(argument, 'comprehension')) return undefined;
  const [table, element, further] = argument?.parts ?? [];
  if (!table || !element || further) return undefined;
  const items = listItems(table);
  const unknownItem = createOperator('item', [table]).key;
  if (!items?.length || items.some(({ kind }) => kind === 'array')) return claimCondition(element);
  return items.flatMap((item) => claimCondition(replaceTerm(element, unknownItem, item)));
}

function claimPredicateCall(condition: Term, negated: boolean): Claim[] | undefined {
  if (condition.kind !== 'call') return undefined;
  const [callee, first, second, third] = condition.parts;
  const [receiver] = callee.parts;
  if (!first) return undefined;

  const isMethod = receiver !== undefined && receiver.kind !== 'module';
  const relation = (isMethod ? METHODS : FUNCTIONS).get(callee.name);
  if (relation && isMethod && !second) return claimRelation(relation, receiver, first, negated);
  if (relation && !isMethod && second && !third) return claimRelation(relation, first, second, negated);
  if (second && /^(is|all)close$/.test(callee.name)) {
    const matcher = findRoot(callee).name.endsWith('math') ? MATH_ISCLOSE : NUMPY_ISCLOSE;
    return [claimCloseness(matcher, first, condition.parts.slice(2), negated)];
  }

  if (isNamed(callee, 'Boolean', 'bool')) return claimCondition(first, negated);
  if (isNamed(callee, 'Array.isArray')) return claimRelation({ check: 'type' }, first, createLiteral('array'), negated);
  if (callee.name === 'hasOwnProperty') return receiver && claimHasProperty(receiver, first, negated);
  return second && HAS_PROPERTY.test(getDottedName(callee)) ? claimHasProperty(first, second, negated) : undefined;
}

function claimHasProperty(owner: Term, name: Term, negated: boolean): Claim[] {
  const property = createMember(owner, readString(name) ?? name.key);
  return claimRelation({ check: 'equal', not: true }, property, createLiteral(undefined), negated);
}

function claimRelation(relation: Relation, left: Term, right: Term, negated: boolean): Claim[] {
  const { check, mode, not, flipped, demands } = relation;
  const [subject, expected] = flipped ? [right, left] : [left, right];
  return normalizeClaim({ subject, check, mode, demands, negated: negated !== (not ?? false), expected: [expected] });
}

export function normalizeClaim(given: Claim): Claim[] {
  const claim = rewriteQueryClaim(given) ?? given;
  const { subject, check, negated, mode } = claim;
  const [expected] = claim.expected;

  if (check === 'called' && negated && !claim.demands?.length) {
    return [{ subject, check: 'calledTimes', negated: false, expected: [createLiteral(0)] }];
  }
  if (!expected) return [claim];
  const rewritten = rewriteIdiom(claim, expected);
  if (rewritten) return rewritten.flatMap(normalizeClaim);
  if (check === 'equal') return normalizeEquality(claim, expected);

  const isReversed = (): boolean => isWrittenOut(subject) && !isWrittenOut(expected);
  if (check === 'above' || check === 'below') {
    const opposite = OPPOSITE_BOUND[check];
    if (negated)
      return normalizeClaim({ ...claim, check: opposite, negated: false, mode: mode ? undefined : 'inclusive' });
    if (isReversed()) return [{ ...claim, check: opposite, subject: expected, expected: [subject] }];
  }
  if (check === 'contains' && isReversed() && !claim.demands?.length) {
    return [{ ...claim, check: 'oneOf', mode: undefined, subject: expected, expected: [subject] }];
  }
  if (check === 'contains') return normalizeContainment(claim, expected);
  return [check === 'subset' && !dependsOnMode(claim, expected) ? { ...claim, mode: undefined } : claim];
}

function normalizeContainment(claim: Claim, expected: Term): Claim[] {
  if (expected.kind === 'regex') return normalizeClaim({ ...claim, check: 'matches', mode: undefined });
  if (expected.kind === 'object') return normalizeClaim({ ...claim, check: 'subset', mode: 'strict' });
  return [expected.kind === 'literal' || isOperator(expected, 'concat') ? { ...claim, mode: undefined } : claim];
}

/** The kinds of subset differ only in what they ask of lists and of nested objects. */
function dependsOnMode({ mode }: Claim, expected: Term): boolean {
  if (expected.kind !== 'object') return true;
  return [...collectTerms(expected.parts)].some(({ kind }) => kind === (mode === 'loose' ? 'array' : 'object'));
}

function normalizeEquality(claim: Claim, expected: Term): Claim[] {
  const { subject, negated } = claim;
  const isExpectedValue = (value: Term): boolean => isWrittenOut(value) || isApproximate(value);
  if (isExpectedValue(subject) && !isExpectedValue(expected)) {
    return normalizeClaim({ ...claim, subject: expected, expected: [subject] });
  }
  if (expected.kind === 'regex' && subject.kind === 'member') return [{ ...claim, check: 'matches', mode: undefined }];
  if (claim.options?.length) return [claim];

  const asksForType = isOperator(subject, 'typeof') || (subject.kind !== 'member' && isNamed(subject.parts[0], 'type'));
  const typed = asksForType ? subject.parts.at(-1) : undefined;
  const demands: Claim['demands'] = isOperator(subject, 'typeof') ? [] : ['exact type'];
  if (typed) return [{ subject: typed, check: 'type', negated, expected: [expected], demands }];

  if (typeof expected.value === 'boolean') {
    const ofCondition = claimCondition(subject, expected.value === negated);
    if (isOperator(subject, '!', 'boolean') || ofCondition.every(({ check }) => check !== 'truthy')) return ofCondition;
  }
  // `(a, b) == (1, 2)` is two claims.
  if (!negated && claim.mode !== 'unordered' && canPairItems(subject, expected)) {
    return subject.parts.flatMap((item, n) =>
      normalizeClaim({ ...claim, subject: item, expected: expected.parts.slice(n, n + 1) }),
    );
  }
  // All but a loose or an unordered comparison treat a literal alike.
  return [
    expected.kind === 'literal' && claim.mode !== 'loose' && claim.mode !== 'unordered'
      ? { ...claim, mode: undefined }
      : claim,
  ];
}

function canPairItems(subject: Term, expected: Term): boolean {
  const areArrays = subject.kind === 'array' && !subject.hasEscaped && expected.kind === 'array';
  return areArrays && subject.parts.length > 0 && subject.parts.length === expected.parts.length;
}

function isWrittenOut(value: Term): boolean {
  return isConstant(value) || (isOperator(value, 'set') && value.parts.every(isConstant));
}

function isApproximate(value: Term): boolean {
  return getCalleeName(value) === 'approx';
}
