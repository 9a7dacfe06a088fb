import fs from 'node:fs';
import path from 'node:path';
import { memoize, open, type Receipt, sha256, type Shard, tryRead } from '@test-receipt/receipt';
import { RECEIPT_SUFFIX } from '../options.ts';

/** What tells one command's receipts from another's, and is known before any runner starts. */
export interface ReceiptScope {
  directory: string;
  name: string | undefined;
  shard: Shard | undefined;
}

const digestParts = (parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 8);
const digestScope = ({ directory, name, shard }: ReceiptScope): string =>
  digestParts([directory, name, shard?.index, shard?.total]);

/** `jest-1of2-<scope>-<variant>.test-receipt.json`, where the variant tells apart the receipts of one scope. */
export function buildReceiptPath(dir: string, label: string, scope: ReceiptScope, variant: unknown[]): string {
  const name = scope.name?.replace(/[^\w.]+/g, '-').slice(0, 60);
  const shard = scope.shard && `${scope.shard.index}of${scope.shard.total}`;
  const parts = [label, name, shard, digestScope(scope), digestParts([process.platform, ...variant])];
  return path.join(dir, parts.filter(Boolean).join('-') + RECEIPT_SUFFIX);
}

export function listReceiptsInScope(dir: string, scope: ReceiptScope): string[] {
  const id = digestScope(scope);
  return fs
    .readdirSync(dir)
    .filter((file) => file.endsWith(RECEIPT_SUFFIX) && file.slice(0, -RECEIPT_SUFFIX.length).split('-').at(-2) === id)
    .map((file) => path.join(dir, file));
}

/** A folder that holds the user's own files gets no .gitignore, which would hide them from git. */
export function prepareFolder(dir: string): void {
  fs.mkdirSync(dir, { recursive: true });
  if (fs.readdirSync(dir).length === 0) fs.writeFileSync(path.join(dir, '.gitignore'), '*\n');
}

/** Reads the file now, and opens it when first asked. Gives nothing if it holds no intact receipt. */
export function readEarlierReceipt(file: string): () => Receipt | undefined {
  const bytes = tryRead(() => fs.readFileSync(file));
  return memoize(() => bytes && tryRead(() => open(bytes, file).receipt));
}
