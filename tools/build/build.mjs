// Builds dist/, the one package that users install, from packages/. It needs only the root's dependencies.
import fs from 'node:fs';
import path from 'node:path';
import { writeBundles } from './bundles.mjs';
import { writeDeclarations } from './declarations.mjs';
import { ASSETS } from './entries.mjs';
import { writeJsonSchemas } from './json-schemas.mjs';
import { writeNotices } from './notices.mjs';

process.chdir(path.join(import.meta.dirname, '../..'));
fs.rmSync('dist', { recursive: true, force: true });

const bundled = await writeBundles();
fs.chmodSync('dist/bin.cjs', 0o755);
for (const [name, source] of Object.entries(ASSETS)) {
  fs.cpSync(source, path.join('dist', name), {
    recursive: true,
    dereference: true,
    filter: (file) => !file.includes('__pycache__'),
  });
}
writeDeclarations();
await writeJsonSchemas();
writeNotices([...bundled, ...Object.values(ASSETS)]);
