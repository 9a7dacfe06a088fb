import { type Expression, JSX_ELEMENT, type Operation, type PlainExpression } from '../syntax/tree.ts';
import type { SourceRange } from '../syntax/range.ts';
import {
  createLiteral,
  createMember,
  createObject,
  createOperator,
  createTerm,
  findRoot,
  isOperator,
  readNumber,
  type Term,
} from '../term.ts';
import { bind, readVariable } from './bindings.ts';
import { evaluateCall } from './calls.ts';
import { evaluateClass } from './classes.ts';
import { evaluateTruth, fold } from './folding.ts';
import { type Frame, isReached, withCondition } from './frame.ts';
import { evaluateFunction } from './functions.ts';
import { importModule } from './modules.ts';
import { Scope } from './scope.ts';
import { addStep, markAwaited, markConsumed } from './steps.ts';
import { summarize } from './summaries.ts';
import { markAssertions, settlePending } from './trace.ts';
import { findField, listEntries, listItems, markEscaped, readProperty } from './values.ts';

export function evaluate(syntax: Expression, frame: Frame): Term {
  frame.interpreter.spend('expressions');
  const { name, parts, range } = syntax;
  switch (syntax.kind) {
    case 'literal':
      return createLiteral(syntax.value, range);
    case 'name':
      return (
        lookUp(name, frame) ??
        createTerm('name', frame.interpreter.libraries.globalSynonyms.get(name) ?? name, [], range)
      );
    case 'module':
      return importModule(name, frame, range);
    case 'member': {
      const value = readProperty(evaluateOperand(syntax.parts[0], frame), name, frame, range);
      for (const library of frame.interpreter.libraries.inOrder) library.observeMember?.(value, frame);
      const synonym = findRoot(value).path ? undefined : frame.interpreter.libraries.globalSynonyms.get(value.key);
      return synonym ? createTerm('name', synonym, [], range) : value;
    }
    case 'call':
      // A component may be rendered again at any time, so what it assigns is no constant.
      if (name === JSX_ELEMENT && !frame.isSummarizing) evaluateOperand(syntax.parts[0], frame);
      return keepForm(syntax, evaluateCall(syntax.parts, range, frame));
    case 'function':
      return evaluateFunction(syntax, frame);
    case 'class':
      return evaluateClass(syntax, frame);
    case 'operator':
      return keepForm(syntax, evaluateOperation(syntax, frame));
    case 'object':
      return createObject(evaluateAll(parts, frame), range);
    default: {
      const values = evaluateAll(parts, frame).map((part) => summarize(part, frame));
      return createTerm(syntax.kind, name, values, range);
    }
  }
}

/** What a helper returns was written elsewhere, and has its own form. */
function keepForm({ form, range }: PlainExpression, value: Term): Term {
  if (form && value.range === range) value.form = form;
  return value;
}

/** Evaluates an expression that becomes a part of another term, where a function counts by its summary. */
export function evaluateOperand(syntax: Expression, frame: Frame): Term {
  return summarize(evaluate(syntax, frame), frame);
}

/** Evaluates items, entries or arguments. What is spread is put in its place, where it is known. */
export function evaluateAll(parts: Expression[], frame: Frame): Term[] {
  const values = parts.map((part) => evaluate(part, frame));
  const isSpread = (value: Term): boolean => isOperator(value, '...');
  if (!values.some(isSpread)) return values;
  const all = values.flatMap(
    (value) => (isSpread(value) && (listItems(value.parts[0]) ?? listEntries(value.parts[0]))) || [value],
  );
  frame.interpreter.spend('expressions', all.length);
  return all;
}

function lookUp(name: string, frame: Frame): Term | undefined {
  const { scope } = frame;
  const variable = scope.find(name);
  return variable
    ? readVariable(variable, frame)
    : scope.listWildcards().flatMap((module) => findField(module, name) ?? [])[0];
}

function evaluateOperation({ name, parts, range }: Operation, frame: Frame): Term {
  const [first, second, third] = parts as [Expression, Expression, Expression];
  const evaluateOperands = (inner: Frame): Term[] => parts.map((part) => evaluateOperand(part, inner));

  switch (name) {
    case 'await': {
      const mark = markAssertions(frame);
      const value = evaluate(first, frame);
      settlePending(mark, frame);
      return markAwaited(value);
    }
    case 'void':
      addStep(evaluate(first, frame), frame);
      return createLiteral(undefined, range);
    case 'delete':
      for (const [owner] of parts.map((part) => part.parts)) {
        if (owner?.kind === 'name') markEscaped(evaluate(owner, frame), frame);
      }
      return createOperator(name, evaluateOperands(frame), range);
    case 'yield':
      return evaluateYield(parts[0], frame);
    case '=': {
      const value = evaluate(second, frame);
      bind(first, value, frame, 'assign');
      return value;
    }
    case '[]':
      return readSubscript(evaluateOperands(frame), frame, range);
    case '&&':
    case '||': {
      const left = evaluateOperand(first, frame);
      const right = evaluateOperand(second, withCondition(frame, left, name === '&&', range));
      const truth = evaluateTruth(left);
      if (truth === undefined) return createOperator(name, [left, right], range);
      return truth === (name === '&&') ? right : left;
    }
    case '?': {
      const condition = evaluateOperand(first, frame);
      const ifTrue = evaluateOperand(second, withCondition(frame, condition, true, range));
      const ifFalse = evaluateOperand(third, withCondition(frame, condition, false, range));
      const truth = evaluateTruth(condition);
      if (truth === undefined) return createOperator(name, [condition, ifTrue, ifFalse], range);
      return truth ? ifTrue : ifFalse;
    }
    case 'comprehension':
      return createOperator(name, evaluateOperands({ ...frame, scope: new Scope(frame.scope) }), range);
    case 'for': {
      const over = evaluateOperand(second, frame);
      bind(first, createOperator('item', [over]), frame, 'declare');
      return over;
    }
    default:
      return fold(name, evaluateOperands(frame), range);
  }
}

/** What a fixture or a context manager yields counts as what it returns. */
function evaluateYield(operand: Expression | undefined, frame: Frame): Term {
  const value = operand ? evaluate(operand, frame) : createLiteral(null);
  const decorators = frame.interpreter.callStack.at(-1)?.decorators ?? [];
  if (decorators.some(({ name }) => name.endsWith('contextmanager'))) frame.enterWithBlock?.(value, frame);
  if (operand && isReached(frame)) frame.returns.push(value);
  return markConsumed(createOperator('yield'));
}

function readSubscript(operands: Term[], frame: Frame, range: SourceRange): Term {
  const [object, index] = operands as [Term, Term];
  if (operands.length > 2) return createOperator('[]', operands, range);
  if (index.kind === 'literal') return readProperty(object, String(index.value), frame, range);

  // `list[list.length - 1]` is `list.at(-1)`.
  const [length, offset] = isOperator(index, '-') ? index.parts : [];
  const fromEnd = length && length.key === createMember(object, 'length').key && readNumber(offset);
  return fromEnd ? readProperty(object, String(-fromEnd), frame, range) : createOperator('[]', operands, range);
}
