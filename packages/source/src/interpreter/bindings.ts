// Putting values into variables, patterns and properties.
import type { Expression } from '../syntax/tree.ts';
import { createArray, createOperator, isOperator, isUndefined, type Term } from '../term.ts';
import { runCallbacks } from './callbacks.ts';
import { evaluate } from './expressions.ts';
import { type Frame, isReached } from './frame.ts';
import { attachFunction, isFunction } from './functions.ts';
import type { Scope, Variable } from './scope.ts';
import { addStep } from './steps.ts';
import { summarize } from './summaries.ts';
import { findField, listItems, markEscaped, readProperty } from './values.ts';

/** `declare` makes a variable in the scope at hand, and `assign` changes the one that the name finds. */
export type Binding = 'declare' | 'assign';

export function bind(target: Expression, value: Term, frame: Frame, how: Binding): void {
  const [first, second] = target.parts;
  const operator = target.kind === 'operator' ? target.name : undefined;

  if (target.kind === 'name') {
    if (target.name === '*') frame.scope.wildcards.push(value);
    else setVariable(frame.scope, target.name, value, frame, how);
  } else if (target.kind === 'array') {
    bindItems(target.parts, value, frame, how);
  } else if (target.kind === 'object') {
    bindEntries(target.parts, value, frame, how);
  } else if (first && second && operator === 'default') {
    bind(first, applyDefault(value, second, frame), frame, how);
  } else if (first && (target.kind === 'member' || operator === '[]')) {
    setProperty(evaluate(first, frame), target, value, frame);
  } else if (first) {
    bind(first, value, frame, how);
  }
}

/** A field of a result may be missing, so there the default counts too: `const { total = 5 } = invoice()`. */
function applyDefault(value: Term, fallback: Expression, frame: Frame): Term {
  if (isUndefined(value)) return evaluate(fallback, frame);
  const mayBeMissing = !frame.interpreter.isPython && value.kind === 'member' && value.parts[0].kind === 'call';
  return mayBeMissing ? createOperator('??', [value, summarize(evaluate(fallback, frame), frame)], value.range) : value;
}

function bindItems(patterns: Expression[], list: Term, frame: Frame, how: Binding): void {
  for (const [n, pattern] of patterns.entries()) {
    if (pattern.kind === 'operator' && pattern.name === '...') {
      const rest = listItems(list)?.slice(n);
      bind(pattern, rest ? createArray(rest) : createOperator(`from ${n}`, [list]), frame, how);
    } else {
      bind(pattern, readProperty(list, String(n), frame), frame, how);
    }
  }
}

function bindEntries(patterns: Expression[], object: Term, frame: Frame, how: Binding): void {
  for (const pattern of patterns) {
    const value =
      pattern.kind === 'named'
        ? readProperty(object, pattern.name, frame, pattern.range)
        : createOperator('rest', [summarize(object, frame)]);
    bind(pattern.parts.at(-1)!, value, frame, how);
  }
}

export function setVariable(scope: Scope, name: string, value: Term, frame: Frame, how: Binding = 'declare'): void {
  const { interpreter, guards } = frame;
  const variable = how === 'assign' ? scope.find(name) : scope.variables.get(name);
  const outsideSummary = interpreter.summaryScopes.at(-1);

  if (outsideSummary && how === 'assign' && !scope.ownsWithin(name, outsideSummary)) {
    // The function may run at any time, so a flag or a counter that it sets is no constant.
    addStep(createOperator('=', [summarize(value, frame)]), frame);
    if (variable) markVolatile(variable, frame);
  } else if (!variable) {
    // In JavaScript, assigning to a name that was never declared makes a global, as one that replaces `expect`.
    let owner = scope;
    while (how === 'assign' && !interpreter.isPython && owner.parent) owner = owner.parent;
    owner.variables.set(name, { value, guardCount: guards.length });
    if (owner !== frame.scope) interpreter.addUndo(() => owner.variables.delete(name));
  } else if (isReached(frame)) {
    overwrite(variable, mergeAssignment(variable, value, frame), frame);
  }
}

/** What a variable holds now. Two readings of a volatile one are two values, and neither is a constant. */
export function readVariable({ value, isVolatile }: Variable, frame: Frame): Term {
  if (!isVolatile) return value;
  if (value.kind === 'literal') return createOperator('maybe', [value]);
  markEscaped(value, frame);
  return value.kind === 'operator' || value.kind === 'call' || value.kind === 'member' ? { ...value } : value;
}

function markVolatile(variable: Variable, { interpreter }: Frame): void {
  if (variable.isVolatile) return;
  variable.isVolatile = true;
  interpreter.addUndo(() => (variable.isVolatile = false));
}

/** What a variable holds after an assignment, which may or may not happen if it stands under a condition. */
function mergeAssignment(variable: Variable, value: Term, frame: Frame): Term {
  const guards = frame.guards.slice(variable.guardCount);
  const isConditional = guards.some(({ kind }) => kind === 'conditional');
  const wasUnset = isOperator(variable.value, 'unset');
  if ((!frame.isInCallback && !isConditional) || (wasUnset && value.kind !== 'literal')) return value;
  const choices = (wasUnset ? [value] : [variable.value, value]).map((each) => summarize(each, frame));
  const conditions = guards.flatMap(({ branch }) => branch?.condition ?? []);
  return createOperator('maybe', [...choices, createOperator('when', conditions)]);
}

function overwrite(variable: Variable, value: Term, { interpreter }: Frame): void {
  const old = variable.value;
  variable.value = value;
  interpreter.addUndo(() => (variable.value = old));
}

function setProperty(object: Term, target: Expression, value: Term, frame: Frame): void {
  const { heapObject } = object;
  if (heapObject && target.kind === 'member' && !frame.isSummarizing) {
    // `export * from …` is lowered to an assignment to `*`.
    if (target.name === '*') heapObject.parents.push(value);
    else setVariable(heapObject.fields, target.name, value, frame);
    return;
  }
  if (isFunction(object) && isFunction(value) && target.kind === 'member' && frame.recognizeDeclaration) {
    attachFunction(object, target.name, value);
    return;
  }
  // A function that may run at any time sets the field, as of a test's `self`.
  const field = target.kind === 'member' ? findField(object, target.name) : undefined;
  if (heapObject && field?.kind === 'literal') {
    setVariable(heapObject.fields, target.name, createOperator('maybe', [field]), {
      ...frame,
      isInCallback: false,
      guards: [],
    });
  }
  markEscaped(object, frame);
  markEscaped(value, frame);
  const property = evaluate(target, frame);
  for (const library of frame.interpreter.libraries.inOrder) library.observeAssignment?.(property, value, frame);
  addStep(createOperator('=', [summarize(property, frame), summarize(value, frame)], frame.statement), frame);
  runCallbacks([value], property, frame);
}
