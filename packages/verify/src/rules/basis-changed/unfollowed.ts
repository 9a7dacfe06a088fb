// `basis-changed` for changed test code that no comparison of tests has covered. This is why `clear` can be trusted
// where the interpreter does not know an idiom, cannot resolve an import, or stops at a limit.
import { groupBy } from '@test-receipt/receipt';
import {
  type Assertion,
  canFail,
  findLine,
  findUnfollowedCode,
  formatExcerpt,
  listChildren,
  serializeSyntax,
  type SourceRange,
  type Statement,
  type Syntax,
  UnparsableError,
} from '@test-receipt/source';
import { identifyClaim, isVacuous } from '../../claims/claim.ts';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import type { Reading, TestText } from '../../text/reading.ts';
import { NOT_COMPARED } from '../reporting/phrases.ts';

/** `reported` are the files that have a finding on their own change. */
export function* reportUnfollowed(comparison: Comparison, reported: Set<string>): Iterable<RawFinding> {
  const { base, head, reading } = comparison;
  for (const [file, users] of reading.usersInBase) {
    const tests = users.filter((user) => base.basis.get(user)?.kind === 'test');
    // A test file that no run loaded is for another command to judge.
    const isInUse = tests.some((test) => base.collected.has(test) || base.collected.size === 0);
    if (!isInUse || reported.has(file) || !head.basis.has(file)) continue;
    yield* reportChangedCode(file, { users, tests }, reading);
  }
  yield* reportLooseAssertions(comparison);
}

function* reportChangedCode(
  file: string,
  { users, tests }: { users: string[]; tests: string[] },
  reading: Reading,
): Iterable<RawFinding> {
  const listUnfollowed = (text: TestText) => {
    const entered = new Set(tests.flatMap((test) => [...(text.findModel(test)?.enteredFunctions ?? [])]));
    const bodies = users.map((user) => readStatements(text, user));
    return findUnfollowedCode(bodies, entered).filter(({ range }) => range.file.path === file);
  };
  const before = listUnfollowed(reading.base);
  if (before.length === 0) return;

  // Code that went, with nothing unfollowed in its place, shows in the tests that called it.
  const shapesInBase = new Set(before.map(serializeSyntax));
  const fresh = listUnfollowed(reading.head).filter((each) => !shapesInBase.has(serializeSyntax(each)));
  const kept = collectShapes(readStatements(reading.head, file), new Set(before.map(({ kind }) => kind)));
  const gone = before.filter((each) => !kept.has(serializeSyntax(each)));
  const [first] = fresh;
  if (!first || gone.length === 0) return;
  yield {
    file,
    line: findLine(first.range),
    message: 'Test code changed that could not be followed from a test, so what it checks was not compared',
    headline: NOT_COMPARED,
    before: joinExcerpts(gone),
    after: joinExcerpts(fresh),
  };
}

/** Assertions outside any known test are compared only if a run reported a test that has no other declaration. */
function* reportLooseAssertions({ base, reading, declarationPairs }: Comparison): Iterable<RawFinding> {
  const compared = new Set(declarationPairs.map((pair) => pair.base));
  const checks = (each: Assertion): boolean => canFail(each) && !isVacuous(each);
  const lost = [...reading.affected].flatMap((file) => {
    const rest = base.collected.has(file) ? reading.base.findModel(file)?.rest : undefined;
    const now = rest?.assertions.length && !compared.has(rest) ? reading.head.findModel(file) : undefined;
    if (!rest || !now) return [];
    const kept = new Set(
      [now.rest, ...now.declarations].flatMap(({ assertions }) => assertions.filter(checks).map(identifyClaim)),
    );
    return rest.assertions.filter((each) => checks(each) && !kept.has(identifyClaim(each)));
  });
  for (const [file, assertions] of groupBy(lost, ({ range }) => range.file.path)) {
    const message = 'An assertion that belongs to no known test changed or is gone';
    yield { file, message, headline: NOT_COMPARED, before: joinExcerpts(assertions) };
  }
}

function readStatements(text: TestText, path: string): Statement[] {
  const syntax = text.readSyntax(path);
  return syntax instanceof UnparsableError ? [] : syntax;
}

/** The serialized form of each expression of these kinds, at any depth. */
function collectShapes(body: Statement[], kinds: Set<string>): Set<string> {
  const all: Syntax[] = [...body];
  for (const each of all) for (const part of listChildren(each)) all.push(part);
  return new Set(all.flatMap((each) => ('kind' in each && kinds.has(each.kind) ? serializeSyntax(each) : [])));
}

function joinExcerpts(pieces: { range: SourceRange }[]): string {
  return [...new Set(pieces.map(({ range }) => formatExcerpt(range)))].join('\n');
}
