import {
  type Basis,
  type BasisEntry,
  type BasisKind,
  classifyBasisFile,
  decodeText,
  packBasis,
  sha256,
} from '@test-receipt/receipt';
import { mayEmbed, readBasisEntry } from './entry.ts';
import { followLinks } from './links.ts';
import { listPackages } from './packages.ts';
import { findStandIns } from './stand-ins.ts';
import type { Listing } from '../tree/listing.ts';
import { extractTestSettings, sharesTestSettings } from './test-settings.ts';

/** The basis that paths alone show. Call it before the command starts: a run can rewrite its own snapshots. */
export function readBasis(
  root: string,
  listing: Listing,
  isProtected: (file: string) => boolean,
): Map<string, BasisEntry> {
  const entries = new Map<string, BasisEntry>();
  for (const [file, id] of listing.files) {
    const isShared = sharesTestSettings(file) && !isProtected(file);
    const kind = isShared ? 'config' : (classifyBasisFile(file) ?? (isProtected(file) ? 'protected' : undefined));
    const whole = kind && readBasisEntry(root, { path: file, kind, id });
    const entry = whole && isShared ? narrowToTestSettings(whole) : whole;
    if (entry) entries.set(file, entry);
  }
  return entries;
}

/**
 * Adds the files that the runners named, in the kind that they gave them, and the stand-ins that set-up code imports.
 * Keeps the text that may be embedded.
 */
export function completeBasis(
  root: string,
  entries: Map<string, BasisEntry>,
  named: Map<string, BasisKind>,
  listing: Listing,
  sources: boolean,
): { basis: Basis; standIns: Set<string> } {
  const all = new Map([...entries].filter(([file]) => listing.files.has(file)));
  for (const [file, kind] of named) {
    if (sharesTestSettings(file)) continue;
    const known = entries.get(file);
    // A fixture's bytes were let go, so one that turns out to be a test is read again.
    const entry = known?.bytes
      ? known
      : (readBasisEntry(root, { path: file, kind, id: listing.files.get(file) }) ?? known);
    if (entry) all.set(file, { ...entry, kind });
  }
  followLinks(root, all, listing);
  const standIns = findStandIns(root, all, listing);
  for (const entry of standIns) all.set(entry.path, entry);
  const isEmbedded = ({ path: file, kind }: BasisEntry): boolean =>
    kind === 'policy' || (sources && listing.files.has(file) && mayEmbed(file, kind));
  const basis = packBasis(
    [...all.values()].map((entry) => (isEmbedded(entry) ? entry : { ...entry, bytes: undefined })),
    sources,
  );
  const testFiles = basis.files.filter(({ kind, length }) => kind === 'test' && length !== undefined);
  const packages = listPackages(
    root,
    listing,
    testFiles.map(({ path }) => path),
  );
  return { basis: packages ? { ...basis, packages } : basis, standIns: new Set(standIns.map(({ path }) => path)) };
}

function narrowToTestSettings({ bytes, ...entry }: BasisEntry): BasisEntry | undefined {
  const settings = bytes ? extractTestSettings(entry.path, decodeText(bytes)) : entry.digest;
  return settings === undefined ? undefined : { ...entry, digest: sha256(settings) };
}
