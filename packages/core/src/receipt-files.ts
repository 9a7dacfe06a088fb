import type { KeyObject } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {
  checkLimit,
  LIMITS,
  open,
  type OpenedReceipt,
  readBytes,
  TestReceiptError,
  countListedTests,
  countTextBytes,
} from '@test-receipt/receipt';
import { type Checkout, resolveRealPath, resolveSettings } from '@test-receipt/record';

/** The checkout's own folder of receipts, as seen from the working directory. */
export function locateOwnReceipts(checkout: Checkout): string {
  return path.relative('.', resolveSettings(checkout.root).dir) || '.';
}

/** The file itself, or the JSON files in a folder and its subfolders, hidden entries aside. None if nothing is there. */
export function listReceiptFiles(location: string): string[] {
  const files: string[] = [];
  let bytes = 0;
  for (const { file, size } of walk(location, new Set())) {
    checkLimit(file, size, LIMITS.file);
    checkLimit(location, files.push(file), LIMITS.folderReceipts);
    checkLimit(location, (bytes += size), LIMITS.folderBytes);
  }
  return files;
}

/** `seen` keeps a link from leading into one folder twice. */
function* walk(location: string, seen: Set<string>): Generator<{ file: string; size: number }> {
  if (!fs.existsSync(location)) return;
  const stat = fs.statSync(location);
  if (!stat.isDirectory()) {
    yield { file: location, size: stat.size };
    return;
  }

  const real = resolveRealPath(location);
  if (seen.has(real)) return;
  seen.add(real);
  const names = fs
    .readdirSync(location, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.') && (entry.isDirectory() || /\.json$/i.test(entry.name)))
    .map((entry) => entry.name);
  for (const name of names.sort()) yield* walk(path.join(location, name), seen);
}

export function openAll(location: string, trusted: KeyObject[] = []): OpenedReceipt[] {
  const texts: string[] = [];
  let tests = 0;
  let textBytes = 0;
  return listReceiptFiles(location).map((file) => {
    const opened = open(readBytes(file), file, trusted);
    if (!opened.receipt) return opened;
    const { runs, basis } = opened.receipt;
    checkLimit(location, (tests += countListedTests(runs)), LIMITS.folderTests);

    // Every shard carries the text of the whole suite, of which one copy is enough.
    const known = texts.find((text) => text === basis.text);
    if (known) {
      basis.text = known;
    } else {
      texts.push(basis.text);
      checkLimit(location, (textBytes += countTextBytes(basis)), LIMITS.folderTestText);
    }
    return opened;
  });
}

export function explainNoReceipt(location: string, nextStep: string): TestReceiptError {
  return new TestReceiptError('missing-file', `There is no receipt at ${location}.`, nextStep);
}
