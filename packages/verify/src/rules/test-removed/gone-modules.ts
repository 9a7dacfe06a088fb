import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { findRemovals } from '../../explain/removals.ts';
import type { SourceChange } from '../../explain/source-change.ts';
import type { LocatedTest } from '../../matching/located-test.ts';
import type { ReceiptSet } from '../../runs/receipt-set.ts';
import { collectUsedTerms } from '../../text/features.ts';

/**
 * Gives a function that finds, for a test of base, the first module that went and that the test uses or its file is
 * named after. Where the text of a module tells more, `explain/` has had its say on the tests that use it.
 */
export function createGoneModuleFinder(
  base: ReceiptSet,
  head: ReceiptSet,
  source: SourceChange | undefined,
): (located: LocatedTest) => string | undefined {
  const gone = findGoneModules(base, head);
  if (gone.size === 0) return () => undefined;
  const isRead = (path: string): boolean => source?.base.readDefinitions(path) !== undefined;
  const hasSuccessor = (path: string): boolean =>
    source !== undefined && (isRead(path) ? !findRemovals(source).modules.has(path) : source.moves.has(path));
  const byModuleName = groupBy(
    [...gone].filter((path) => !hasSuccessor(path)),
    extractModuleName,
  );
  return ({ declaration, test: { file } }) => {
    const paths = declaration ? [...collectUsedTerms(declaration)].flatMap(({ path }) => path ?? []) : [];
    const used = paths.find((path) => gone.has(path) && !isRead(path) && !hasSuccessor(path));
    return used ?? (file === undefined ? undefined : byModuleName.get(extractModuleName(file))?.[0]);
  };
}

/** A module that lives on under another path, with its content or its name, did not go. */
function findGoneModules(base: ReceiptSet, head: ReceiptSet): Set<string> {
  const digests = new Set(head.code.values());
  const renaming = new Set([...head.code.keys()].filter((path) => !base.code.has(path)).map(extractModuleName));
  const livesOn = (path: string, digest: string): boolean =>
    head.code.has(path) || head.basis.has(path) || digests.has(digest) || renaming.has(extractModuleName(path));
  return new Set([...base.code].filter(([path, digest]) => !livesOn(path, digest)).map(([path]) => path));
}

/** `price` for src/price.js, price.test.js, test_price.py and PriceTest.java. */
function extractModuleName(path: string): string {
  const name = posix.basename(path.replace(/\/(index|__init__)\.\w+$/, '')).replace(/\..*/, '');
  return name.replace(/^test_|[_-](test|spec)$|Tests?$/, '');
}
