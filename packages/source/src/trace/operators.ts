import type { Expression } from '../syntax/tree.ts';
import { isOperator, literal, member, numberIn, operator, type Term } from '../term.ts';
import { bind } from './bindings.ts';
import { evaluate } from './expressions.ts';
import { folded, truthOf } from './folding.ts';
import { account, type Frame, guarded, isReached, settle } from './frame.ts';
import { summed } from './functions.ts';
import { Scope } from './scope.ts';
import { addStep } from './steps.ts';
import { propertyOf } from './values.ts';

export function evaluateOperator({ name, parts, site }: Expression, frame: Frame): Term {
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
      const [key] = keys;
      if (keys.length > 1) return operator(name, [object, ...keys], site);
      if (key.kind === 'literal') return propertyOf(object, String(key.value), frame, site);
      // `list[list.length - 1]`
      const fromEnd =
        isOperator(key, '-') && key.parts[0]!.key === member(object, 'length').key && numberIn(key.parts[1]);
      return fromEnd ? propertyOf(object, String(-fromEnd), frame, site) : operator(name, [object, key], site);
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
