// Brings claims into one form, so that the same check is the same claim in any library and any spelling.
// A condition becomes claims, and a claim that a condition equals `true` becomes that condition's, so the two recurse.
import { evaluateTruth } from '../../interpreter/index.ts';
import type { Claim } from '../../model.ts';
import type { Operator } from '../../syntax/operators.ts';
import {
  createLiteral,
  createMember,
  createOperator,
  findNamed,
  getCalleeName,
  getDottedName,
  isConstant,
  isNamed,
  isOperator,
  listPositional,
  readNumber,
  readString,
  type Term,
} from '../../term.ts';
import type { Matcher } from '../matchers/matcher.ts';
import { rewriteIdiom } from './idioms.ts';
import { claimPageState } from './page-idioms.ts';
import { claimSpyFlag } from './spy-idioms.ts';

/** What an operator or a function says of its two operands. */
type Relation = Pick<Matcher, 'check' | 'mode' | 'not' | 'flipped'>;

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
  ['includes', { check: 'contains' }],
  ['startsWith', { check: 'contains', mode: 'strict' }],
  ['startswith', { check: 'contains', mode: 'strict' }],
  ['endsWith', { check: 'contains', mode: 'strict' }],
  ['endswith', { check: 'contains', mode: 'strict' }],
  ['test', { check: 'matches', flipped: true }],
]);

/** Functions that relate their two arguments. */
const FUNCTIONS = new Map<string, Relation>([
  ['isinstance', { check: 'type' }],
  ['search', { check: 'matches', flipped: true }],
  ['match', { check: 'matches', flipped: true }],
  ['isclose', { check: 'close' }],
  ['isDeepStrictEqual', { check: 'equal' }],
]);

const HAS_PROPERTY = /^(hasattr|Object\.hasOwn|Reflect\.has|.*\.hasOwnProperty\.call)$/;

const OPPOSITE_BOUND = { above: 'below', below: 'above' } as const;

/** The defaults of `pytest.approx`. */
const APPROX_RELATIVE = 1e-6;
const APPROX_ABSOLUTE = 1e-12;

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
  return [{ subject: isAlwaysTrue ? createLiteral(true) : condition, check: 'truthy', negated, expected: [] }];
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
    const claims = parts.flatMap((part) => claimCondition(part, negated));
    if (name === (negated ? '||' : '&&')) return claims;
    const subject = evaluateTruth(condition) === undefined ? claims[0]!.subject : createLiteral(true);
    return [{ subject, check: 'either', negated: false, expected: [createOperator('options', parts)] }];
  }
  const relation = OPERATORS.get(name);
  return relation && claimRelation(relation, first, second, negated);
}

/** `all(ok(x) for x in items)`, with no `if`. */
function claimEveryItem({ parts: [callee, argument] }: Term, negated: boolean): Claim[] | undefined {
  if (negated || !isNamed(callee, 'all') || !isOperator(argument, 'comprehension')) return undefined;
  const [, element, further] = argument?.parts ?? [];
  return element && !further ? claimCondition(element) : undefined;
}

function claimPredicateCall(condition: Term, negated: boolean): Claim[] | undefined {
  if (condition.kind !== 'call') return undefined;
  const [callee, first, second, third] = condition.parts;
  const [receiver] = callee.parts;
  if (!first) return undefined;

  const isMethod = receiver !== undefined && receiver.kind !== 'module';
  const relation = (isMethod ? METHODS : FUNCTIONS).get(callee.name);
  if (relation && isMethod) return claimRelation(relation, receiver, first, negated);
  if (relation && second && !third) return claimRelation(relation, first, second, negated);

  if (isNamed(callee, 'Boolean', 'bool')) return claimCondition(first, negated);
  if (isNamed(callee, 'Array.isArray')) return claimRelation({ check: 'type' }, first, createLiteral('array'), negated);
  if (callee.name === 'hasOwnProperty') return receiver && claimHasProperty(receiver, first, negated);
  return second && HAS_PROPERTY.test(getDottedName(callee)) ? claimHasProperty(first, second, negated) : undefined;
}

function claimHasProperty(owner: Term, name: Term, negated: boolean): Claim[] {
  const property = createMember(owner, readString(name) ?? name.key);
  return claimRelation({ check: 'equal', not: true }, property, createLiteral(undefined), negated);
}

function claimRelation({ check, mode, not, flipped }: Relation, left: Term, right: Term, negated: boolean): Claim[] {
  const [subject, expected] = flipped ? [right, left] : [left, right];
  return normalizeClaim({ subject, check, mode, negated: negated !== (not ?? false), expected: [expected] });
}

export function normalizeClaim(claim: Claim): Claim[] {
  const { subject, check, negated, mode } = claim;
  const [expected] = claim.expected;

  if (check === 'called' && negated) {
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
  if (check === 'contains' && isReversed())
    return [{ ...claim, check: 'oneOf', subject: expected, expected: [subject] }];
  if (check === 'contains' && expected.kind === 'object') return [{ ...claim, check: 'subset' }];
  return [claim];
}

function normalizeEquality(claim: Claim, expected: Term): Claim[] {
  const { subject, negated } = claim;
  const isExpectedValue = (value: Term): boolean => isWrittenOut(value) || isApproximate(value);
  if (isExpectedValue(subject) && !isExpectedValue(expected)) {
    return normalizeEquality({ ...claim, subject: expected, expected: [subject] }, subject);
  }
  if (isApproximate(expected))
    return [{ subject, check: 'close', negated, ...readApproximation(expected.parts.slice(1)) }];
  if (expected.kind === 'regex' && subject.kind === 'member') return [{ ...claim, check: 'matches', mode: undefined }];

  const asksForType = isOperator(subject, 'typeof') || (subject.kind !== 'member' && isNamed(subject.parts[0], 'type'));
  const typed = asksForType ? subject.parts.at(-1) : undefined;
  if (typed) return [{ subject: typed, check: 'type', negated, expected: [expected] }];

  if (typeof expected.value === 'boolean') {
    const ofCondition = claimCondition(subject, expected.value === negated);
    if (isOperator(subject, '!', 'boolean') || ofCondition.every(({ check }) => check !== 'truthy')) return ofCondition;
  }
  // `(a, b) == (1, 2)` is two claims.
  if (!negated && canPairItems(subject, expected)) {
    return subject.parts.flatMap((item, n) =>
      normalizeClaim({ ...claim, subject: item, expected: expected.parts.slice(n, n + 1) }),
    );
  }
  // All but a loose comparison treat a literal alike.
  return [expected.kind === 'literal' && claim.mode !== 'loose' ? { ...claim, mode: undefined } : claim];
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

/** Reads the arguments of `pytest.approx(expected, rel, abs)`. */
function readApproximation(args: Term[]): Pick<Claim, 'expected' | 'tolerance'> {
  const [expected = createLiteral(undefined), second, third] = listPositional(args);
  const relative = findNamed(args, 'rel') ?? second;
  const absolute = findNamed(args, 'abs') ?? third;
  const ratio = relative ? readNumber(relative) : absolute ? 0 : APPROX_RELATIVE;
  const floor = absolute ? readNumber(absolute) : APPROX_ABSOLUTE;
  if (ratio === undefined || floor === undefined) return { expected: [expected], tolerance: undefined };
  return { expected: [expected], tolerance: Math.max(ratio * Math.abs(readNumber(expected) ?? 1), floor) };
}
