import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseSources } from '../../tools/lint/sources.mjs';

/** Writes the files below packages/ in a new folder, and reads them as the lint does. */
export function parsePackages(files: Record<string, string>) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'lint-'));
  for (const [file, text] of Object.entries(files)) {
    const absolute = path.join(root, 'packages', file);
    fs.mkdirSync(path.dirname(absolute), { recursive: true });
    fs.writeFileSync(absolute, text);
  }
  return parseSources(root);
}
