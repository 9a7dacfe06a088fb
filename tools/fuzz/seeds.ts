import fs from 'node:fs';
import { globSync } from 'tinyglobby';

const LARGEST = 40_000;

/** The texts of the files under a folder, in an order that does not depend on the file system. */
export function readTexts(folder: string | undefined, ...patterns: string[]): string[] {
  if (!folder) return [];
  return globSync(patterns, { cwd: folder, absolute: true, ignore: ['**/node_modules', '**/*venv'] })
    .sort()
    .filter((file) => fs.statSync(file).size <= LARGEST)
    .map((file) => fs.readFileSync(file, 'utf8'));
}

/** The fixtures that the project's own tests hold in template literals. */
export function extractFixtures(folder: string, pattern: RegExp): string[] {
  return readTexts(folder, '**/*.ts')
    .flatMap((text) => [...text.matchAll(/`((?:[^`\\]|\\[^])*)`/g)])
    .map(([, literal]) =>
      literal!
        .replace(/\$\{[^}]*\}/g, '')
        .replace(/\\([^])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
    )
    .filter((fixture) => pattern.test(fixture));
}
