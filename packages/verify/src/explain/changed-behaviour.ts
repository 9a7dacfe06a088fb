// Whether a lost assertion gave way to one that pins down what the same call does now, after an edit of its code.
import { groupBy, memoize } from '@test-receipt/receipt';
import {
  type Assertion,
  canFail,
  collectTerms,
  type Declaration,
  type Definition,
  findRoot,
  isConstant,
  isOperator,
  readNumber,
  readWildcard,
  type Term,
} from '@test-receipt/source';
import type { AssertionChange } from '../assertions/pairing-state.ts';
import { listPaths } from '../change.ts';
import { identifyClaim, isVacuous } from '../claims/claim.ts';
import { relate } from '../claims/relate.ts';
import type { LocatedTest } from '../matching/located-test.ts';
import type { Matching } from '../matching/matching.ts';
import { collectKeys, collectUsedTerms } from '../text/features.ts';
import { collectReached, findEdit, findReachedEdit } from './reach.ts';
import type { OldTest } from './removed-features.ts';
import { collectRenaming } from './renames.ts';
import type { SourceChange } from './source-change.ts';
import { collectClaimTerms, listNames, listStepsBefore, listUrls } from './uses.ts';

/** An assertion of head that takes the place of one of base, and the edited source that it follows. */
export interface NewResult {
  assertion: Assertion;
  test: LocatedTest;
  edited: Definition;
}

/** A bound that moves by more than this share of itself is no small move. */
const MAX_BOUND_SHIFT = 0.1;

interface Offer extends Omit<NewResult, 'edited'> {
  declaration: Declaration;
  /** The assertion is a new row of a table whose other rows base had. */
  isNewRow: boolean;
}

export function createResultFinder(
  source: SourceChange,
  matching: Matching,
): (test: OldTest, old: Assertion) => NewResult | undefined {
  const getOffers = memoize(() => groupBy(listNewAssertions(matching), ({ assertion }) => findCall(assertion)?.key));
  return ({ declaration, file }, old) => {
    const call = findCall(old);
    const offer = (call && getOffers().get(call.key))?.find(
      (each) =>
        contradicts(each, old) && identifySteps(declaration, old) === identifySteps(each.declaration, each.assertion),
    );
    if (!offer) return undefined;
    const steps = listStepsBefore(declaration, old).map(({ term }) => term);
    const terms = collectTerms([old.subject, ...steps]);
    const edited = findUsedEdit(source, { base: file, head: offer.test.test.file ?? file }, terms);
    return edited && { assertion: offer.assertion, test: offer.test, edited };
  };
}

/** The assertions of head's passing tests that no test of base made. */
function listNewAssertions({ pairs, added, lost }: Matching): Offer[] {
  const identify = (declaration: Declaration, each: Assertion): string =>
    `${identifyClaim(each)}\0${identifySteps(declaration, each)}`;
  const olds = new Set([...pairs.map(({ base }) => base), ...lost].flatMap(({ declaration }) => declaration ?? []));
  const known = new Set([...olds].flatMap((old) => old.assertions.map((each) => identify(old, each))));
  const passed = [...pairs.map(({ head }) => head), ...added].filter(({ test }) => test.status === 'passed');

  return [...groupBy(passed, ({ declaration }) => declaration)].flatMap(([declaration, [test]]) => {
    if (!declaration) return [];
    const { assertions } = declaration;
    const kept = new Set(assertions.filter((each) => known.has(identify(declaration, each))));
    const keptPlaces = new Set([...kept].map(({ range }) => range));
    return assertions
      .filter((each) => !kept.has(each) && canFail(each) && !isVacuous(each))
      .map((assertion) => ({ assertion, test, declaration, isNewRow: keptPlaces.has(assertion.range) }));
  });
}

/** The call of which an assertion checks the result, a part of that, or the error. */
function findCall({ subject }: Assertion): Term | undefined {
  const isWrapper = (term: Term): boolean =>
    term.kind === 'member' ||
    term.kind === 'function' ||
    isOperator(term, 'error', 'then', 'boolean', '[]') ||
    (term.kind === 'call' && term.parts.length === 2 && findRoot(term).kind === 'name' && !isConstant(term.parts[1]!));
  let term = subject;
  while (term.parts.length > 0 && isWrapper(term))
    term = term.kind === 'member' || isOperator(term, '[]') ? term.parts[0]! : term.parts.at(-1)!;
  return term.kind === 'call' ? term : undefined;
}

/** What a test does before an assertion, besides working out its subject. The same call after other steps is another. */
function identifySteps(declaration: Declaration, assertion: Assertion): string {
  const own = collectKeys(assertion.subject);
  const steps = listStepsBefore(declaration, assertion).filter(({ term, isSetup }) => !isSetup && !own.has(term.key));
  return [...new Set(steps.map(({ term }) => term.key))].join('\0');
}

function isAboutError(assertion: Assertion): boolean {
  const { check, negated, subject } = assertion;
  return check === 'throws' ? !negated : [...collectTerms([subject])].some((term) => isOperator(term, 'error'));
}

function isExact({ check, negated, mode, expected }: Assertion): boolean {
  if (check !== 'equal' || negated || mode === 'unordered') return false;
  return ![...collectTerms(expected)].some((term) => readWildcard(term) !== undefined);
}

/** Whether the new assertion says what holds in place of the old one, and does not merely ask less. */
function contradicts({ assertion: now, isNewRow }: Offer, old: Assertion): boolean {
  if (isAboutError(old)) return !isAboutError(now) && (isExact(now) || isNewRow || now.check === 'throws');
  if (isAboutError(now)) return now.check === 'throws';
  if (now.subject.key !== old.subject.key) return false;
  const isOpposite =
    now.check === old.check &&
    now.negated !== old.negated &&
    now.expected.every(({ key }, n) => key === old.expected[n]?.key);
  if (isOpposite) return now.check !== 'equal' || !now.negated || old.expected[0]?.kind !== 'literal' || isNewRow;
  if (isExact(now)) return !isExact(old) || relate(old, now) === 'changed';
  return isNewRow && now.check === 'truthy';
}

/** An edit of code that these terms may run. Through a URL, or with no call of source, they may run any. */
export function findUsedEdit(
  source: SourceChange,
  files: Record<'base' | 'head', string>,
  terms: Set<Term>,
): Definition | undefined {
  const { exports, members, paths } = collectRenaming(source);
  const own = new Set(listNames(terms));
  const aliases = [...exports, ...members, ...paths].filter((pair) => pair.some((name) => own.has(name))).flat();
  const reached = findReachedEdit(source, files, [...own, ...aliases]);
  if (reached) return reached;
  const callsSource = [...terms].some(({ path }) => path) || collectReached(source.base, files.base, own).size > 0;
  const isBlackBox = !callsSource || [...terms].some((term) => listUrls(term).length > 0 && !findRoot(term).path);
  return isBlackBox ? findEdit(source, source.files) : undefined;
}

/**
 * The edit after which a bound moved a little. A budget of size or time grows with any code that is loaded, so it is
 * enough that the test imports the file.
 */
export function findEditBehindBound(source: SourceChange, change: AssertionChange): Definition | undefined {
  const { base, head, declarationPair } = change;
  if (!head || (base.check !== 'above' && base.check !== 'below')) return undefined;
  if (base.check !== head.check || base.negated !== head.negated || base.subject.key !== head.subject.key)
    return undefined;
  const [before = NaN, after = NaN] = [readNumber(base.expected[0]), readNumber(head.expected[0])];
  const shift = Math.abs((after - before) / before);
  if (!(shift > 0 && shift <= MAX_BOUND_SHIFT + Number.EPSILON)) return undefined;

  const imported = source.head.collectImportedSource(declarationPair.tests[0]?.file ?? '');
  const callsSource = [...collectClaimTerms(base), ...collectUsedTerms(declarationPair.base)].some(({ path }) => path);
  const isImported = (path: string): boolean => !callsSource || imported.has(path);
  return findEdit(
    source,
    source.files.filter((file) => listPaths(file).some(isImported)),
  );
}
