import fs from 'node:fs';
import path from 'node:path';
import { open, type Receipt, sha256, type Shard } from '@test-receipt/receipt';
import { lazy } from './lazy.ts';
import { RECEIPT_SUFFIX } from './options.ts';

/** The part of a slot that is known before any runner starts. */
export interface Scope {
  directory: string;
  name: string | undefined;
  shard: Shard | undefined;
}

const digestOf = (parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 8);
const scopeId = ({ directory, name, shard }: Scope): string => digestOf([directory, name, shard?.index, shard?.total]);

/** `jest-1of2-<scope>-<variant>.test-receipt.json`, where the variant tells apart the receipts of one scope. */
export function receiptPath(dir: string, label: string, scope: Scope, variant: unknown[]): string {
  const name = scope.name?.replace(/[^\w.]+/g, '-').slice(0, 60);
  const shard = scope.shard && `${scope.shard.index}of${scope.shard.total}`;
  const parts = [label, name, shard, scopeId(scope), digestOf([process.platform, ...variant])];
  return path.join(dir, parts.filter(Boolean).join('-') + RECEIPT_SUFFIX);
}

export function receiptsInScope(dir: string, scope: Scope): string[] {
  const id = scopeId(scope);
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
export function earlierReceipt(file: string): () => Receipt | undefined {
  const bytes = orNothing(() => fs.readFileSync(file));
  return lazy(() => bytes && orNothing(() => open(bytes, file).receipt));
}

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
