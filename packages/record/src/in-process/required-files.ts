import { createRequire } from 'node:module';

/** The project's own files that a loaded CommonJS file required, directly or not. Node keeps no such list for ESM. */
export function listRequiredFiles(file: string | undefined): string[] {
  const start = file && createRequire(file).cache[file];
  const found = new Set(start ? [start] : []);
  for (const { children } of found) {
    for (const child of children) if (!/[/\\]node_modules[/\\]/.test(child.filename)) found.add(child);
  }
  return [...found].slice(1).map(({ filename }) => filename);
}
