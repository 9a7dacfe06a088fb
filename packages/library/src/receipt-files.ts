import type { KeyObject } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { open, type OpenedReceipt, readTextFile, TestReceiptError } from '@test-receipt/receipt';

/** The file itself, or the JSON files in a folder and its subfolders, hidden entries aside. None if nothing is there. */
export function receiptFilesAt(location: string): string[] {
  if (!fs.existsSync(location)) return [];
  if (!fs.statSync(location).isDirectory()) return [location];
  return fs
    .readdirSync(location, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.') && (entry.isDirectory() || /\.json$/i.test(entry.name)))
    .map((entry) => path.join(location, entry.name))
    .sort()
    .flatMap(receiptFilesAt);
}

export function openAll(location: string, trusted: KeyObject[] = []): OpenedReceipt[] {
  return receiptFilesAt(location).map((file) => open(readTextFile(file), file, trusted));
}

export function noReceiptAt(location: string, nextStep: string): TestReceiptError {
  return new TestReceiptError('missing-file', `There is no receipt at ${location}.`, nextStep);
}
