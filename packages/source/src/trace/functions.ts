import { MAX_CALL_DEPTH } from '../limits.ts';
import type { FunctionExpression } from '../syntax/tree.ts';
import { calleeName, literal, namedIn, operator, positional, term, type Term } from '../term.ts';
import { bind, setVariable } from './bindings.ts';
import { evaluate } from './expressions.ts';
import { accounted, type Frame, guardAll, newTrace, postpone } from './frame.ts';
import { Scope } from './scope.ts';
import { execute } from './statements.ts';
import { isEffect } from './steps.ts';
import { superOf } from './classes.ts';

export interface Closure {
  syntax: FunctionExpression;
  scope: Scope;
  decorators: Term[];
  /** The instance of which it is a method. */
  self?: Term;
  /** The bases of the class that defines it. */
  bases?: Term[];
}

export const closures: WeakMap<Term, Closure> = new WeakMap();

/** In expressions. */
const COST_OF_A_CALL = 10;

export function closureTerm(closure: Closure, parts: Term[] = [], name = ''): Term {
  const value = term('function', name, parts, closure.syntax.site);
  closures.set(value, closure);
  return value;
}

export function boundTo(value: Term, self: Term): Term {
  const closure = closures.get(value);
  return closure && !closure.decorators.some(({ name }) => name === 'staticmethod')
    ? closureTerm({ ...closure, self })
    : value;
}

/** Follows a call of a function whose text we have, and gives what it returns. */
export function invoke(callee: Term, args: Term[], caller: Frame): Term {
  const closure = closures.get(callee)!;
  const { syntax } = closure;
  const { machine, trace } = caller;
  if (machine.active.includes(syntax) || machine.active.length >= MAX_CALL_DEPTH)
    return operator(
      'recursion',
      args.map((arg) => summed(arg, caller)),
    );

  const frame: Frame = { ...caller, scope: new Scope(closure.scope), returns: [] };
  const mark = trace.assertions.length;
  machine.spend('expressions', COST_OF_A_CALL + syntax.parts.length);
  machine.active.push(syntax);
  bindArguments(closure, args, frame);
  execute(syntax.body, frame);
  machine.active.pop();
  if (syntax.isAsync && !caller.hasDone) postpone(mark, caller);

  const results = [...new Map(frame.returns.map((value) => [value.key, value])).values()];
  return results.length > 1
    ? operator(
        'any of',
        results.map((value) => summed(value, caller)),
      )
    : (results[0] ?? literal(undefined));
}

function bindArguments({ syntax, self, bases }: Closure, args: Term[], frame: Frame): void {
  const values = positional(self && frame.machine.isPython ? [self, ...args] : args);
  if (self && !frame.machine.isPython) setVariable(frame.scope, 'this', self, frame);
  if (self && bases) setVariable(frame.scope, 'super', superOf(self, bases), frame);
  for (const [n, parameter] of syntax.parts.entries()) {
    const name = parameterName(parameter);
    let value = namedIn(args, name) ?? values[n] ?? literal(undefined);
    if (parameter.kind === 'operator' && parameter.name === '...')
      value = term(
        'array',
        '',
        values.splice(n).map((arg) => summed(arg, frame)),
      );
    if (parameter.name === 'dictionary_splat_pattern') {
      const declared = new Set(syntax.parts.map(parameterName));
      value = term(
        'object',
        '',
        args.filter((arg) => arg.kind === 'named' && !declared.has(arg.name)),
      );
    }
    bind(parameter, value, frame, 'declare');
  }
}

export function parameterName(parameter: FunctionExpression['parts'][number]): string {
  return parameter.kind === 'name' ? parameter.name : (parameter.parts[0]?.name ?? '');
}

/** A function as a part of another term: known by what it does and returns. Any other term is given back as it is. */
export function summed(value: Term, frame: Frame): Term {
  const closure = closures.get(value);
  if (!closure || value.name === 'summed') return value;
  const { summaries } = frame.machine;
  summaries.push(closure.scope);
  const parameters = closure.syntax.parts.map((_, n) => term('name', `$${summaries.length}.${n}`));
  const quiet: Frame = { ...frame, trace: newTrace(), guards: [], isQuiet: true, inCallback: true, declare: undefined };
  const effects = effectsOf(quiet, (inner) => invoke(value, parameters, inner));
  summaries.pop();
  return closureTerm(closure, [...closure.decorators, ...effects], 'summed');
}

/** What some code does and gives, kept out of the steps. Its assertions stay in the trace. */
export function effectsOf(frame: Frame, work: (frame: Frame) => Term | undefined): Term[] {
  const trace = { ...frame.trace, steps: [], bound: [] } as Frame['trace'];
  const result = work({ ...frame, trace });
  const effects = trace.steps.map((step) => step.term);
  const isTold =
    result && !accounted.has(result) && result.key !== 'undefined' && (result.kind !== 'call' || isEffect(result));
  if (isTold) effects.push(summed(result, frame));
  return effects.length > 0 ? effects : trace.bound.map((step) => step.term);
}

/** What a `throws` assertion is about: the code in a function, or a promise. An assertion in that code cannot fail the test. */
export function riskOf(value: Term, frame: Frame, isCaught: boolean, args: Term[] = []): Term {
  // `act.bind(self, 1)`
  if (calleeName(value) === 'bind' && value.parts[0]!.kind === 'member')
    return term('call', '', [value.parts[0]!.parts[0]!, ...value.parts.slice(2)], value.site);
  if (!closures.has(value)) return args.length > 0 ? term('call', '', [value, ...args]) : value;
  const mark = frame.trace.assertions.length;
  const effects = effectsOf({ ...frame, inCallback: true }, (inner) => invoke(value, args, inner));
  if (isCaught) guardAll(frame.trace.assertions.slice(mark), 'swallowed', frame.statement);
  return sequenceOf(effects);
}

export function sequenceOf(effects: Term[]): Term {
  return effects.length === 1 ? effects[0]! : operator('then', effects);
}

export function evaluateFunction(syntax: FunctionExpression, frame: Frame): Term {
  return closureTerm({
    syntax,
    scope: frame.scope,
    decorators: syntax.decorators.map((each) => evaluate(each, frame)),
  });
}
