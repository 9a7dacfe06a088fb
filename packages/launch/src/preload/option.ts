import path from 'node:path';

/** As any version takes it in NODE_OPTIONS: old ones read no `=` here, and no quotes. */
export function requireOption(file: string): string {
  return `--require ${/[\s"]/.test(file) ? `"${file.replace(/["\\]/g, '\\$&')}"` : file}`;
}

export function preloadOption(): string {
  return requireOption(path.join(import.meta.dirname, 'preload.cjs'));
}
