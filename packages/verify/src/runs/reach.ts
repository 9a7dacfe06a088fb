// Which test code belongs to the suites that a side recorded.
import { isPython } from '@test-receipt/source';
import { listRuns, listTests, type ReceiptSet } from './receipt-set.ts';

/** Tests in another package or language are for another command to judge. */
export function createReachCheck(side: ReceiptSet): (file: string) => boolean {
  const runs = listRuns(side);
  if (listTests(side).some((test) => test.file === undefined)) return () => true;
  return (file) =>
    runs.some(
      ({ directory, files }) =>
        (directory === '.' || file.startsWith(`${directory}/`)) &&
        (files.length === 0 || files.some((other) => isPython(other) === isPython(file))),
    );
}

/** A fixture or snapshot belongs to the test files below the nearest folder that has any. */
export function createDataReachCheck(side: ReceiptSet): (file: string) => boolean {
  const isInReach = createReachCheck(side);
  const folders = new Map<string, boolean>();
  for (const { path, kind } of side.basis.values()) {
    if (kind !== 'test') continue;
    const isReached = side.collected.has(path) || isInReach(path);
    for (const folder of listFolders(path)) folders.set(folder, isReached || folders.get(folder) === true);
  }
  return (file) => folders.get(listFolders(file).find((folder) => folders.has(folder)) ?? '') ?? true;
}

/** The folders around a path, the innermost first. */
function listFolders(path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, n) => parts.slice(0, -1 - n).join('/'));
}
