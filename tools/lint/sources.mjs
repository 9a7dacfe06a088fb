import fs from 'node:fs';
import path from 'node:path';
import { parseSync } from 'oxc-parser';
import { globSync } from 'tinyglobby';

/** The syntax tree of each source file under `root`/packages, by its repo-relative path. */
export function parseSources(root) {
  const files = globSync('packages/*/src/**/*.{ts,js,mjs,cjs}', { cwd: root }).sort();
  return new Map(files.map((file) => [file, parseSync(file, fs.readFileSync(path.join(root, file), 'utf8')).program]));
}
