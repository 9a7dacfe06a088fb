import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import type { LocatedTest } from '../../matching/located-test.ts';
import type { ReceiptSet } from '../../runs/receipt-set.ts';
import { collectUsedTerms } from '../../text/features.ts';

/**
 * Gives a function that finds, for a test of base, the first module that went and that the test uses or its file is
 * named after.
 */
export function createGoneModuleFinder(
  base: ReceiptSet,
  head: ReceiptSet,
): (located: LocatedTest) => string | undefined {
  const gone = findGoneModules(base, head);
  if (gone.size === 0) return () => undefined;
  const byModuleName = groupBy(gone, extractModuleName);
  return ({ declaration, test: { file } }) => {
    const used =
      declaration && [...collectUsedTerms(declaration)].find(({ path }) => path !== undefined && gone.has(path));
    return used?.path ?? (file === undefined ? undefined : byModuleName.get(extractModuleName(file))?.[0]);
  };
}

/** A module that lives on under another path, with its content or its name, did not go. */
function findGoneModules(base: ReceiptSet, head: ReceiptSet): Set<string> {
  const digests = new Set(head.code.values());
  const newNames = new Set([...head.code.keys()].filter((path) => !base.code.has(path)).map(extractModuleName));
  const livesOn = (path: string, digest: string): boolean =>
    head.code.has(path) || head.basis.has(path) || digests.has(digest) || newNames.has(extractModuleName(path));
  return new Set([...base.code].filter(([path, digest]) => !livesOn(path, digest)).map(([path]) => path));
}

/** `price` for src/price.js, price.test.js, test_price.py and PriceTest.java. */
function extractModuleName(path: string): string {
  const name = posix.basename(path.replace(/\/(index|__init__)\.\w+$/, '')).replace(/\..*/, '');
  return name.replace(/^test_|[_-](test|spec)$|Tests?$/, '');
}
