import path from 'node:path';

/** Spells `--require` as every Node takes it in NODE_OPTIONS: old ones read no `=` here, and no quotes. */
export function formatRequireOption(file: string): string {
  return `--require ${/[\s"]/.test(file) ? `"${file.replace(/["\\]/g, '\\$&')}"` : file}`;
}

export function formatPreloadOption(): string {
  return formatRequireOption(path.join(import.meta.dirname, 'preload.cjs'));
}
