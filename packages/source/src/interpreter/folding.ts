// Constant folding: what the text alone tells of an operator's result.
import type { Operator } from '../syntax/operators.ts';
import type { SourceRange } from '../syntax/range.ts';
import {
  createLiteral,
  createNamed,
  createOperator,
  isNamed,
  isOperator,
  readNumber,
  readString,
  type Term,
} from '../term.ts';
import { splitPercentFormat } from './templates.ts';

/** A longer text, or a concatenation of more parts, is left in pieces, since it may double with each line. */
const MAX_FOLDED_LENGTH = 1_000_000;
const MAX_FLATTENED_PARTS = 99;

const ARITHMETIC: Partial<Record<Operator, (a: number, b: number) => number | boolean>> = {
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

/** Whether a condition holds, or undefined if only a run can tell. */
export function evaluateTruth(value: Term): boolean | undefined {
  if (value.kind === 'literal') return Boolean(value.value);
  if (isOperator(value, '&&')) return value.parts.map(evaluateTruth).includes(false) ? false : undefined;
  if (isOperator(value, '||')) return value.parts.map(evaluateTruth).includes(true) ? true : undefined;
  return undefined;
}

/** An operator's term, worked out as far as its operands are literals. */
export function fold(name: Operator, operands: Term[], range: SourceRange): Term {
  const [left, right] = operands;
  if (name === 'concat' || (name === '+' && right && operands.some(isText))) return concatenate(operands, range);
  const pieces = name === '%' && right && splitPercentFormat(readString(left) ?? '', right);
  if (pieces) return concatenate(pieces, range);
  const result = left && (right ? foldBinary(name, left, right, range) : foldUnary(name, left, range));
  return result ?? createOperator(name, operands, range);
}

function foldUnary(name: Operator, operand: Term, range: SourceRange): Term | undefined {
  if (name === '!' && isOperator(operand, '!')) return createOperator('boolean', operand.parts, range);
  if (name === '!' && operand.kind === 'literal') return createLiteral(!operand.value, range);
  const number = readNumber(operand);
  return name === '-' && number !== undefined ? createLiteral(-number, range) : undefined;
}

function foldBinary(name: Operator, left: Term, right: Term, range: SourceRange): Term | undefined {
  if (left.kind !== 'literal') return undefined;
  if (name === ':') return createNamed(String(left.value), right, range);
  if (right.kind !== 'literal') return undefined;
  if (name === '===' || name === 'is') return createLiteral(left.value === right.value, range);
  if (name === '!==' || name === 'is not') return createLiteral(left.value !== right.value, range);
  const [calculate, a, b] = [ARITHMETIC[name], readNumber(left), readNumber(right)];
  return calculate && a !== undefined && b !== undefined ? createLiteral(calculate(a, b), range) : undefined;
}

function isText(value: Term): boolean {
  return readString(value) !== undefined || isOperator(value, 'concat');
}

/** Within a text, `str(a)` is `a`. */
function dropConversionToText(piece: Term): Term {
  const [callee, value, further] = piece.kind === 'call' ? piece.parts : [];
  return isNamed(callee, 'str', 'String') && value && !further ? value : piece;
}

/** Makes one term of `'a' + b` and `a${b}`. */
function concatenate(operands: Term[], range: SourceRange): Term {
  const pieces = operands.flatMap((each) =>
    isOperator(each, 'concat') && each.parts.length <= MAX_FLATTENED_PARTS ? each.parts : [each],
  );
  const parts: Term[] = [];
  for (const piece of pieces.map(dropConversionToText)) {
    const last = readString(parts.at(-1));
    if (piece.kind !== 'literal' || (last?.length ?? 0) > MAX_FOLDED_LENGTH) parts.push(piece);
    else if (last !== undefined) parts[parts.length - 1] = createLiteral(last + String(piece.value), range);
    else if (piece.value !== '') parts.push(createLiteral(String(piece.value), range));
  }
  const [first = createLiteral('', range)] = parts;
  return parts.length <= 1 && first.kind === 'literal' ? first : createOperator('concat', parts, range);
}
