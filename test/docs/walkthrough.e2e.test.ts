// Follows docs/walkthrough.md as a reader would: from the tarball, in the system's shell, with packages from the registry.
import { exec } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { packTarball } from '../support/pack.ts';
import { type CodeBlock, expectSample, listCodeBlocks } from './pages.ts';

/** What this test run, or the CI service around it, has set and a reader's shell has not. */
const NOT_A_READERS = /^(TEST_RECEIPT_|VITEST|GITHUB_|GITLAB_|CI$|CI_|NODE_OPTIONS$)/;
const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_A_READERS.test(name))),
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};
const TEN_MINUTES = 600_000;

/** Standard error is part of the output, as on a terminal. */
function runInShell(line: string, cwd: string): Promise<{ exit: number; output: string }> {
  return new Promise((resolve) => {
    exec(`${line} 2>&1`, { cwd, env: ENVIRONMENT }, (error, output) =>
      resolve({ exit: error ? (error.code ?? -1) : 0, output }),
    );
  });
}

function findNamedFile({ introduction }: CodeBlock, cwd: string): string {
  const name = /(?:this as|Edit) `([^`]+)`:$/.exec(introduction)?.[1];
  if (!name) throw new Error(`This paragraph names no file for the block below it: ${introduction}`);
  return path.join(cwd, name);
}

function applyDiff(file: string, diff: string): void {
  const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) => diff.replace(other, '').replace(/^./gm, ''));
  const text = fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  expect(text).toContain(before);
  fs.writeFileSync(
    file,
    text.replace(before!, () => after!),
  );
}

test('each command of the walk-through works, and prints what the page shows', { timeout: TEN_MINUTES }, async () => {
  let cwd = path.dirname(packTarball());
  let output = '';
  const verdicts: string[] = [];

  async function runLine(line: string): Promise<void> {
    const result = await runInShell(line, cwd);
    output = result.output;
    const verdict = /^(CLEAR|REVIEW|HOLD) /m.exec(output)?.[1];
    expect(result.exit, `${line}\n${output}`).toBe(verdict === 'HOLD' ? 1 : 0);
    if (verdict) verdicts.push(verdict);
    if (line.startsWith('cd ')) cwd = path.join(cwd, line.slice('cd '.length));
  }

  for (const block of listCodeBlocks('docs/walkthrough.md')) {
    if (block.language === 'sh') for (const line of block.text.trimEnd().split('\n')) await runLine(line);
    else if (block.language === 'text') expectSample(output, block.text);
    else if (block.language === 'diff') applyDiff(findNamedFile(block, cwd), block.text);
    else fs.writeFileSync(findNamedFile(block, cwd), block.text);
  }
  expect(verdicts).toEqual(['CLEAR', 'HOLD', 'HOLD', 'CLEAR', 'HOLD', 'REVIEW']);
});
