// Whether a lost test or assertion was one of something that the source no longer has. To mention a thing is not to
// test it: else a helper of one line could be removed to excuse any test that used it.
import { posix } from 'node:path';
import { groupBy, memoize, memoizeWeakly } from '@test-receipt/receipt';
import {
  type Assertion,
  collectTerms,
  type Declaration,
  type Definition,
  getCalleeName,
  isPython,
  listTokens,
  sliceText,
  type Term,
  toModuleName,
} from '@test-receipt/source';
import type { DeclarationPair } from '../assertions/declaration-pairs.ts';
import { collectKeys, collectUsedTerms } from '../text/features.ts';
import { collectReached } from './reach.ts';
import { findRemovals, type Removal } from './removals.ts';
import type { SourceChange } from './source-change.ts';
import { getNamespace } from './successors.ts';
import { collectClaimTerms, getWord, isNamedInTitle, listNames, listStepsBefore, namesDefinition } from './uses.ts';

/** A test of base, as it is written. */
export interface OldTest {
  declaration: Declaration;
  file: string;
}

export interface RemovalFinder {
  /** What the test as a whole is named after, and uses. */
  findByTitle(test: OldTest): Removal | undefined;
  /** What one of its assertions checks. Without an assertion, what a test that asserts nothing runs. */
  findTested(test: OldTest, assertion?: Assertion): Removal | undefined;
}

/** With fewer words of code than this, a function may well be a convenience that tests use on their way. */
const MIN_SUBSTANCE = 20;
const TEXT_OR_COMMENT = /"""[^]*?"""|(["'`])(?:\\.|(?!\1)[^\\\n])*\1|\/\*[^]*?\*\/|(?:\/\/|# ).*/g;

/** The tests of base that have a successor. */
export interface Survivors {
  all: DeclarationPair[];
  /** Those that lost an assertion. */
  reduced: Set<DeclarationPair>;
}

export function createRemovalFinder(source: SourceChange, survivors: Survivors): RemovalFinder {
  const views = new Map<Declaration, View>();
  const getView = (test: OldTest): View => {
    if (!views.has(test.declaration)) views.set(test.declaration, viewSource(source, test));
    return views.get(test.declaration)!;
  };
  const toRemoval = (definition: Definition | undefined): Removal | undefined =>
    definition && findRemovals(source).byDefinition.get(definition);
  const readRole = memoize((definition: Definition) => readRoleInSurvivors(definition, survivors, source));
  const isTitled = (definition: Definition, test: OldTest): boolean =>
    isTitledAfter(definition, test) && !readRole(definition).isTitled;

  return {
    findByTitle(test) {
      const { gone } = getView(test);
      const namesItsFile = (each: Definition): boolean => {
        const { kind, path } = toRemoval(each)!;
        return kind === 'module' && isNamedInTitle(toModuleName(path), [posix.basename(test.file)]);
      };
      return toRemoval(gone.find((each) => (isTitled(each, test) || namesItsFile(each)) && !readRole(each).isReplaced));
    },
    findTested(test, assertion) {
      const view = getView(test);
      if (view.gone.length === 0) return undefined;
      const terms = [...collectInputs(test.declaration, assertion, view)];
      const candidates = view.gone.filter(
        (each) => terms.some((term) => namesDefinition(term, each)) && !readRole(each).isReplaced,
      );
      const isSubject = (each: Definition): boolean => {
        const use = assertion && getNamespace(each) === 'code' ? findOutermostUse(each, assertion, view) : undefined;
        if (!use) return false;
        const wrapsSource = use.parts.slice(1).some((arg) => view.functions.has(getCalleeName(arg) ?? ''));
        return hasSubstance(each, source) || (!wrapsSource && readRole(each).uses.size === 0);
      };
      const isOwn = (each: Definition): boolean =>
        hasSubstance(each, source) && !listUses(terms, each).some((use) => readRole(each).uses.has(use));
      return toRemoval(candidates.find(isSubject) ?? candidates.find((each) => isTitled(each, test) || isOwn(each)));
    },
  };
}

/** The source as one test of base sees it. */
interface View {
  /** What it uses that went. */
  gone: Definition[];
  /** The names of the functions, classes and methods that it may reach and that stay. */
  staying: Set<string>;
  /** The same without the classes. */
  functions: Set<string>;
}

function viewSource(source: SourceChange, { declaration, file }: OldTest): View {
  const { byDefinition, byName } = findRemovals(source);
  const terms = [...collectUsedTerms(declaration)];
  // The interpreter leaves out some uses, such as the decorator of a class that is defined in the test.
  const words = new Set(
    sliceText(declaration.range)
      .replace(TEXT_OR_COMMENT, '')
      .match(/[\w$]+/g),
  );
  const isMentioned = (each: Definition): boolean =>
    terms.some((term) => namesDefinition(term, each)) || words.has(getWord(each));
  const mentioned = [...new Set(['', ...listNames(terms), ...words])]
    .flatMap((word) => byName.get(word) ?? [])
    .filter(isMentioned);
  if (mentioned.length === 0) return { gone: [], staying: new Set(), functions: new Set() };

  const oldPaths = [...source.moves].flatMap(([old, now]) => (terms.some(({ path }) => path === now) ? old : []));
  const names = new Set([...listNames(terms), ...words, ...oldPaths]);
  const reached = collectReached(source.base, file, names);
  const paths = source.base.collectImportedSource(file);
  const staying = [...paths]
    .flatMap((path) => source.base.readDefinitions(path) ?? [])
    .filter((each) => reached.has(each.parent ?? each) && !byDefinition.has(each) && each.kind !== 'link');

  const isInReach = (each: Definition): boolean => {
    // Flags and routes are mostly reached through a process or a server.
    if (reached.has(each.parent ?? each) || each.kind === 'flag' || each.kind === 'route') return true;
    // An object may come from a fixture that is not read, and a module by an alias that is not resolved.
    const mayBeImported = paths.size === 0 || paths.has(each.range.file.path);
    if (each.kind === 'option') return paths.size === 0;
    if (each.owner) return mayBeImported && (names.has(each.owner) || isDistinctive(each.name));
    return paths.size === 0 || terms.some((term) => namesDefinition(term, each) && isOfUnknownModule(term));
  };
  const mayMeanAnother = (each: Definition): boolean =>
    staying.some((other) => isNamesake(each, other) && !isToldApart(each, other, names, source));
  const callable = staying.filter(({ kind }) => kind === 'function' || kind === 'method' || kind === 'class');
  return {
    gone: mentioned.filter((each) => isInReach(each) && !mayMeanAnother(each)),
    staying: new Set(callable.map(({ name }) => name)),
    functions: new Set(callable.flatMap(({ kind, name }) => (kind === 'class' ? [] : name))),
  };
}

/** A name of several words, such as `faxCover`, is seldom that of another object's method too. */
function isDistinctive(name: string): boolean {
  return /\p{Ll}[_\p{Lu}]\p{L}/u.test(name) && ![[], '', 0].some((value) => name in Object(value));
}

function isOfUnknownModule({ parts: [module] }: Term): boolean {
  return module?.kind === 'module' && module.path === undefined && !module.name.startsWith('node:');
}

function isNamesake(a: Definition, b: Definition): boolean {
  // A file may name a flag or a route twice, and both went.
  const isSame = a.range.file === b.range.file && (a.owner === b.owner || a.kind === 'flag' || a.kind === 'route');
  return a.name === b.name && getNamespace(a) === getNamespace(b) && !isSame && a.name !== 'default';
}

/** Whether a test with these names means the definition that went, and not its namesake. */
function isToldApart(gone: Definition, other: Definition, names: Set<string>, source: SourceChange): boolean {
  if (gone.kind === 'option') return isPython(gone.range.file.path);
  if (Boolean(gone.owner) !== Boolean(other.owner)) return true;
  const getHome = ({ owner, range }: Definition): string => owner || range.file.path;
  const header = source.base.readDefinitions(gone.range.file.path)?.find(({ name }) => name === gone.owner);
  const isInherited = header?.kind === 'class' && source.base.readMentions(header).includes(other.owner);
  return names.has(getHome(gone)) && !names.has(getHome(other)) && !isInherited;
}

/** The terms of an assertion, and of the test's own steps that may bear on it. */
function collectInputs(declaration: Declaration, assertion: Assertion | undefined, { staying }: View): Set<Term> {
  const steps = (assertion ? listStepsBefore(declaration, assertion) : declaration.steps).filter((it) => !it.isSetup);
  if (!assertion) return collectTerms(steps.map(({ term }) => term));

  const own = collectClaimTerms(assertion);
  const objects = [...own].filter(({ kind }) => kind === 'call' || kind === 'heap' || kind === 'function');
  // What a function that stays returns owes nothing to a step that shares no object with it.
  const standsAlone = [...own].some((term) => staying.has(getCalleeName(term) ?? ''));
  const bearing = steps.filter(({ term }) => !standsAlone || objects.some(({ key }) => collectKeys(term).has(key)));
  return collectTerms([...own, ...bearing.map(({ term }) => term)]);
}

/** The use of a definition whose result an assertion is about, if that passes through no source that stays. */
function findOutermostUse(definition: Definition, assertion: Assertion, { staying }: View): Term | undefined {
  const open = new Set([assertion.subject]);
  for (const term of open) {
    if (namesDefinition(term.kind === 'call' ? term.parts[0] : term, definition)) return term;
    if (!staying.has(getCalleeName(term) ?? '')) for (const part of term.parts) open.add(part);
  }
  return undefined;
}

function hasSubstance(definition: Definition, source: SourceChange): boolean {
  const { kind, name, whole, parent } = definition;
  if (kind === 'flag' || kind === 'route') return true;
  if (kind !== 'option') return kind !== 'value' && listTokens(whole).length >= MIN_SUBSTANCE;
  // A parameter that its function never read did nothing.
  const [syntax] = whole;
  const isDeclaration =
    syntax && 'name' in syntax && syntax.kind !== 'member' && [name, 'default'].includes(syntax.name);
  const uses = source.base.readMentions(parent ?? definition).filter((word) => word === name).length;
  return !isDeclaration || uses > (syntax.kind === 'named' ? 2 : 1);
}

function isTitledAfter({ kind, name, range }: Definition, { declaration, file }: OldTest): boolean {
  const own = name === 'default' ? posix.basename(range.file.path).replace(/\..*/, '') : name;
  const titles = [posix.basename(file), ...(declaration.titles[0] ?? [])];
  return isNamedInTitle(kind === 'route' ? own.replace(/^\w+ /, '') : own, titles);
}

/** What the tests that stay show about a definition that went. */
interface Role {
  /** How those used it that check as much without it now. */
  uses: Set<string>;
  /** Some of those have its name in their titles, so that says little of a test. */
  isTitled: boolean;
  /** Some use a new thing in its very place. It was renamed, however much its code changed. */
  isReplaced: boolean;
}

/** An option is used in another way by each value that it is given. */
function listUses(terms: Term[], definition: Definition): string[] {
  const { kind, name } = definition;
  const identify = (term: Term): string =>
    (term.parts.find((part) => part.kind === 'named' && part.name === name) ?? term).key;
  return terms
    .filter((term) => namesDefinition(term, definition))
    .map((term) => (kind === 'option' ? identify(term) : name));
}

const listTerms = memoizeWeakly((declaration: Declaration) => [...collectUsedTerms(declaration)]);

const indexByWord = memoizeWeakly(({ all }: Survivors) =>
  groupBy(
    all.flatMap((pair) => [...new Set(['', ...listNames(listTerms(pair.base))])].map((word) => ({ word, pair }))),
    ({ word }) => word,
  ),
);

/** Whether a table lost as many rows as used a definition. If it lost fewer, others now do without it. */
function isUsedOnlyByLostRows(definition: Definition, { base, heads, hasLostRows }: DeclarationPair): boolean {
  if (!hasLostRows) return false;
  const uses = (terms: Set<Term>): boolean => listUses([...terms], definition).length > 0;
  const using = [
    ...base.assertions.filter((each) => uses(collectClaimTerms(each))),
    ...base.steps.filter(({ term }) => uses(collectTerms([term]))),
  ];
  const rows = new Set(using.map(({ row }) => row));
  const [head] = heads;
  return !rows.has(undefined) && rows.size <= base.titles.length - (head?.titles.length ?? 0);
}

function readRoleInSurvivors(definition: Definition, survivors: Survivors, source: SourceChange): Role {
  const { freshNames } = findRemovals(source);
  const users = (indexByWord(survivors).get(getWord(definition)) ?? [])
    .map(({ pair }) => pair)
    .filter(({ base }) => listUses(listTerms(base), definition).length > 0);
  const intact = users
    .filter((pair) => !survivors.reduced.has(pair) && !isUsedOnlyByLostRows(definition, pair))
    .map(({ base }) => base);

  const identifyArguments = (call: Term): string =>
    call.parts
      .slice(1)
      .map(({ key }) => key)
      .join();
  const replaces = ({ base, heads }: DeclarationPair): boolean => {
    const calls = listTerms(base).filter((term) => getCalleeName(term) === definition.name);
    const inputs = new Set(calls.map(identifyArguments));
    return [...heads]
      .flatMap((head) => listTerms(head))
      .some((term) => freshNames.has(getCalleeName(term) ?? '') && inputs.has(identifyArguments(term)));
  };
  return {
    uses: new Set(intact.flatMap((base) => listUses(listTerms(base), definition))),
    isTitled: intact.some((base) => isTitledAfter(definition, { declaration: base, file: base.range.file.path })),
    isReplaced: users.some(replaces),
  };
}
