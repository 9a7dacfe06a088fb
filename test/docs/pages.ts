// Reads the manual's pages, and holds the output that they show to the real one.
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { withSlashes } from '../support/platform.ts';
import { ROOT } from '../support/project.ts';

/** The pages under docs/, by their paths from the root of the repository. */
export const MANUAL = fs
  .readdirSync(path.join(ROOT, 'docs'))
  .flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

export interface CodeBlock {
  language: string;
  text: string;
  /** The paragraph before the block. */
  introduction: string;
}

/** `page` is a path from the root of the repository. */
export function readPage(page: string): string {
  return fs.readFileSync(path.join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
}

export function listCodeBlocks(page: string): CodeBlock[] {
  const text = readPage(page);
  return [...text.matchAll(/^```(\w*)\n([^]*?)^```$/gm)].map((match) => ({
    language: match[1]!,
    text: match[2]!,
    introduction: text.slice(0, match.index).trimEnd().split('\n\n').at(-1)!,
  }));
}

/** The one block in which a page shows output. A second would go unchecked, so it is refused. */
export function readSample(page: string): string {
  const samples = listCodeBlocks(page).filter(({ language }) => language === 'text');
  expect(samples, `the blocks of output in ${page}`).toHaveLength(1);
  return samples[0]!.text;
}

/** The first group of the first match in a page, which must have one. */
export function findInPage(page: string, pattern: RegExp): string {
  const found = pattern.exec(readPage(page))?.[1];
  if (!found) throw new Error(`${page} has nothing like ${pattern}`);
  return found;
}

/**
 * The sample must be whole lines of the output. In it, `…` stands for any text within a line, and a line of `…` alone for any
 * lines. Short commit ids, which have seven digits, may differ, and so may the separator in a path.
 */
export function expectSample(output: string, sample: string): void {
  const patterns = sample
    .trimEnd()
    .split('\n')
    .map((line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\b[\da-f]{7}\b/g, '[\\da-f]{7}'))
    .map((line) => (line === '…' ? '[^]*?' : line.replaceAll('…', '.*')));
  const plain = withSlashes(stripVTControlCharacters(output)).replaceAll('\r\n', '\n');
  // A mismatch is shown as a diff of the two texts.
  if (!new RegExp(`^${patterns.join('\n')}$`, 'm').test(plain)) expect(plain).toBe(sample);
}
