import fs from 'node:fs';
import path from 'node:path';

/** The nearest `.git` at or above an absolute folder. It is found without git, which may be missing or refuse. */
export function findDotGit(folder: string): string | undefined {
  const entry = path.join(folder, '.git');
  if (fs.existsSync(entry)) return entry;
  const parent = path.dirname(folder);
  return parent === folder ? undefined : findDotGit(parent);
}
