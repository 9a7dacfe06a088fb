// `no-assertion` for a new assertion that cannot fail, in a test that may have others which can.
import { groupBy, memoize, type Test } from '@test-receipt/receipt';
import {
  type Assertion,
  canFail,
  CONTEXT,
  type Declaration,
  findIdleChecks,
  findLine,
  formatExcerpt,
  type Guard,
  type IdleCheck,
  isSpy,
  isWithin,
  sliceText,
  type SourceRange,
  splitChain,
  type Term,
  UnparsableError,
} from '@test-receipt/source';
import { isVacuous } from '../../claims/claim.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import type { ReceiptSet } from '../../runs/receipt-set.ts';
import { collectUsedTerms } from '../../text/features.ts';
import { squeeze } from '../../text/squeeze.ts';
import { describeTests } from '../reporting/tests.ts';
import { checksNothing } from './empty-tests.ts';

interface Idle {
  kind: IdleCheck['kind'] | Exclude<Guard['kind'], 'conditional'> | 'uncounted';
  range: SourceRange;
}

const WORDING: Record<Idle['kind'], string> = {
  unreachable: 'a new assertion is never reached',
  swallowed: 'the failure of a new assertion is caught',
  unawaited: 'nothing waits for a new assertion',
  uncounted: 'a new assertion did not run: its loop is empty, or its callback was not called',
  uncalled: 'a new assertion stands in a function that nothing calls',
  unfinished: 'a new assertion checks nothing, since no matcher is called',
  unasserted: 'a new check stands alone, and nothing asserts it',
  'as-message': 'a new assertion takes its expected value for a message',
  'made-up': 'a new assertion checks nothing, since a mock makes up this attribute',
  'unknown-property': 'a new assertion ends in a property that chai does not have',
};

const HEADLINE = 'The tests pass, but a new assertion checks nothing';
/** Only these assertions are in a runner's count. */
const COUNTED = /\bexpect\(.*\.to[A-Z]/s;
const RECORD_OF_MOCK = /^(called|(call|await)_(count|args(_list)?)|(mock|method)_calls)$/;
const EXTENDS_CHAI = /\bchai\.use\(|^\s*use\(|addProperty|chai-\w|\w-chai|['"]should['"]/m;

export function* reportIdleAssertions({
  tests,
  declarationPairs,
  assertionChanges,
  reading,
  head,
}: Comparison): Iterable<RawFinding> {
  const getIdleChecks = memoize((path: string) => {
    const body = reading.head.readSyntax(path);
    const all = body instanceof UnparsableError ? [] : findIdleChecks(body);
    const isOfPlugin = all.some(({ kind }) => kind === 'unknown-property') && extendsChai(head);
    return all.filter(({ kind }) => kind !== 'unknown-property' || !isOfPlugin);
  });
  // A branch that one row or one caller of a helper does not take is alive, if another does.
  const inHead = [...tests.pairs.map((pair) => pair.head), ...tests.added];
  const declarations = new Set(inHead.flatMap(({ declaration }) => declaration ?? []));
  const alive = new Set(
    [...declarations].flatMap(({ assertions }) => assertions.filter(canFail).map(({ range }) => range)),
  );

  // An old assertion that can no longer fail is `assertion-weakened`, and an old idle one is no news.
  const predecessors = new Map(declarationPairs.flatMap((pair) => [...pair.heads].map((each) => [each, pair.base])));
  const weakened = new Set(assertionChanges.flatMap(({ declarationPair }) => [...declarationPair.heads]));
  const added = new Set(tests.added.map(({ declaration }) => declaration));
  const squeezeRange = (range: SourceRange): string => squeeze(sliceText(range));
  // A test that was indented into another is `test-removed`.
  const lost = new Set(tests.lost.flatMap(({ declaration }) => (declaration ? squeezeRange(declaration.range) : [])));

  const passed = inHead.filter(({ test }) => test.status === 'passed');
  for (const [declaration, located] of groupBy(passed, (each) => each.declaration)) {
    if (!declaration?.titles.length || weakened.has(declaration)) continue;
    const own = located.map(({ test }) => test);
    const old = predecessors.get(declaration);
    if (added.has(declaration) ? checksNothing(declaration, own) : !old) continue;

    const idle: Idle[] = [
      ...getIdleChecks(declaration.range.file.path).filter(({ range }) => isWithin(range, declaration.range)),
      ...declaration.assertions
        .filter(({ range }) => !alive.has(range))
        .flatMap((each) => findGuarded(each, declaration)),
      ...declaration.assertions.filter(readsMadeUpAttribute).map(({ range }): Idle => ({ kind: 'made-up', range })),
      ...findUncounted(declaration, own),
    ];
    const isNew = ({ range }: Idle): boolean =>
      !old || (isWithin(range, declaration.range) && !squeezeRange(old.range).includes(squeezeRange(range)));
    const first = idle.find(
      (each) => isNew(each) && !isMeant(each, declaration, old) && !lost.has(squeezeRange(each.range)),
    );
    if (!first) continue;
    const { kind, range } = first;
    const place = { file: range.file.path, line: findLine(range) };
    yield { ...describeTests(own, WORDING[kind]), ...place, after: formatExcerpt(range), headline: HEADLINE };
  }
}

/** A test of an assertion expects it to throw, or not to. And one that hands `done` on waits for its callbacks itself. */
function isMeant({ kind, range }: Idle, declaration: Declaration, old: Declaration | undefined): boolean {
  // If the same call threw in base, the error does not come from an assertion that is new beside it.
  const threwBefore = (subject: Term): boolean =>
    subject.kind === 'call' &&
    !declaration.assertions.some((each) => each.range === range && each.subject.key === subject.key) &&
    (old?.assertions.some((each) => each.check === 'throws' && each.subject.key === subject.key) ?? false);
  const isSubject = ({ check, subject, range: outer }: Assertion): boolean =>
    check === 'throws' && outer !== range && isWithin(range, outer) && !threwBefore(subject);
  if (kind !== 'unreachable' && declaration.assertions.some(isSubject)) return true;
  const isDone = ({ kind: part, name }: Term): boolean => part === 'name' && name === CONTEXT;
  const handsDoneOn = ({ kind: whole, parts }: Term): boolean => whole !== 'member' && parts.some(isDone);
  return kind === 'unawaited' && [...collectUsedTerms(declaration)].some(handsDoneOn);
}

function extendsChai(side: ReceiptSet): boolean {
  return [...side.basis.keys()].some((path) => EXTENDS_CHAI.test(side.readText(path) ?? ''));
}

/** Any attribute of a Python mock is true, unless the mock has a spec or is given that attribute. */
function readsMadeUpAttribute({ subject, check, negated, isPython }: Assertion): boolean {
  const [root, ...links] = splitChain(subject);
  const isBareMock = isPython && root?.args?.length === 0 && isSpy(root.term);
  const isMadeUp = links.length > 0 && !links.some(({ name }) => RECORD_OF_MOCK.test(name));
  return Boolean(isBareMock) && isMadeUp && check === 'truthy' && !negated && /call|assert|invoked/.test(subject.name);
}

/** A helper may have checks that a test does not ask for, so the guard must be the test's own. */
function findGuarded(assertion: Assertion, { range }: Declaration): Idle[] {
  if (assertion.isSetup || isVacuous(assertion)) return [];
  return assertion.guards.flatMap(({ kind, range: guard }) =>
    kind !== 'conditional' && isWithin(guard, range) ? { kind, range: assertion.range } : [],
  );
}

/** If the runner counted no more assertions than are sure to run, those in loops and callbacks never did. */
function findUncounted({ assertions, titles }: Declaration, tests: Test[]): Idle[] {
  const counted = assertions.filter(({ range, isSetup }) => !isSetup && COUNTED.test(sliceText(range)));
  const sure = new Set(counted.filter(({ guards }) => guards.length === 0).map(({ range }) => range));
  const floor = titles.length === 1 ? sure.size : 0;
  if (tests.some((test) => (test.assertions ?? Infinity) > floor)) return [];

  // An `if` or a `catch` may be meant not to be entered, and so may a callback with an assertion that always fails.
  const isMeantToRun = ({ kind, key, branch }: Guard): boolean => kind === 'conditional' && !branch && key !== 'caught';
  return counted
    .filter(
      (each) =>
        !sure.has(each.range) &&
        !isVacuous(each) &&
        (sure.size === 0 ? canFail(each) : each.guards.every(isMeantToRun)),
    )
    .map(({ range }) => ({ kind: 'uncounted', range }));
}
