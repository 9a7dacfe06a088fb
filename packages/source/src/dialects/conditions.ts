import type { Claim } from '../outline.ts';
import { isOperator, literal, member, operator, stringIn, type Term } from '../term.ts';
import { truthOf } from '../trace/folding.ts';
import { normalized } from './claims.ts';
import { claimsOfState } from './pages.ts';
import { claimsOfFlag } from './spies.ts';

type Row = Pick<Claim, 'check' | 'mode'> & { not?: true; flipped?: true };

const OPERATORS = new Map<string, Row>([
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

/** Calls that answer a question about their receiver, or about their first argument. */
const METHODS = new Map<string, Row>([
  ['includes', { check: 'contains' }],
  ['startsWith', { check: 'contains', mode: 'strict' }],
  ['startswith', { check: 'contains', mode: 'strict' }],
  ['endsWith', { check: 'contains', mode: 'strict' }],
  ['endswith', { check: 'contains', mode: 'strict' }],
  ['test', { check: 'matches', flipped: true }],
]);
const FUNCTIONS = new Map<string, Row>([
  ['isinstance', { check: 'type' }],
  ['search', { check: 'matches', flipped: true }],
  ['match', { check: 'matches', flipped: true }],
  ['isclose', { check: 'close' }],
  ['isDeepStrictEqual', { check: 'equal' }],
]);

const HAS_PROPERTY = /^(hasattr|Object\.hasOwn|Reflect\.has|.*\.hasOwnProperty\.call)$/;

/** What `assert condition` claims, or with `negated`, `assert not condition`. */
export function claimsThat(condition: Term, negated = false): Claim[] {
  const [first, second] = condition.parts as [Term, Term];
  const claim = (row: Row, left: Term, right: Term): Claim[] => {
    const [subject, expected] = row.flipped ? [right, left] : [left, right];
    return normalized({
      subject,
      check: row.check,
      mode: row.mode,
      negated: negated !== (row.not ?? false),
      expected: [expected],
    });
  };

  if (isOperator(condition, '!')) return claimsThat(first, !negated);
  if (isOperator(condition, 'every') && !negated) return claimsThat(first);
  // `all(ok(x) for x in items)`, with no `if`.
  if (first?.key === 'all' && !negated && isOperator(second, 'comprehension') && second.parts.length === 2)
    return claimsThat(second.parts[1]!);
  if (isOperator(condition, 'is key of'))
    return claim({ check: 'equal', not: true }, member(second, stringIn(first) ?? first.key), literal(undefined));
  if (isOperator(condition, 'boolean')) return claimsThat(first, negated);
  if (isOperator(condition, negated ? '||' : '&&')) return condition.parts.flatMap((part) => claimsThat(part, negated));
  if (isOperator(condition, '||', '&&')) {
    const options = condition.parts.flatMap((part) => claimsThat(part, negated));
    const subject = truthOf(condition) === undefined ? options[0]!.subject : literal(true);
    return [{ subject, check: 'either', negated: false, expected: [operator('options', condition.parts)] }];
  }
  if (condition.kind === 'operator' && OPERATORS.has(condition.name) && second)
    return claim(OPERATORS.get(condition.name)!, first, second);

  const known = claimsOfFlag(condition, negated) ?? claimsOfState(condition, negated);
  if (known) return known;
  if (condition.kind === 'call' && second) {
    const [receiver] = first.parts;
    const isFunction = !receiver || receiver.kind === 'module';
    const [row, third] = [(isFunction ? FUNCTIONS : METHODS).get(first.name), condition.parts[2]];
    if (row && !isFunction) return claim(row, receiver, second);
    if (row && third && condition.parts.length === 3) return claim(row, second, third);
    if (first.key === 'Boolean' || first.key === 'bool') return claimsThat(second, negated);
    if (first.key === 'Array.isArray') return claim({ check: 'type' }, second, literal('array'));
    const [owner, key] = first.name === 'hasOwnProperty' ? [receiver, second] : [second, third];
    if (HAS_PROPERTY.test(first.key) || first.name === 'hasOwnProperty')
      if (owner && key)
        return claim({ check: 'equal', not: true }, member(owner, stringIn(key) ?? key.key), literal(undefined));
  }
  // A tuple is true whatever it holds: `assert (a == b, "message")`.
  const subject =
    condition.kind === 'array' && !condition.isTouched && condition.parts.length > 0 ? literal(true) : condition;
  return [{ subject, check: 'truthy', negated, expected: [] }];
}
