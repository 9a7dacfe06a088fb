// Finds the test code that may run although the interpreter did not follow it. No model shows a change of such code.
import {
  type Expression,
  type FunctionExpression,
  listChildren,
  mentions,
  type Statement,
  type Syntax,
} from './syntax/tree.ts';

/** Functions that a language or a framework calls, so that no test code needs to name them. */
const CALLED_IMPLICITLY =
  /^(__\w+__|default|(async)?(set_?up|tear_?down)\w*|pytest_\w+|run|_callTestMethod|defaultTestResult|(get|create)_app\w*)$/i;

const SHAPES_MESSAGES = /^(maxDiff|longMessage|pytestmark|__test__)$/;

/** Code that runs or is read only if some other code uses its name. */
interface Definition {
  name: string;
  value: Expression;
}

/**
 * `files` are test files with all that they may import. Gives the outermost functions that were not entered and are
 * in use, the values at the top of a file that those read, and the settings of test classes that only a framework reads.
 */
export function findUnfollowedCode(files: Statement[][], entered: Set<FunctionExpression>): (Expression | Statement)[] {
  const unfollowed: Expression[] = [];
  const named = new Set<string>();
  const namedByUnfollowed = new Set<string>();
  const waiting = new Map<string, Expression[]>();
  const queue = files.flat().map((syntax): [Syntax, isFollowed: boolean] => [syntax, true]);

  const definitions = files.flat().flatMap((statement) => readDefinition(statement) ?? []);
  const modules = new Set(
    definitions.filter(({ value }) => isImport(value) && value.kind !== 'member').map(({ name }) => name),
  );

  const use = (name: string): void => {
    named.add(name);
    for (const value of waiting.get(name)?.splice(0) ?? []) queue.push([value, true]);
  };
  for (const [syntax, isFollowed] of queue) {
    const definition = isFollowed ? readDefinition(syntax) : undefined;
    if (definition && !named.has(definition.name) && waitsForItsName(definition, entered)) {
      waiting.set(definition.name, [...(waiting.get(definition.name) ?? []), definition.value]);
    } else if (!passesNamesOn(syntax)) {
      const isSkipped = isFollowed && 'kind' in syntax && syntax.kind === 'function' && !entered.has(syntax);
      if (isSkipped) unfollowed.push(syntax);
      if (picksFromModule(syntax, modules)) for (const { name } of definitions) use(name);
      for (const name of listUsedNames(syntax)) {
        use(name);
        if (!isFollowed) namedByUnfollowed.add(name);
      }
      for (const part of definition ? [definition.value] : listChildren(syntax))
        queue.push([part, isFollowed && !isSkipped]);
    }
  }

  const isData = (statement: Statement, isUsed: (name: string) => boolean): boolean => {
    const definition = readDefinition(statement);
    return definition !== undefined && holdsData(definition) && isUsed(definition.name);
  };
  return [
    ...unfollowed,
    ...files.flat().filter((each) => isData(each, (name) => namedByUnfollowed.has(name))),
    ...files
      .flat()
      .flatMap(listFrameworkMembers)
      .filter((each) => isData(each, (name) => !named.has(name))),
  ];
}

/** The members of a class of tests whose base may read them, as Django reads `fixtures`. */
function listFrameworkMembers(statement: Statement): Statement[] {
  const value = readDefinition(statement)?.value;
  if (value?.kind !== 'class' || value.parts.every(isPlainTestCase)) return [];
  const names = value.body.map((member) => readDefinition(member)?.name ?? '');
  return names.some((name) => name.startsWith('test'))
    ? value.body.filter((_, n) => !SHAPES_MESSAGES.test(names[n] ?? ''))
    : [];
}

function isPlainTestCase({ name, parts: [module] }: Expression): boolean {
  return name === 'TestCase' && module?.name === 'unittest';
}

/** `checks[name]` and `getattr(checks, name)` may reach any helper of a module. */
function picksFromModule(syntax: Syntax, modules: Set<string>): boolean {
  if (!('parts' in syntax)) return false;
  const isGetattr = syntax.kind === 'call' && syntax.parts[0].name === 'getattr';
  const [owner, key] = isGetattr ? syntax.parts.slice(1) : syntax.name === '[]' ? syntax.parts : [];
  return owner?.kind === 'name' && modules.has(owner.name) && key?.kind !== 'literal';
}

/** Whether a statement only defines or exports a function or class, under a name that nothing in `others` has. */
export function definesNewHelper(statement: Statement, others: Statement[]): boolean {
  const definition = readDefinition(statement);
  if (!definition || mentions(others, definition.name) || CALLED_IMPLICITLY.test(definition.name)) return false;
  const { name, value } = definition;
  return 'decorators' in value ? value.decorators.length === 0 : value.kind === 'name' && value.name === name;
}

/** `const name = value`, `def name`, a method, `{ name: value }`, or `exports.name = value`. */
function readDefinition(syntax: Syntax): Definition | undefined {
  if (!('kind' in syntax)) return undefined;
  if (syntax.kind === 'named') return { name: syntax.name, value: syntax.parts[0] };
  if (syntax.kind === 'bind' && syntax.target.kind === 'name') return { name: syntax.target.name, value: syntax.value };
  const [target, value] = syntax.kind === 'evaluate' && syntax.value.name === '=' ? syntax.value.parts : [];
  return target && value && isExport(target) ? { name: target.name, value } : undefined;
}

function waitsForItsName({ name, value }: Definition, entered: Set<FunctionExpression>): boolean {
  if (value.kind !== 'function' && value.kind !== 'class') return false;
  if (CALLED_IMPLICITLY.test(name)) return false;
  return value.kind === 'class' ? !value.body.some((member) => isEnteredMethod(member, entered)) : !entered.has(value);
}

function isEnteredMethod(member: Statement, entered: Set<FunctionExpression>): boolean {
  return member.kind === 'bind' && member.value.kind === 'function' && entered.has(member.value);
}

/** Importing or exporting something under its own name is no use of it. */
function passesNamesOn(syntax: Syntax): boolean {
  if ('kind' in syntax && syntax.kind === 'bind' && isImport(syntax.value)) {
    const { target, value } = syntax;
    return target.kind === 'object' ? target.parts.every(isShorthand) : target.name === value.name;
  }
  const definition = readDefinition(syntax);
  if (definition && 'kind' in syntax && syntax.kind === 'evaluate') {
    const { name, value } = definition;
    return value.kind === 'object' ? value.parts.every(isShorthand) : value.kind !== 'function' && value.name === name;
  }
  return false;
}

function isShorthand({ name, parts: [value] }: Expression): boolean {
  return value?.kind === 'name' && value.name === name;
}

function isExport({ kind, name, parts: [owner] }: Expression): boolean {
  return kind === 'member' && (owner?.name === 'exports' || (owner?.name === 'module' && name === 'exports'));
}

function isImport({ kind, parts: [first] }: Expression): boolean {
  return (
    kind === 'module' ||
    (kind === 'member' && first?.kind === 'module') ||
    (kind === 'call' && first?.name === 'require')
  );
}

function holdsData({ value }: Definition): boolean {
  return !['function', 'class', 'name'].includes(value.kind) && !isImport(value);
}

/** A text may be a name too, as in `usefixtures('database')`. */
function listUsedNames(syntax: Syntax): string[] {
  if (!('kind' in syntax)) return [];
  if (syntax.kind === 'literal') return typeof syntax.value === 'string' ? [syntax.value] : [];
  return syntax.kind === 'name' || syntax.kind === 'member' || syntax.kind === 'named' ? [syntax.name] : [];
}
