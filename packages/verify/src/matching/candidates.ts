// Narrows down which tests of head a lost test is measured against.
import { groupBy } from '@test-receipt/receipt';
import type { Declaration } from '@test-receipt/source';
import type { LocatedTest } from './located-test.ts';

/** How many declarations a lost test is measured against. It keeps the work near linear. */
const MAX_CANDIDATE_DECLARATIONS = 60;

/** The tests that one declaration gives in one project. */
export interface DeclaredTests {
  declaration: Declaration;
  /** Stands for all of them, where one test is needed. */
  first: LocatedTest;
  tests: LocatedTest[];
}

/** Tests with no declaration are left out. */
export function groupByDeclaration(all: LocatedTest[]): DeclaredTests[] {
  const linked = all.filter(({ declaration }) => declaration);
  return [...groupBy(linked, ({ projectKey }) => projectKey).values()].flatMap((ofProject) =>
    [...groupBy(ofProject, ({ declaration }) => declaration)].flatMap(([declaration, tests]) =>
      declaration ? { declaration, first: tests[0], tests } : [],
    ),
  );
}

/** Gives a function that finds, for a lost test, the candidates in its project that share a key with it. */
export function createCandidateIndex(
  candidates: DeclaredTests[],
  listKeys: (declared: DeclaredTests) => Iterable<string>,
): (lost: DeclaredTests) => DeclaredTests[] {
  const listScopedKeys = (declared: DeclaredTests): string[] =>
    [...listKeys(declared)].map((key) => `${declared.first.projectKey}\0${key}`);
  const entries = candidates.flatMap((candidate) => listScopedKeys(candidate).map((key) => ({ candidate, key })));
  const index = groupBy(entries, ({ key }) => key);

  return (lost) => {
    const lists = listScopedKeys(lost).map((key) => index.get(key) ?? []);
    const found = new Set<DeclaredTests>();
    // The rarer a key, the more it says.
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      for (const { candidate } of list.slice(0, MAX_CANDIDATE_DECLARATIONS - found.size)) found.add(candidate);
    }
    return [...found];
  };
}
