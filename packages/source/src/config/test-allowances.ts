// The retries and timeouts that test code gives its own tests and hooks.
import type { SourceRange } from '../syntax/range.ts';
import { type Expression, listAllSyntax, listChildren, type Statement, type Syntax } from '../syntax/tree.ts';
import { readTimeout } from './gates.ts';
import { collectVariables, ConfigEvaluator, readDottedName } from './script-config.ts';
import { type ConfigValue, formatValue, getEntry } from './value.ts';

export type AllowanceKind = 'retries' | 'timeout';

export interface Allowance {
  /** NaN if only a run could tell. */
  amount: number;
  /** The call, option or mark that sets it, with its value. */
  text: string;
  range: SourceRange;
  /** For Mocha's `it(…).timeout(…)`: that whole call, and the function of the group that it stands in. */
  chain?: { call: SourceRange; group: SourceRange | undefined };
}

/** A test, a hook, or the file as a whole, with what is in force there. */
export interface AllowanceScope {
  /** The titles of its groups, and its own. Empty for the file. */
  titles: string[];
  /** The function that it runs. */
  body: Expression | undefined;
  allowances: Partial<Record<AllowanceKind, Allowance>>;
}

interface Scope extends AllowanceScope {
  parent?: Scope;
  isGroup?: boolean;
}

const DECLARES = /^(\w+\.)?[fx]?(it|test|specify|describe|context|suite|(before|after)(Each|All)?)(\.\w+)*$/;
const IS_GROUP = /describe|context|suite/;
const TAKES_OPTIONS = /^(vi\.setConfig|test\.describe\.configure)$/;

const SETTERS: [RegExp, AllowanceKind][] = [
  [/^(jest\.retryTimes|this\.retries)$|(^|\.)flaky$/, 'retries'],
  [/^((jest|test|testInfo|test\.info)\.setTimeout|this\.timeout|(pytest\.)?mark\.timeout)$/, 'timeout'],
];
const OPTIONS: Record<string, AllowanceKind> = {
  retry: 'retries',
  retries: 'retries',
  timeout: 'timeout',
  testTimeout: 'timeout',
};
/** Playwright's `test.slow()` triples its default. */
const SLOW_TIMEOUT = 90_000;

export function listAllowanceScopes(body: Statement[]): AllowanceScope[] {
  const binds = listAllSyntax(body).filter((each): each is Statement => 'kind' in each && each.kind === 'bind');
  const reader = new AllowanceReader(new ConfigEvaluator(collectVariables(binds)));
  const file = reader.open(undefined, undefined, undefined);
  for (const statement of body) reader.visit(statement, file);

  const inherit = (scope: Scope | undefined): Scope['allowances'] =>
    scope ? { ...inherit(scope.parent), ...scope.allowances } : {};
  return reader.scopes
    .filter(({ isGroup }) => !isGroup)
    .map((scope) => ({ titles: scope.titles, body: scope.body, allowances: inherit(scope) }));
}

class AllowanceReader {
  readonly scopes: Scope[] = [];
  readonly #evaluator: ConfigEvaluator;

  constructor(evaluator: ConfigEvaluator) {
    this.#evaluator = evaluator;
  }

  open(parent: Scope | undefined, title: string | undefined, body: Expression | undefined, isGroup = false): Scope {
    const titles = [...(parent?.titles ?? []), ...(title === undefined ? [] : [title])];
    const scope = { parent, titles, body, isGroup, allowances: {} };
    this.scopes.push(scope);
    return scope;
  }

  /** Gives the scope that the syntax declares, if it does, for Mocha's `it(…).timeout(…)`. */
  visit(syntax: Syntax, scope: Scope): Scope | undefined {
    if ('kind' in syntax && syntax.kind === 'call') return this.#visitCall(syntax, scope);
    let inner = scope;
    if (
      'kind' in syntax &&
      syntax.kind === 'bind' &&
      'decorators' in syntax.value &&
      syntax.range.file.path.endsWith('.py')
    ) {
      inner = this.open(scope, syntax.target.name, syntax.value, syntax.value.kind === 'class');
      for (const mark of syntax.value.decorators.filter(({ kind }) => kind !== 'call'))
        this.#readSetter(mark, [], inner);
    }
    for (const child of listChildren(syntax)) this.visit(child, inner);
    return undefined;
  }

  #visitCall(call: Expression, scope: Scope): Scope | undefined {
    const [callee, ...args] = call.parts as [Expression, ...Expression[]];
    const name = readDottedName(callee);
    const chained = callee.kind === 'member' && Object.hasOwn(OPTIONS, callee.name) && callee.parts[0].kind === 'call';
    const declared = chained ? this.visit(callee.parts[0]!, scope) : undefined;
    if (declared && args[0]) {
      this.#set(declared, OPTIONS[callee.name]!, `.${callee.name}(…)`, args[0]);
      for (const each of Object.values(declared.allowances))
        each.chain = { call: call.range, group: scope.body?.range };
      return declared;
    }

    const run = args.find(({ kind }) => kind === 'function');
    if (!run || !DECLARES.test(name) || /\.(step|extend)$/.test(name)) {
      this.#readSetter(call, args, scope);
      for (const part of chained ? args : call.parts) this.visit(part, scope);
      return undefined;
    }
    const title = args[0] === run ? name : formatValue(this.#evaluator.evaluate(args[0]!)).split('\n')[0];
    const own = this.open(scope, title, run, IS_GROUP.test(name));
    for (const arg of args.slice(1).filter((each) => each !== run)) {
      if (this.#evaluator.evaluate(arg).kind === 'table') this.#readOptions(arg, own);
      else if (args.indexOf(arg) > args.indexOf(run)) this.#set(own, 'timeout', 'timeout: …', arg);
    }
    this.visit(run, own);
    return own;
  }

  #readSetter(call: Expression, args: Expression[], scope: Scope): void {
    const name = readDottedName(call);
    const kind = SETTERS.find(([pattern]) => pattern.test(name))?.[1];
    const amount = args.find(
      (each) => each.kind !== 'named' || /^(reruns|retries|max_runs|timeout|seconds)$/.test(each.name),
    );
    if (TAKES_OPTIONS.test(name) && args[0]) this.#readOptions(args[0], scope);
    else if (name === 'test.slow')
      scope.allowances.timeout = { amount: SLOW_TIMEOUT, text: 'test.slow()', range: call.range };
    else if (kind && amount?.kind === 'named') this.#set(scope, kind, `${name}(${amount.name}=…)`, amount.parts[0]);
    else if (kind && amount) this.#set(scope, kind, `${name}(…)`, amount);
    else if (name.endsWith('flaky') && kind) scope.allowances.retries = { amount: 1, text: name, range: call.range };
  }

  #readOptions(options: Expression, scope: Scope): void {
    const table = this.#evaluator.evaluate(options);
    for (const [key, kind] of Object.entries(OPTIONS)) {
      const value = getEntry(table, key, 'count') ?? getEntry(table, key);
      if (value) scope.allowances[kind] = createAllowance(kind, `${key}: …`, value, options.range);
    }
  }

  #set(scope: Scope, kind: AllowanceKind, template: string, amount: Expression): void {
    scope.allowances[kind] = createAllowance(kind, template, this.#evaluator.evaluate(amount), amount.range);
  }
}

function createAllowance(kind: AllowanceKind, template: string, value: ConfigValue, range: SourceRange): Allowance {
  const choices = value.kind === 'code' && value.choices.length > 0 ? value.choices : [value];
  const amount = Math.max(...choices.map(formatValue).map(kind === 'timeout' ? readTimeout : Number));
  return { amount, text: template.replace('…', () => formatValue(value).split('\n')[0]!), range };
}
