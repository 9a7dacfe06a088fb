import fs from 'node:fs';
import path from 'node:path';
import { type Environment, groupBy, type RunReport, sha256 } from '@test-receipt/receipt';
import { normalizeLineEndings } from '../basis/entry.ts';
import type { Listing } from '../tree/listing.ts';
import { shortenDigest } from '../tree/tree.ts';
import { RECORDED_VARIABLES } from './variables.ts';

const LOCKFILE =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?|(poetry|uv|pdm|Pipfile|Cargo|Gemfile|composer)\.lock|requirements[\w.-]*\.txt|go\.sum)$/;

export function isLockfile(file: string): boolean {
  return LOCKFILE.test(file);
}

export function readLockfiles(root: string, { files }: Listing): [path: string, digest: string][] {
  return [...files.keys()]
    .filter((file) => isLockfile(file) && fs.existsSync(path.join(root, file)))
    .map((file) => [file, shortenDigest(sha256(normalizeLineEndings(fs.readFileSync(path.join(root, file)))))]);
}

export function describeEnvironment(reports: RunReport[], lockfiles: [path: string, digest: string][]): Environment {
  const facts: [name: string, value: string][] = [['os', process.platform], ['arch', process.arch], ...lockfiles];
  for (const { runner, version, runtime, variables } of reports) {
    if (version) facts.push([runner, version]);
    if (runtime) facts.push([runtime.name, runtime.version]);
    for (const name of RECORDED_VARIABLES) if (variables[name]) facts.push([`$${name}`, variables[name]]);
  }
  // The runs of one command may differ in a part, as when a script tries several time zones.
  const parts = Object.fromEntries(
    [...groupBy(facts, ([name]) => name)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, all]) => [name, [...new Set(all.map(([, value]) => value))].sort().join(', ')]),
  );
  return { hash: sha256(JSON.stringify(parts)), parts };
}
