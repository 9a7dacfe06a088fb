import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';

/**
 * Pairs built files with the sources that have their name, as dist/test/a.test.js with test/a.test.ts. Two files pair
 * only if neither has a closer namesake. A source that is built twice, for two module systems, pairs with both.
 */
export function pairNamesakes(built: string[], sources: string[]): Map<string, string> {
  const [builtByName, sourcesByName] = [groupBy(built, stripFolderAndEnding), groupBy(sources, stripFolderAndEnding)];
  const pairs = new Map<string, string>();
  for (const [name, files] of builtByName) {
    for (const file of files) {
      const source = findClosest(file, sourcesByName.get(name) ?? []).find((each) =>
        findClosest(each, files).includes(file),
      );
      if (source !== undefined) pairs.set(file, source);
    }
  }
  return pairs;
}

function stripFolderAndEnding(path: string): string {
  return posix.parse(path).name;
}

/**
 * A build stays in its package and keeps the folders below its root, so shared outer folders count first, then inner.
 */
function findClosest(path: string, others: string[]): string[] {
  const own = posix.dirname(path).split('/');
  const scores = others.map((other) => {
    const folders = posix.dirname(other).split('/');
    return countSharedStart(own, folders) + countSharedStart(own.toReversed(), folders.toReversed()) / (own.length + 1);
  });
  const best = Math.max(...scores);
  return others.filter((_, n) => scores[n] === best);
}

function countSharedStart(a: string[], b: string[]): number {
  const differing = a.findIndex((name, n) => name !== b[n]);
  return differing < 0 ? a.length : differing;
}
