import type { Site } from '../syntax/site.ts';
import { isOperator, literal, numberIn, operator, stringIn, term, type Term } from '../term.ts';

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

/** Whether a condition holds, where the text alone tells. */
export function truthOf(value: Term): boolean | undefined {
  if (value.kind === 'literal') return Boolean(value.value);
  const [left, right] = value.parts.map((part) => (isOperator(value, '&&', '||') ? truthOf(part) : undefined));
  if (isOperator(value, '&&') && (left === false || right === false)) return false;
  if (isOperator(value, '||') && (left === true || right === true)) return true;
  return undefined;
}

/** An operator's term, worked out as far as its operands are literals. */
export function folded(name: string, operands: Term[], site: Site): Term {
  const [left, right] = operands as [Term, Term | undefined];
  const [a, b] = [numberIn(left), numberIn(right)];
  const isText = (value: Term): boolean => stringIn(value) !== undefined || isOperator(value, 'concat');

  if (name === 'concat' || (name === '+' && right && operands.some(isText))) return joined(operands, site);
  if (name === ':' && left.kind === 'literal') return term('named', String(left.value), [right!], site);
  if (name === '!' && isOperator(left, '!')) return operator('boolean', left.parts, site);
  if (name === '!' && left.kind === 'literal') return literal(!left.value, site);
  if (name === '-' && a !== undefined && !right) return literal(-a, site);
  if (a !== undefined && b !== undefined && Object.hasOwn(ARITHMETIC, name))
    return literal(ARITHMETIC[name]!(a, b), site);
  if (left?.kind === 'literal' && right?.kind === 'literal') {
    if (name === '===' || name === 'is') return literal(left.value === right.value, site);
    if (name === '!==' || name === 'is not') return literal(left.value !== right.value, site);
  }
  return operator(name, operands, site);
}

const MAX_TEXT = 1_000_000;

/** `'a' + b` and `a${b}` are one term. */
function joined(operands: Term[], site: Site): Term {
  const parts: Term[] = [];
  for (const part of operands.flatMap((each) =>
    isOperator(each, 'concat') && each.parts.length < 100 ? each.parts : [each],
  )) {
    const last = stringIn(parts.at(-1));
    if (part.kind !== 'literal' || (last?.length ?? 0) > MAX_TEXT) parts.push(part);
    else if (last !== undefined) parts[parts.length - 1] = literal(last + String(part.value), site);
    else if (part.value !== '') parts.push(literal(String(part.value), site));
  }
  if (parts.length === 0) return literal('', site);
  return parts.length === 1 && parts[0]!.kind === 'literal' ? parts[0]! : operator('concat', parts, site);
}
