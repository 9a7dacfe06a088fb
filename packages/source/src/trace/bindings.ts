import { readAssignedMock } from '../dialects/mocks.ts';
import type { Expression } from '../syntax/tree.ts';
import { isOperator, operator, term, type Term } from '../term.ts';
import { evaluate } from './expressions.ts';
import { type Frame, isReached } from './frame.ts';
import { summed } from './functions.ts';
import type { Scope, Variable } from './scope.ts';
import { addStep } from './steps.ts';
import { holders, itemsOf, propertyOf, touch } from './values.ts';
import { runCallbacks } from './callbacks.ts';

/** `declare` makes a variable in the scope at hand, and `assign` changes the one that the name finds. */
export type Binding = 'declare' | 'assign';

export function bind(target: Expression, value: Term, frame: Frame, how: Binding): void {
  const [first, second] = target.parts as [Expression, Expression];
  if (target.kind === 'name') {
    if (target.name === '*') frame.scope.wildcards.push(value);
    else setVariable(frame.scope, target.name, value, frame, how);
  } else if (target.kind === 'array') {
    for (const [n, part] of target.parts.entries()) {
      const rest = itemsOf(value)?.slice(n);
      const isRest = part.kind === 'operator' && part.name === '...';
      bind(
        part,
        isRest
          ? rest
            ? term('array', '', rest)
            : operator(`from ${n}`, [value])
          : propertyOf(value, String(n), frame),
        frame,
        how,
      );
    }
  } else if (target.kind === 'object') {
    for (const part of target.parts) {
      if (part.kind === 'named') bind(part.parts[0]!, propertyOf(value, part.name, frame, part.site), frame, how);
      else bind(part.parts.at(-1)!, operator('rest', [summed(value, frame)]), frame, how);
    }
  } else if (target.name === 'default' && target.kind === 'operator') {
    bind(first, value.kind === 'literal' && value.value === undefined ? evaluate(second, frame) : value, frame, how);
  } else if (target.kind === 'member' || target.name === '[]') {
    setProperty(target, value, frame);
  } else if (first) {
    bind(first, value, frame, how);
  }
}

export function setVariable(scope: Scope, name: string, value: Term, frame: Frame, how: Binding = 'declare'): void {
  const { machine, guards } = frame;
  const variable = how === 'assign' ? scope.find(name) : scope.variables.get(name);
  const outside = machine.summaries.at(-1);
  const change = (changed: Variable, to: Term): void => {
    const old = changed.value;
    changed.value = to;
    machine.onUndo(() => (changed.value = old));
  };

  if (outside && how === 'assign' && !scope.ownsWithin(name, outside)) {
    // The function may run at any time, so a flag or a counter that it sets is no constant.
    addStep(operator('=', [summed(value, frame)]), frame);
    if (variable?.value.kind === 'literal') change(variable, operator('maybe', [variable.value]));
  } else if (!variable) {
    // In JavaScript, assigning to a name that was never declared makes a global, as one that replaces `expect`.
    let owner = scope;
    while (how === 'assign' && !machine.isPython && owner.parent) owner = owner.parent;
    owner.variables.set(name, { value, depth: guards.length });
    if (owner !== frame.scope) machine.onUndo(() => owner.variables.delete(name));
  } else if (isReached(frame)) {
    const isSure = !frame.inCallback && !guards.slice(variable.depth).some(({ kind }) => kind === 'conditional');
    const choices = isOperator(variable.value, 'unset') ? [value] : [variable.value, value];
    const isOnly = choices.length === 1 && value.kind !== 'literal';
    change(
      variable,
      isSure || isOnly
        ? value
        : operator(
            'maybe',
            choices.map((each) => summed(each, frame)),
          ),
    );
  }
}

function setProperty(target: Expression, value: Term, frame: Frame): void {
  const object = evaluate(target.parts[0]!, frame);
  const holder = target.kind === 'member' ? holders.get(object) : undefined;
  if (holder && !frame.isQuiet) {
    if (target.name === '*') holder.parents.push(value);
    else setVariable(holder.fields, target.name, value, frame);
    return;
  }
  touch(object, frame);
  touch(value, frame);
  const place = evaluate(target, frame);
  readAssignedMock(place, value, frame);
  addStep(operator('=', [summed(place, frame), summed(value, frame)], frame.statement), frame);
  runCallbacks([value], place, frame);
}
