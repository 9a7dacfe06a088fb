import { type Basis, type BasisEntry, type BasisKind, decodeText, packBasis, sha256 } from '@test-receipt/receipt';
import { entryAsOf, mayTravel, readEntry } from './basis-entry.ts';
import { basisKindOf } from './file-kinds.ts';
import { lazy } from './lazy.ts';
import type { Listing } from './listing.ts';
import { sharesTestSettings, testSettingsIn } from './test-settings.ts';

/** When the command began, and the files that git held as they were then. */
export interface Beginning {
  startedAt: number;
  stored: Set<string>;
}

/**
 * The basis that paths alone show, as the command began: a run can rewrite its own snapshots. What git does not hold
 * is read at once, and the rest when first asked.
 */
export function readBasis(
  root: string,
  listing: Listing,
  isProtected: (file: string) => boolean,
  { startedAt, stored }: Beginning,
): () => Map<string, BasisEntry> {
  const read = (file: string): BasisEntry | undefined => {
    const isShared = sharesTestSettings(file) && !isProtected(file);
    const kind = isShared ? 'config' : (basisKindOf(file) ?? (isProtected(file) ? 'protected' : undefined));
    if (!kind) return undefined;
    const wanted = { path: file, kind, id: listing.files.get(file) };
    const entry = stored.has(file) ? entryAsOf(startedAt, root, wanted) : readEntry(root, wanted);
    return entry && isShared ? onlyTestSettings(entry) : entry;
  };
  const files = [...listing.files.keys()];
  const early = files.filter((file) => !stored.has(file)).map(read);
  return lazy(() => {
    const entries = [...early, ...files.filter((file) => stored.has(file)).map(read)];
    return new Map(entries.filter((entry) => entry !== undefined).map((entry) => [entry.path, entry]));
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
