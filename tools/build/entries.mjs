// What goes into dist/. Each package says so under "ships" in its package.json, as names in dist/ and their sources:
//   "modules"  are bundled, and get a .d.ts; each is also a line of "exports" in the root package.json
//   "scripts"  are bundled, for the package's own use; a name that ends in .cjs makes one self-contained CommonJS file
//   "assets"   are files or folders that are copied as they are
import fs from 'node:fs';
import path from 'node:path';

const packages = path.join(import.meta.dirname, '../../packages');

function listShipped(kind) {
  const entries = fs.readdirSync(packages, { withFileTypes: true }).flatMap((folder) => {
    if (!folder.isDirectory()) return [];
    const { ships } = JSON.parse(fs.readFileSync(path.join(packages, folder.name, 'package.json'), 'utf8'));
    return Object.entries(ships?.[kind] ?? {}).map(([name, file]) => [
      name,
      path.posix.join('packages', folder.name, file),
    ]);
  });
  return Object.fromEntries(entries);
}

export const MODULES = listShipped('modules');
export const SCRIPTS = listShipped('scripts');
export const ASSETS = listShipped('assets');
