import { type Basis, type BasisEntry, type BasisKind, decodeText, packBasis, sha256 } from '@test-receipt/receipt';
import { type Beginning, entriesAsOf, mayTravel, readEntry, type Wanted } from './basis-entry.ts';
import { basisKindOf } from './file-kinds.ts';
import type { Listing } from './listing.ts';
import { sharesTestSettings, testSettingsIn } from './test-settings.ts';

/**
 * The basis that paths alone show, as the command began: a run can rewrite its own snapshots. What git does not hold
 * is read at once, and the rest when asked.
 */
export function readBasis(
  root: string,
  listing: Listing,
  isProtected: (file: string) => boolean,
  beginning: Beginning,
): () => Map<string, BasisEntry> {
  const isShared = (file: string): boolean => sharesTestSettings(file) && !isProtected(file);
  const wantedOf = (file: string): Wanted | [] => {
    const kind = isShared(file) ? 'config' : (basisKindOf(file) ?? (isProtected(file) ? 'protected' : undefined));
    return kind ? { path: file, kind, id: listing.files.get(file) } : [];
  };
  const wanted = (isStored: boolean): Wanted[] =>
    [...listing.files.keys()].filter((file) => beginning.stored.has(file) === isStored).flatMap(wantedOf);
  const early = wanted(false).map((each) => readEntry(root, each));
  return () => {
    const entries = [...early, ...entriesAsOf(beginning, root, wanted(true))]
      .map((entry) => (entry && isShared(entry.path) ? onlyTestSettings(entry) : entry))
      .filter((entry) => entry !== undefined);
    return new Map(entries.map((entry) => [entry.path, entry]));
  };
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
    const entry = known?.bytes ? known : (readEntry(root, { path: file, kind, id: listing.files.get(file) }) ?? known);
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

function onlyTestSettings({ bytes, ...entry }: BasisEntry): BasisEntry | undefined {
  const settings = bytes ? testSettingsIn(entry.path, decodeText(bytes)) : entry.digest;
  return settings === undefined ? undefined : { ...entry, digest: sha256(settings) };
}
