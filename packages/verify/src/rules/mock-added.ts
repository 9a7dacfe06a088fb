import { posix } from 'node:path';
import type { Test } from '@test-receipt/receipt';
import { type Declaration, findRoot, formatExcerpt, type Mock, splitChain } from '@test-receipt/source';
import type { Comparison, RawFinding } from '../rule-context.ts';
import { findTraits } from '../runs/runner-traits.ts';
import { isLive } from '../runs/test-status.ts';
import { type FindingText, groupByCause } from './reporting/edits.ts';

export function mockAdded(comparison: Comparison): RawFinding[] {
  const { base, declarationPairs, tests, runners } = comparison;
  const show = ({ range }: Mock, what: string, affected: Test[]): FindingText => ({
    what,
    tests: affected,
    range,
    after: formatExcerpt(range),
  });

  const onExisting = declarationPairs.flatMap((declarationPair) =>
    [...declarationPair.heads].flatMap((head) =>
      head.mocks
        .filter(
          (mock) => (mock.isOfProject || replacesSubject(mock, head)) && !isCovered(mock, declarationPair.base.mocks),
        )
        .map((mock) => show(mock, `now run against a mock of ${mock.module}`, declarationPair.tests)),
    ),
  );

  const known = new Set(onExisting.map(({ range }) => range));
  const onNew = tests.added.flatMap(({ test, declaration }) => {
    if (!declaration || !isLive(test)) return [];
    return declaration.mocks
      .filter((mock) => mock.isOfProject && !known.has(mock.range) && replacesSubject(mock, declaration))
      .map((mock) => show(mock, 'new, and asserts on the function that it mocks', [test]));
  });

  const onOthers = tests.added.flatMap(({ test, declaration, groupPair }) => {
    const isLeaking = (mock: Mock): boolean =>
      mock.isAtLoad && mock.isOfProject && !known.has(mock.range) && !base.basis.has(mock.range.file.path);
    const mocks = findTraits(runners, groupPair.head!.runs[0])?.sharesProcess
      ? (declaration?.mocks.filter(isLeaking) ?? [])
      : [];
    return mocks.map((mock) =>
      show(mock, `its file replaces a part of ${mock.module} for all other files too`, [test]),
    );
  });
  return groupByCause([...onExisting, ...onNew, ...onOthers], comparison);
}

/**
 * Whether base's test had this mock already. Modules are compared by file name, so that a mock follows its module to
 * another folder.
 */
function isCovered({ module, members }: Mock, earlier: Mock[]): boolean {
  const stripPath = (path: string): string => posix.basename(path.replace(/(\/index|\/__init__)?\.\w+$/, ''));
  const same = earlier.filter((each) => stripPath(each.module) === stripPath(module));
  const replaced = new Set(same.flatMap((each) => each.members ?? []));
  return (
    same.some((each) => !each.members) || (same.length > 0 && (members?.every((name) => replaced.has(name)) ?? false))
  );
}

/** Whether some assertion is about what the mock itself returns. */
function replacesSubject({ module, members }: Mock, { assertions }: Declaration): boolean {
  return assertions.some(({ subject }) => {
    const root = findRoot(subject);
    const called = splitChain(subject).filter(({ args }) => args);
    return (
      root.kind === 'module' &&
      (root.path ?? root.name) === module &&
      called.some(({ name }) => members?.includes(name) ?? true)
    );
  });
}
