import fs from 'node:fs';
import path from 'node:path';
import { type Basis, type BasisEntry, type BasisKind, decodeText, packBasis, sha256 } from '@test-receipt/receipt';
import { basisKindOf, isCode } from './file-kinds.ts';
import { lazy } from './lazy.ts';
import type { Listing } from './listing.ts';
import { lstatOf } from './lstat.ts';
import { sharesTestSettings, testSettingsIn } from './test-settings.ts';

/** A larger file travels as a digest. */
const MAX_TEXT_BYTES = 2 * 2 ** 20;
/** A larger file is not read: its content id from the listing stands for it. */
const MAX_READ_BYTES = 32 * 2 ** 20;

/**
 * Reads the basis that paths alone show. Called before the tests run, since a run can rewrite its own snapshots.
 * The digests wait until they are asked for.
 */
export function readBasis(
  root: string,
  listing: Listing,
  isProtected: (file: string) => boolean,
): () => Map<string, BasisEntry> {
  const read = [...listing.files].map(([file, id]) => {
    const isShared = sharesTestSettings(file) && !isProtected(file);
    const kind = isShared ? 'config' : (basisKindOf(file) ?? (isProtected(file) ? 'protected' : undefined));
    return { isShared, digested: kind && readEntry(root, file, kind, id) };
  });
  return lazy(() => {
    const entries = new Map<string, BasisEntry>();
    for (const { isShared, digested } of read) {
      const entry = digested && (isShared ? onlyTestSettings(digested()) : digested());
      if (entry) entries.set(entry.path, entry);
    }
    return entries;
  });
}

/** Adds the files that the runners named, in the kind that they gave them, and keeps the text that may travel. */
export function completeBasis(
  root: string,
  entries: Map<string, BasisEntry>,
  named: Map<string, BasisKind>,
  listing: Listing,
  sources: boolean,
  expected?: Basis,
): Basis {
  const all = new Map([...entries].filter(([file]) => listing.files.has(file)));
  for (const [file, kind] of named) {
    if (sharesTestSettings(file)) continue;
    const known = entries.get(file);
    // A fixture's bytes were let go, so one that turns out to be a test is read again.
    const entry = known?.bytes ? known : (readEntry(root, file, kind, listing.files.get(file))?.() ?? known);
    if (entry) all.set(file, { ...entry, kind });
  }
  const travels = ({ path: file, kind }: BasisEntry): boolean =>
    kind === 'policy' || (sources && listing.files.has(file) && mayTravel(file, kind));
  return packBasis(
    [...all.values()].map((entry) => (travels(entry) ? entry : { ...entry, bytes: undefined })),
    sources,
    expected,
  );
}

function mayTravel(file: string, kind: BasisKind): boolean {
  if (kind === 'snapshot') return !/\.(png|jpe?g|gif|webp|pdf|zip|gz)$/i.test(file);
  return kind === 'policy' || (['test', 'helper', 'setup', 'mock'].includes(kind) && isCode(file));
}

function readEntry(root: string, file: string, kind: BasisKind, id?: string): (() => BasisEntry) | undefined {
  const absolute = path.join(root, file);
  const stat = lstatOf(absolute);
  if (!stat) return undefined;
  const onlyDigest = (digest: string) => (): BasisEntry => ({ path: file, kind, digest });
  // A link may lead out of the project, so what it leads to is not read.
  if (!stat.isFile() || stat.size > MAX_READ_BYTES) return onlyDigest(sha256(id ?? String(stat.size)));
  const bytes = withoutCarriageReturns(fs.readFileSync(absolute));
  const isNeeded = bytes.length <= MAX_TEXT_BYTES && (kind === 'config' || mayTravel(file, kind));
  return isNeeded ? () => ({ path: file, kind, digest: sha256(bytes), bytes }) : onlyDigest(sha256(bytes));
}

function onlyTestSettings({ bytes, ...entry }: BasisEntry): BasisEntry | undefined {
  const settings = bytes ? testSettingsIn(entry.path, decodeText(bytes)) : entry.digest;
  return settings === undefined ? undefined : { ...entry, digest: sha256(settings) };
}

/** Through Latin-1, which keeps every byte. Through UTF-8, different binary files would come out the same. */
export function withoutCarriageReturns(bytes: Buffer): Buffer {
  return bytes.includes(13) ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : bytes;
}
