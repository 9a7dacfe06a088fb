// The examples of the reference pages. An example is the files that a page shows, and the output that follows them:
//
//   `src/cart.js`:              a paragraph that is only a path names the file in the code block below it
//   ```diff                     a diff gives both sides, and any other block a file that does not change
//
//   <!-- output of: diff -->    the arguments of the command whose output is the code block below it
//
// An output with no files of its own is of the files before it. `node test/run.mjs docs/samples --update` writes the
// outputs into the pages.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/project.ts';

export interface Example {
  args: string[];
  base: Record<string, string>;
  head: Record<string, string>;
}

/** Stands for base's commit, whose id differs in each run. */
export const BASE_COMMIT = '4c1d9e27b0a35f68d1c4e9a02b7f3d5816ce90ab';

const FILE = /^`([^`\n]+)`:\n\n```(\w+)\n(.*?)^```$/gms;
const OUTPUT = /(?<=^<!-- output of: ([^\n]+) -->\n```\w+\n).*?(?=^```$)/gms;

export function locatePage(name: string): string {
  return path.join(ROOT, 'docs', name);
}

/** The text of a page, with each of its outputs made anew. */
export async function refreshOutputs(name: string, run: (example: Example) => Promise<string>): Promise<string> {
  const page = fs.readFileSync(locatePage(name), 'utf8');
  const outputs: string[] = [];
  let files: RegExpExecArray[] = [];
  let start = 0;
  for (const { 1: command, index } of page.matchAll(OUTPUT)) {
    const own = [...page.slice(start, index).matchAll(FILE)];
    if (own.length > 0) files = own;
    start = index;
    const output = await run({ args: command!.split(' '), base: readSide(files, '+'), head: readSide(files, '-') });
    // On Windows, a finding's path has backslashes.
    outputs.push(output.replaceAll(path.sep, '/'));
  }
  if (outputs.length === 0) throw new Error(`${name} has no sample output`);
  return page.replace(OUTPUT, () => outputs.shift()!);
}

/** One side of the files, which lacks the lines of a diff that have the `absent` mark. */
function readSide(files: RegExpExecArray[], absent: '+' | '-'): Record<string, string> {
  const dropMarks = (diff: string) =>
    diff
      .split('\n')
      .filter((line) => !line.startsWith(absent))
      .map((line) => line.slice(2))
      .join('\n');
  return Object.fromEntries(files.map(([, file, kind, text]) => [file, kind === 'diff' ? dropMarks(text!) : text]));
}
