import { readPropertyAssertion } from '../dialects/expect.ts';
import type { Expression } from '../syntax/tree.ts';
import { isOperator, literal, objectOf, term, type Term } from '../term.ts';
import { evaluateCall } from './calls.ts';
import { evaluateClass } from './classes.ts';
import { type Frame } from './frame.ts';
import { evaluateFunction, summed } from './functions.ts';
import { moduleNamed } from './modules.ts';
import { entriesOf, fieldOf, itemsOf, propertyOf } from './values.ts';
import { evaluateOperator } from './operators.ts';

export function evaluate(syntax: Expression, frame: Frame): Term {
  frame.machine.spend('expressions');
  const { name, parts, site } = syntax;
  switch (syntax.kind) {
    case 'literal':
      return literal(syntax.value, site);
    case 'name':
      return valueOf(name, frame) ?? term('name', name, [], site);
    case 'module':
      return moduleNamed(name, frame, site);
    case 'member':
      return readPropertyAssertion(propertyOf(summed(evaluate(parts[0]!, frame), frame), name, frame, site), frame);
    case 'call':
      return evaluateCall(syntax, frame);
    case 'function':
      return evaluateFunction(syntax, frame);
    case 'class':
      return evaluateClass(syntax, frame);
    case 'operator':
      return evaluateOperator(syntax, frame);
    case 'object':
      return objectOf(evaluateAll(parts, frame), site);
    default:
      return term(
        syntax.kind,
        name,
        evaluateAll(parts, frame).map((part) => summed(part, frame)),
        site,
      );
  }
}

/** With what is spread put in its place, where that is known. */
export function evaluateAll(parts: Expression[], frame: Frame): Term[] {
  const values = parts.map((part) => evaluate(part, frame));
  const isSpread = (value: Term): boolean => isOperator(value, '...');
  if (!values.some(isSpread)) return values;
  const all = values.flatMap(
    (value) => (isSpread(value) && (itemsOf(value.parts[0]) ?? entriesOf(value.parts[0]))) || [value],
  );
  frame.machine.spend('expressions', all.length);
  return all;
}

function valueOf(name: string, { scope }: Frame): Term | undefined {
  return scope.find(name)?.value ?? scope.allWildcards().flatMap((module) => fieldOf(module, name) ?? [])[0];
}
