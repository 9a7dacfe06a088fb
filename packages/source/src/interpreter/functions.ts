// Functions whose text we have: making their terms, and calling them.
import { CALL_COST, MAX_CALL_DEPTH } from '../limits.ts';
import type { Expression, FunctionExpression } from '../syntax/tree.ts';
import {
  createArray,
  createLiteral,
  createOperator,
  createTerm,
  findNamed,
  getCalleeName,
  listPositional,
  type Term,
} from '../term.ts';
import { bind, setVariable } from './bindings.ts';
import { createSuper } from './classes.ts';
import { evaluate } from './expressions.ts';
import { type Frame, isReached } from './frame.ts';
import { Scope } from './scope.ts';
import { execute } from './statements.ts';
import { createStep } from './steps.ts';
import { summarize } from './summaries.ts';
import { markAssertions, markPending } from './trace.ts';

export interface Closure {
  syntax: FunctionExpression;
  scope: Scope;
  decorators: Term[];
  /** The instance to which a method is bound. */
  self?: Term;
  /** The bases of the class that defines a method. */
  bases?: Term[];
  /** The functions that were put on this one, as `skip` is on a wrapper of `it`. */
  attached?: Map<string, Term>;
}

const TRANSPARENT_DECORATOR = /^(staticmethod|classmethod|(async)?contextmanager|wraps|(cached_)?property)$/;

export type FunctionTerm = Term & { closure: Closure };

/** Whether a value is a function that the interpreter can enter. */
export function isFunction(value: Term | undefined): value is FunctionTerm {
  return value?.closure !== undefined;
}

export function createFunction(closure: Closure, name = '', parts: Term[] = []): FunctionTerm {
  return Object.assign(createTerm('function', name, parts, closure.syntax.range), { closure });
}

export function evaluateFunction(syntax: FunctionExpression, frame: Frame): Term {
  const isInTable = frame.recognizeDeclaration !== undefined && syntax.name.startsWith('test');
  const decorators = syntax.decorators.map((each) => evaluate(each, { ...frame, isInTable }));
  const value = createFunction({ syntax, scope: frame.scope, decorators });
  // A decorator such as `@app.route('/')` hands the function to other code, whether or not the test names it again.
  const isHandedOver = frame.interpreter.callStack.length > 0 && !frame.recognizeDeclaration && !isTransparent(value);
  if (isHandedOver && isReached(frame)) frame.trace.boundResults.push(createStep(summarize(value, frame), frame));
  return value;
}

/** Whether a function does what its text says. Any decorator but a few may make anything of it. */
export function isTransparent({ closure }: FunctionTerm): boolean {
  return closure.decorators.every((each) => TRANSPARENT_DECORATOR.test(getCalleeName(each) ?? each.name));
}

/** Puts a function on another as its property. */
export function attachFunction({ closure }: FunctionTerm, name: string, value: Term): void {
  (closure.attached ??= new Map()).set(name, value);
}

export function bindMethod(method: FunctionTerm, self: Term): FunctionTerm {
  const isStatic = method.closure.decorators.some(({ name }) => name === 'staticmethod');
  return isStatic ? method : createFunction({ ...method.closure, self });
}

/** Interprets a call of a function, and gives what it returns. No function's body is entered anywhere else. */
export function invoke({ closure }: FunctionTerm, args: Term[], caller: Frame): Term {
  const { syntax } = closure;
  const { interpreter } = caller;
  const summarizeAll = (values: Term[]): Term[] => values.map((value) => summarize(value, caller));
  if (interpreter.callStack.includes(syntax) || interpreter.callStack.length >= MAX_CALL_DEPTH) {
    return createOperator('recursion', summarizeAll(args));
  }

  const frame: Frame = { ...caller, scope: new Scope(closure.scope), returns: [], returnConditions: [] };
  const mark = markAssertions(caller);
  interpreter.spend('expressions', CALL_COST + syntax.parts.length);
  interpreter.callStack.push(syntax);
  interpreter.entered.add(syntax);
  bindArguments(closure, args, frame);
  execute(syntax.body, frame);
  interpreter.callStack.pop();
  if (syntax.isAsync && !caller.hasDone) markPending(mark, caller);

  const results = [...new Map(frame.returns.map((value) => [value.key, value])).values()];
  if (results.length <= 1) return results[0] ?? createLiteral(undefined);
  return createOperator('any of', [...summarizeAll(results), createOperator('when', frame.returnConditions)]);
}

export function getParameterName(parameter: Expression): string {
  return parameter.kind === 'name' ? parameter.name : (parameter.parts[0]?.name ?? '');
}

function bindArguments({ syntax, self, bases }: Closure, args: Term[], frame: Frame): void {
  const { isPython } = frame.interpreter;
  if (self && !isPython) setVariable(frame.scope, 'this', self, frame);
  if (self && bases) setVariable(frame.scope, 'super', createSuper(self, bases), frame);

  const positional = listPositional(self && isPython ? [self, ...args] : args);
  const takeArgument = (parameter: Expression, position: number): Term => {
    const operator = parameter.kind === 'operator' ? parameter.name : undefined;
    if (operator === '...') return createArray(positional.splice(position).map((arg) => summarize(arg, frame)));
    if (operator === '... keywords') {
      const declared = new Set(syntax.parts.map(getParameterName));
      const others = args.filter((arg) => arg.kind === 'named' && !declared.has(arg.name));
      return createTerm('object', '', others);
    }
    return findNamed(args, getParameterName(parameter)) ?? positional[position] ?? createLiteral(undefined);
  };
  for (const [position, parameter] of syntax.parts.entries()) {
    bind(parameter, takeArgument(parameter, position), frame, 'declare');
  }
}
