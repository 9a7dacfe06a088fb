import { readPropertyAssertion } from '../dialects/expect.ts';
import type { Expression } from '../syntax/tree.ts';
import { isOperator, literal, operator, term, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluateCall } from './calls.ts';
import { evaluateClass } from './classes.ts';
import { folded, truthOf } from './folding.ts';
import { account, type Frame, guarded, isReached, settle } from './frame.ts';
import { evaluateFunction, summed } from './functions.ts';
import { moduleNamed } from './modules.ts';
import { Scope } from './scope.ts';
import { addStep } from './steps.ts';
import { entriesOf, fieldOf, itemsOf, propertyOf } from './values.ts';

export function evaluate(syntax: Expression, frame: Frame): Term {
  frame.machine.spend();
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
    case 'object': {
      const entries = evaluateAll(parts, frame);
      const latest = new Map(entries.map((entry) => [entry.kind === 'named' ? entry.name : entry, entry]));
      return term('object', '', [...latest.values()], site);
    }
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
  return parts.flatMap((part) => {
    const value = evaluate(part, frame);
    return isOperator(value, '...') ? (itemsOf(value.parts[0]) ?? entriesOf(value.parts[0]) ?? [value]) : [value];
  });
}

function valueOf(name: string, { scope }: Frame): Term | undefined {
  return scope.find(name)?.value ?? scope.allWildcards().flatMap((module) => fieldOf(module, name) ?? [])[0];
}

function evaluateOperator({ name, parts, site }: Expression, frame: Frame): Term {
  const [first, second, third] = parts as [Expression, Expression, Expression];
  const operand = (part: Expression, inner = frame): Term => summed(evaluate(part, inner), inner);
  /** The frame for code that runs only if `test` is as `wanted`. */
  const given = (test: Term, wanted: boolean): Frame => underCondition(frame, test, wanted, site);

  switch (name) {
    case 'await': {
      const mark = frame.trace.assertions.length;
      const value = evaluate(first, frame);
      settle(mark, frame);
      return value;
    }
    case 'void':
      addStep(evaluate(first, frame), frame);
      return literal(undefined, site);
    case 'yield': {
      const value = first ? evaluate(first, frame) : literal(null);
      if (frame.machine.active.at(-1)?.decorators.some((each) => each.name.endsWith('contextmanager')))
        frame.atYield?.(value, frame);
      if (first && isReached(frame)) frame.returns.push(value);
      return account(operator(name));
    }
    case '=': {
      const value = evaluate(second, frame);
      bind(first, value, frame, 'assign');
      return value;
    }
    case '[]': {
      const [object, ...keys] = parts.map((part) => operand(part)) as [Term, Term];
      return keys.length === 1 && keys[0].kind === 'literal'
        ? propertyOf(object, String(keys[0].value), frame, site)
        : operator(name, [object, ...keys], site);
    }
    case '&&':
    case '||': {
      const left = operand(first);
      const right = operand(second, given(left, name === '&&'));
      const truth = truthOf(left);
      return truth === undefined ? operator(name, [left, right], site) : truth === (name === '&&') ? right : left;
    }
    case '?': {
      const test = operand(first);
      const branches = [operand(second, given(test, true)), operand(third, given(test, false))] as const;
      const truth = truthOf(test);
      return truth === undefined ? operator(name, [test, ...branches], site) : branches[truth ? 0 : 1];
    }
    case 'comprehension': {
      const inner = { ...frame, scope: new Scope(frame.scope) };
      return operator(
        name,
        parts.map((part) => operand(part, inner)),
        site,
      );
    }
    case 'for': {
      const over = operand(second);
      bind(first, operator('item', [over]), frame, 'declare');
      return over;
    }
    default:
      return folded(
        name,
        parts.map((part) => operand(part)),
        site,
      );
  }
}

export function underCondition(frame: Frame, test: Term, wanted: boolean, site: Expression['site']): Frame {
  const truth = truthOf(test);
  if (truth === wanted) return frame;
  if (truth !== undefined) return guarded(frame, 'unreachable', site);
  return guarded(frame, 'conditional', site, wanted ? test.key : folded('!', [test], site).key);
}
