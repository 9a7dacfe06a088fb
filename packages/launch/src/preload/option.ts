import path from 'node:path';

/** As NODE_OPTIONS takes it. Quoted only where it must be, since Node 10 and older read no quotes. */
export function requireOption(file: string): string {
  return `--require=${/[\s"]/.test(file) ? `"${file.replace(/["\\]/g, '\\$&')}"` : file}`;
}

export function preloadOption(): string {
  return requireOption(path.join(import.meta.dirname, 'preload.cjs'));
}
