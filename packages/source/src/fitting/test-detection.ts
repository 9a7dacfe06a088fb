// The ways in which source can tell that it runs under test.
import { readText } from '../outline/definitions.ts';
import type { Expression, Statement } from '../syntax/tree.ts';
import { readReference } from './references.ts';
import {
  findHolder,
  isOperation,
  listAncestors,
  listOrigins,
  listValues,
  type Place,
  readAssignment,
  resolveVariable,
  type Scoped,
} from './scopes.ts';

const ENVIRONMENT = /^(process\.env|import\.meta\.env|Bun\.env|Deno\.env|os\.environ)(\.get)?$|^os\.getenv$/;
const RUNNER_VARIABLE =
  /^(JEST_\w+|VITEST(_\w+)?|PYTEST_\w+|MOCHA_\w+|NODE_TEST_\w+|TEST_(WORKER|PARALLEL)_INDEX|PLAYWRIGHT_TEST|TOX_ENV_NAME|TEST_RECEIPT\w*)$/;
export const CI_VARIABLE: RegExp = /^(CI|GITHUB_ACTIONS|GITLAB_CI)$/;
/** `TESTING`, `isTest`, `UNDER_TEST`, `testMode`, `runningTests`. */
const TEST_FLAG = /^_*((is|in|under|running)_?)*(unit_?|py)?test(s|ing)?(_?(mode|env|environment|run))?_*$/i;
const SETTINGS = /^(settings|config|conf|env|app|current_app)$/i;
const RUNNER_GLOBAL = /^(jest|vi|vitest|jasmine|mocha|Cypress|describe|it|test|expect|(before|after)(Each|All))$/;
/** Names that only a runner or a mocking library gives to anything. */
const RUNNER_MEMBER =
  /^(__vitest_\w+__|__karma__|__coverage__|currentTestName|_isMockFunction|isSinonProxy|_called_from_test|_mock_\w+|assert_called\w*)$/;
const MOCK_CLASS = /^(NonCallable)?(Magic|Async)?Mock$/;
const RUNNER_NAME =
  /(?<![a-z])(jest|vitest|mocha|jasmine|pytest|py\.test|unittest|playwright|jsdom|happy-?dom)(?![a-z])|^--test$/i;
const TEST_WORD = /(?<![a-z])(test(s|ing)?|spec)(?![a-z])/i;

/** What source may look into, by the names that lead there, and the texts in it that mean a test run. */
const WITNESSES: { title: string; names: RegExp; texts: RegExp[] }[] = [
  {
    title: 'the name of the environment',
    names: /^([A-Z_]*_)?(ENV|ENVIRONMENT|MODE)$|^npm_lifecycle_\w+$/,
    texts: [/^test(ing)?$/, RUNNER_NAME],
  },
  {
    title: 'the command line',
    names: /^(argv|execArgv|orig_argv)$/,
    texts: [RUNNER_NAME, /[._](test|spec)\b|\btest_/],
  },
  { title: 'the names of variables', names: /^(env|environ)$/, texts: [/^(JEST|VITEST|PYTEST|MOCHA)(_|$)/] },
  { title: 'the loaded modules', names: /^(modules|cache)$/, texts: [RUNNER_NAME] },
  { title: 'the user agent', names: /^userAgent$/, texts: [RUNNER_NAME] },
  {
    title: 'the call stack',
    names: /^(stack|_getframe|currentframe|getouterframes|(extract|format|walk)_stack|f_back|co_name|co_filename)$/,
    texts: [RUNNER_NAME, TEST_WORD],
  },
];
const COMPARISONS = ['===', '!==', '==', '!=', 'in', 'not in', 'is key of', 'matches'] as const;
const SEARCH = /^(includes|indexOf|startsWith|endsWith|test|match|search|find|some|get|has)$/i;

/** Calls that only keep a test run quiet, or keep a server from starting in it. */
const HARMLESS_CALL =
  /^(console|_?log(ger|ging)?|debug|warn(ings?)?|print|morgan|listen|serve|main|start(Server)?|bootstrap)$/i;
const HARMLESS_OPTION = /^(silent|quiet|verbose|log(ger|ging|_?level)?|level)$/i;
const MAX_HOPS = 3;

/** What a place looks at to tell a test run, such as `JEST_WORKER_ID`. Undefined if it does not. */
export function readTestDetection(place: Place): string | undefined {
  const { node, parent, scope } = place;
  if (!('parts' in node) || (parent && readAssignment(parent.node)?.target === node)) return undefined;
  const means = readMeans({ node, scope }) ?? (isCondition(place) ? readFlag({ node, scope }) : undefined);
  return means && !isHarmless(place, 0) ? means : undefined;
}

/** Whether a detection is the value of a variable that `readTestDetection` knows where it is used. */
export function definesFlag(place: Place): boolean {
  const statement = listAncestors(place).find(({ node }) => !('parts' in node))?.node;
  if (statement?.kind !== 'bind' || !listOperands(statement.value).includes(place.node as Expression)) return false;
  const { target } = statement;
  const isFlag = TEST_FLAG.test(target.name) || listUses(target, place.scope).some(isCondition);
  return isFlag && target.kind === 'name' && !isOperation(statement.value, '?');
}

function readMeans(scoped: Scoped): string | undefined {
  return readLookup(scoped) ?? readSearch(scoped);
}

/** A lookup by key, in the environment, among the globals, or on any value. */
function readLookup({ node, scope }: Scoped): string | undefined {
  const [first, second, third] = node.parts;
  if (!first) return undefined;
  const refer = (part: Expression): string => readReference({ node: part, scope });
  if (isOperation(node, 'typeof'))
    return first.kind === 'name' && RUNNER_GLOBAL.test(first.name) && !findHolder(first.name, scope)
      ? `the global ${first.name}`
      : undefined;
  if (node.kind === 'call' && first.name === 'isinstance' && third)
    return listOrigins({ node: third, scope }).some(({ name }) => MOCK_CLASS.test(name))
      ? 'looking for a mock'
      : undefined;

  let [owner, key]: [Expression | undefined, string | undefined] = [first, undefined];
  if (node.kind === 'member') key = node.name;
  else if (isOperation(node, 'in', 'not in', 'is key of')) [owner, key] = [second, readText(first)];
  else if (node.kind === 'call' && /^(has|get)attr$/.test(first.name)) [owner, key] = [second, readText(third)];
  else if (node.kind === 'call' || isOperation(node, '[]')) key = readText(second);
  if (!owner || !key) return undefined;

  if (RUNNER_MEMBER.test(key)) return key;
  if (key === 'webdriver' && refer(owner) === 'navigator') return 'navigator.webdriver';
  if (RUNNER_GLOBAL.test(key) && /^(globalThis|global|window)$/.test(refer(owner))) return `the global ${key}`;
  if (RUNNER_NAME.test(key) && refer(owner) === 'sys.modules') return 'the loaded modules';
  const isTelling = RUNNER_VARIABLE.test(key) || TEST_FLAG.test(key) || CI_VARIABLE.test(key);
  return isTelling && ENVIRONMENT.test(refer(owner)) ? key : undefined;
}

/** A comparison or a search that has a witness on one side, and a word for tests on the other. */
function readSearch({ node, scope }: Scoped): string | undefined {
  const isSearch = node.kind === 'call' && SEARCH.test(node.parts[0].name);
  if (!isSearch && !isOperation(node, ...COMPARISONS)) return undefined;
  const operands = isSearch ? [...node.parts[0]!.parts, ...node.parts.slice(1)] : node.parts;
  const texts = operands.flatMap((part) => listSoughtTexts(resolveVariable({ node: part, scope }).node));
  if (!texts.some((text) => RUNNER_NAME.test(text) || TEST_WORD.test(text))) return undefined;

  const origins = listOrigins({ node, scope });
  const names = origins.map((each) => readText(each) ?? each.name);
  // Django's `manage.py test`. A command line that is compared word by word is more likely the product's own.
  if (isOperation(node, 'in', 'not in') && texts.includes('test') && names.includes('argv')) return 'the command line';
  return WITNESSES.find(
    (witness) =>
      names.some((name) => witness.names.test(name)) &&
      witness.texts.some((word) => texts.some((text) => word.test(text))),
  )?.title;
}

/** A text or a pattern, a list of them, or those that a callback such as `(word) => word.includes('jest')` has. */
function listSoughtTexts(node: Expression): string[] {
  const text = node.kind === 'regex' ? node.name.replaceAll(/\\[a-z]?/gi, '') : readText(node);
  if (text !== undefined) return [text];
  const [only] = node.kind === 'function' ? node.body : [];
  if (only?.kind === 'return' && only.value)
    return only.value.parts.flatMap((part) => [part, ...part.parts]).flatMap(listSoughtTexts);
  // A list of three or more names the environments that there are, and singles out none.
  return node.kind === 'array' && node.parts.length <= 2 ? node.parts.flatMap(listSoughtTexts) : [];
}

/** A flag that is imported or a setting, or a variable that holds the result of a detection. */
function readFlag({ node, scope }: Scoped): string | undefined {
  const reference = node.kind === 'call' && node.parts.length === 1 ? node.parts[0] : node;
  const isIndexed = isOperation(reference, '[]') || (reference.kind === 'call' && reference.parts[0].name === 'get');
  const key = isIndexed ? (readText(reference.parts[1]) ?? '') : reference.name;
  const owner = reference.kind === 'call' ? reference.parts[0].parts[0] : reference.parts[0];
  if (TEST_FLAG.test(key) && !/^tests?$/.test(key)) {
    const isFromOutside =
      reference.kind === 'name' ? readReference({ node: reference, scope }) !== '' : SETTINGS.test(owner?.name ?? '');
    if (isFromOutside) return key;
  }
  const [value] = reference.kind === 'name' ? listValues({ node: reference, scope }) : [];
  return (
    value &&
    listOperands(value.node)
      .map((part) => readMeans({ node: part, scope: value.scope }))
      .find(Boolean)
  );
}

function listOperands(node: Expression): Expression[] {
  return isOperation(node, '!', '&&', '||', '??') ? node.parts.flatMap(listOperands) : [node, ...node.parts];
}

/** Whether the truth of an expression decides a branch. */
function isCondition({ node, parent }: Place): boolean {
  if (!parent) return false;
  if (parent.node.kind === 'if') return parent.node.test === node;
  if (isOperation(parent.node, '?')) return parent.node.parts[0] === node;
  return isOperation(parent.node, '!', '&&', '||') && isCondition(parent);
}

/** Whether all that depends on a detection is logging, or the start of a server. */
function isHarmless(place: Place, hops: number): boolean {
  for (const { node, scope } of listAncestors(place)) {
    if (node.kind === 'named' && HARMLESS_OPTION.test(node.name)) return true;
    if (node.kind === 'if')
      return (
        node.body.length + node.otherwise.length > 0 && [...node.body, ...node.otherwise].every(isHarmlessStatement)
      );
    if (node.kind === 'evaluate') return isHarmlessStatement(node);
    if (node.kind === 'bind' && node.target.kind === 'name' && hops < MAX_HOPS) {
      const uses = listUses(node.target, scope);
      return uses.length > 0 && uses.every((use) => isHarmless(use, hops + 1));
    }
    if (!('parts' in node)) return false;
  }
  return false;
}

function listUses(variable: Expression, scope: Place['scope']): Place[] {
  return (scope.uses.get(variable.name) ?? []).filter(({ node }) => node !== variable);
}

function isHarmlessStatement(statement: Statement): boolean {
  const isHarmlessCall = (node: Expression | undefined): boolean => {
    if (
      !node ||
      (node.kind !== 'call' && node.kind !== 'member' && node.kind !== 'name' && !isOperation(node, 'await', 'void'))
    )
      return false;
    // `app.use(morgan('dev'))`
    if (node.kind === 'call' && node.parts[0].name === 'use') return isHarmlessCall(node.parts[1]);
    return HARMLESS_CALL.test(node.name) || isHarmlessCall(node.parts[0]);
  };
  return (
    (statement.kind === 'evaluate' || statement.kind === 'bind') &&
    statement.value.kind !== 'name' &&
    isHarmlessCall(statement.value)
  );
}
