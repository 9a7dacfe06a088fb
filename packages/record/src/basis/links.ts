import fs from 'node:fs';
import { type BasisEntry, isCode, sha256 } from '@test-receipt/receipt';
import { readBasisEntry } from './entry.ts';
import type { Listing } from '../tree/listing.ts';
import { resolveRealPath, toRepoPath } from '../system/paths.ts';

const CODE_KINDS = new Set(['test', 'helper', 'setup', 'mock']);

/**
 * Test code that is a link, or lies in a linked folder, means what its target holds. A target that is code of the
 * checkout joins the basis. Of any other only a digest is taken, since a link may lead out of the project.
 */
export function followLinks(root: string, entries: Map<string, BasisEntry>, listing: Listing): void {
  const realRoot = resolveRealPath(root);
  const unread = [...entries.values()].filter(
    ({ path, kind, bytes }) => CODE_KINDS.has(kind) && !(bytes && listing.files.has(path)),
  );
  for (const entry of unread) {
    const { path, kind } = entry;
    const file = `${realRoot}/${path}`;
    const target = fs.existsSync(file) ? toRepoPath(realRoot, resolveRealPath(file)) : path;
    if (target === path) continue;

    const known = entries.get(target);
    const content = known?.bytes
      ? known
      : readBasisEntry(realRoot, { path: target, kind, id: listing.files.get(target) });
    if (!content) continue;
    if (listing.files.has(target) && isCode(target)) {
      entries.set(path, { ...entry, target });
      entries.set(target, { ...content, kind: known?.kind === 'test' ? 'test' : kind });
    } else if (listing.files.has(path)) {
      // So far its digest is that of the link's own text.
      entries.set(path, { ...entry, digest: sha256(entry.digest + content.digest) });
    }
  }
}
