// Config that is written in JavaScript or TypeScript, read without running it. What is not plain data stays as code.
import { groupBy, sha256 } from '@test-receipt/receipt';
import { findLine, isWithin, sliceText } from '../syntax/range.ts';
import { type Expression, listAllSyntax, serializeSyntax, type Statement } from '../syntax/tree.ts';
import { UnparsableError } from '../unparsable.ts';
import { type ConfigValue, createScalar, getEntry, listEntries } from './value.ts';

/** The key of the code that may add to a table or change it: a spread, a wrapper, a statement beside the export. */
export const CODE_KEY = '(code)';

export type Variables = Map<string, Expression>;

/** These give back what they are given, merged. */
const MERGES = /^(defineConfig|defineProject|defineWorkspace|mergeConfig)$/;
/** Variables that use each other twice let a short text stand for any number of values. */
const MAX_STEPS = 100_000;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** What a module exports. Named exports are keys beside those of the default one. */
export function readScriptConfig(body: Statement[]): ConfigValue {
  const evaluator = new ConfigEvaluator(collectVariables(body));
  const exported = body.flatMap((statement) => {
    const [target, value] = splitAssignment(statement);
    const path = target && readDottedName(target).replace(/^module\./, '');
    if (!value || !path || !/^exports(\.\w+)?$/.test(path)) return [];
    const [result, key = 'default'] = [evaluator.evaluate(value), path.split('.')[1]];
    return { statement, value: key === 'default' ? result : createTable([[key, result]], result.line) };
  });
  const others = body.filter((each) => !exported.some(({ statement }) => statement === each));
  return evaluator.merge([...exported.map(({ value }) => value), ...evaluator.readEffects(others, body)], 1);
}

/** The names that the statements bind once. Each name of a destructuring stands for all that is destructured. */
export function collectVariables(body: Statement[]): Variables {
  const variables: Variables = new Map();
  const rebound = new Set<string>();
  for (const statement of body) {
    if (statement.kind !== 'bind') continue;
    const { target, value, range } = statement;
    const whole: Expression = { kind: 'operator', name: 'syntax pattern', parts: [target, value], range };
    for (const name of listNames(target)) {
      if (variables.has(name)) rebound.add(name);
      variables.set(name, target.kind === 'name' ? value : whole);
    }
  }
  for (const name of rebound) variables.delete(name);
  return variables;
}

export class ConfigEvaluator {
  #variables: Variables;
  readonly #entered = new Set<Expression>();
  #steps = 0;

  constructor(variables: Variables) {
    this.#variables = variables;
  }

  evaluate(expression: Expression): ConfigValue {
    if (++this.#steps > MAX_STEPS) throw new UnparsableError('It has too many values', 0);
    if (this.#entered.has(expression)) return this.#keepAsCode(expression);
    this.#entered.add(expression);
    const value = this.#fold(expression, findLine(expression.range)) ?? this.#keepAsCode(expression);
    this.#entered.delete(expression);
    return value;
  }

  /** Merges tables deeply, and gathers all else under `CODE_KEY`. */
  merge(values: ConfigValue[], line: number): ConfigValue {
    if (values.length === 1 && values[0]?.kind === 'list') return values[0];
    const entries = new Map<string, ConfigValue>();
    for (const [key, value] of values.flatMap(spreadValue)) {
      const old = entries.get(key);
      const isNested = old?.kind === 'table' && value.kind === 'table';
      entries.set(key, isNested ? this.merge([old, value], value.line) : old ? joinLists(old, value) : value);
    }
    return { kind: 'table', line, entries };
  }

  /** Those of the statements that may do more than name a value which `body` uses. */
  readEffects(statements: Statement[], body: Statement[]): ConfigValue[] {
    const mentions = groupBy(body.flatMap(listNames), (name) => name);
    const namesValue = (each: Statement): boolean =>
      each.kind === 'bind' &&
      each.target.kind !== 'member' &&
      (each.value.kind !== 'call' || listNames(each.target).some((name) => mentions.get(name)!.length > 1));
    return statements.filter((each) => !namesValue(each)).map((each) => this.#keepAsCode(each));
  }

  #fold(expression: Expression, line: number): ConfigValue | undefined {
    const { kind, name, parts } = expression;
    if (kind === 'literal') return createScalar(expression.value ?? null, line);
    if (kind === 'object')
      return createTable(
        parts.flatMap((part) => this.#readProperty(part)),
        line,
      );
    if (kind === 'array') return { kind: 'list', line, items: parts.flatMap((part) => this.#readItem(part)) };
    if (kind === 'operator') return this.#foldOperator(expression, line);
    if (kind === 'call') return this.#foldCall(expression, line);
    const bound = kind === 'name' ? this.#variables.get(name) : undefined;
    const value = bound
      ? this.evaluate(bound)
      : kind === 'member'
        ? getEntry(this.evaluate(parts[0]), name)
        : undefined;
    if (kind === 'function' && this.#isAtTop) return this.#foldFunction(expression.body, line);
    return value?.kind === 'code' && value.choices.length === 0 ? undefined : value;
  }

  /** A function stands for its result where it is the config itself. As the value of a key it is a callback. */
  get #isAtTop(): boolean {
    return ![...this.#entered].some(({ kind }) => kind === 'object');
  }

  #foldFunction(body: Statement[], line: number): ConfigValue | undefined {
    const last = body.at(-1);
    if (last?.kind !== 'return' || !last.value) return undefined;
    const outer = this.#variables;
    this.#variables = new Map([...outer, ...collectVariables(body)]);
    const value = this.merge([this.evaluate(last.value), ...this.readEffects(body.slice(0, -1), body)], line);
    this.#variables = outer;
    return value;
  }

  #foldCall({ parts: [callee, ...args] }: Expression, line: number): ConfigValue | undefined {
    if (!callee || !this.#isAtTop) return undefined;
    const values = args.map((each) => this.evaluate(each));
    if (MERGES.test(callee.name)) return this.merge(values, line);
    // A framework's wrapper, such as Next's `createJestConfig(config)`, keeps the keys that it is given.
    return values.some(({ kind }) => kind === 'table')
      ? this.merge([this.#keepAsCode(callee), ...values], line)
      : undefined;
  }

  #foldOperator(expression: Expression, line: number): ConfigValue | undefined {
    const { name, parts } = expression;
    if (name === '?') return this.#keepAsCode(expression, parts.slice(1));
    if (name === 'concat' && parts.length === 1) return this.evaluate(parts[0]!);
    if (!Object.hasOwn(ARITHMETIC, name)) return undefined;
    const numbers = parts.map((part) => this.evaluate(part)).map((each) => each.kind === 'scalar' && each.value);
    const [a, b] = numbers.length === 1 ? [0, ...numbers] : numbers;
    return typeof a === 'number' && typeof b === 'number' ? createScalar(ARITHMETIC[name]!(a, b), line) : undefined;
  }

  #readProperty(part: Expression): [string, ConfigValue][] {
    if (part.kind === 'named') {
      const value = this.evaluate(part.parts[0]);
      return [[part.name, part.parts[0].kind === 'name' ? value : { ...value, line: findLine(part.range) }]];
    }
    return spreadValue(part.name === '...' ? this.evaluate(part.parts[0]!) : this.#keepAsCode(part));
  }

  #readItem(part: Expression): ConfigValue[] {
    if (part.kind !== 'operator' || part.name !== '...') return [this.evaluate(part)];
    const spread = this.evaluate(part.parts[0]!);
    return spread.kind === 'list' ? spread.items : [this.#keepAsCode(part)];
  }

  #keepAsCode(syntax: Expression | Statement, choices: Expression[] = []): ConfigValue {
    const used = new Map<string, Expression>();
    const pending = listNames(syntax);
    for (const name of pending) {
      const value = used.has(name) ? undefined : this.#variables.get(name);
      if (!value) continue;
      used.set(name, value);
      pending.push(...listNames(value));
    }
    const definitions = [...used]
      .filter(([, value]) => !isWithin(value.range, syntax.range))
      .map(([name, value]) => {
        const text = sliceText(value.range);
        return /^(import|const|let|var|function)\b/.test(text) ? text : `${name} = ${text}`;
      });
    return {
      kind: 'code',
      line: findLine(syntax.range),
      text: [...new Set([sliceText(syntax.range), ...definitions])].join('\n'),
      shape: sha256([syntax, ...used.values()].map(serializeSyntax).join()),
      choices: choices.map((each) => this.evaluate(each)),
    };
  }
}

function spreadValue(value: ConfigValue): [string, ConfigValue][] {
  return value.kind === 'table' ? listEntries(value) : [[CODE_KEY, { kind: 'list', line: value.line, items: [value] }]];
}

function createTable(pairs: [string, ConfigValue][], line: number): ConfigValue {
  const entries = new Map<string, ConfigValue>();
  for (const [key, value] of pairs) {
    const old = key === CODE_KEY ? entries.get(key) : undefined;
    entries.set(key, old ? joinLists(old, value) : value);
  }
  return { kind: 'table', line, entries };
}

function joinLists(old: ConfigValue, now: ConfigValue): ConfigValue {
  return old.kind === 'list' && now.kind === 'list' ? { ...now, items: [...old.items, ...now.items] } : now;
}

function splitAssignment(statement: Statement): Expression[] {
  if (statement.kind === 'bind') return [statement.target, statement.value];
  return statement.kind === 'evaluate' && statement.value.name === '=' ? statement.value.parts : [];
}

/** `a.b.c`, with any calls on the way left out. */
export function readDottedName({ kind, name, parts: [inner] }: Expression): string {
  if (kind === 'member' && inner) return `${readDottedName(inner)}.${name}`;
  if (kind === 'call' && inner) return readDottedName(inner);
  return kind === 'name' ? name : '';
}

function listNames(syntax: Expression | Statement): string[] {
  const all = listAllSyntax([syntax] as Statement[]);
  return all.flatMap((each) => ('kind' in each && each.kind === 'name' ? each.name : []));
}
