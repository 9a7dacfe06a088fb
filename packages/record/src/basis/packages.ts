import fs from 'node:fs';
import path from 'node:path';
import { decodeText, tryRead } from '@test-receipt/receipt';
import type { Listing } from '../tree/listing.ts';

const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

/**
 * The names of the packages that a package.json above some test file depends on. They let a verifier tell a package
 * from a path alias, whichever config sets that. Undefined if there is no such package.json, or one cannot be read.
 */
export function listPackages(root: string, listing: Listing, testFiles: string[]): string[] | undefined {
  const manifests = [...listing.files.keys()].filter((file) => {
    if (path.posix.basename(file) !== 'package.json') return false;
    const folder = file.slice(0, -'package.json'.length);
    return testFiles.some((test) => test.startsWith(folder));
  });
  if (manifests.length === 0) return undefined;
  return tryRead(() => [...new Set(manifests.flatMap((file) => readDependencies(path.join(root, file))))].sort());
}

function readDependencies(file: string): string[] {
  const manifest = JSON.parse(decodeText(fs.readFileSync(file))) as Record<string, object | undefined>;
  return DEPENDENCY_KEYS.flatMap((key) => Object.keys(manifest[key] ?? {}));
}
