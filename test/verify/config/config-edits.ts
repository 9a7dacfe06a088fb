// Judges edits of config in process, as a command in the checkout would.
import { classifyBasisFile, packBasis, sha256 } from '@test-receipt/receipt';
import type { Finding, JudgeInput } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { judge } from '../../support/judge.ts';
import { aReceipt, aRun, aTest, opened } from '../../support/receipts.ts';

/** By path, a text in which `«old→new»` marks what changes. A side on which it is empty has no such file. */
export type Files = Record<string, string>;

/** Each finding is its rule, and then its old and new keys, or else its message. */
export type Row = [title: string, files: Files, ...findings: string[]];

const SHARED_FILE = /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|vite\.config\.\w+)$/;

export function readSide(marked: string, side: 'base' | 'head'): string {
  return marked.replace(/«([^→»]*)→([^»]*)»/g, side === 'base' ? '$1' : '$2');
}

export async function judgeConfig(runner: string, files: Files, more: Partial<JudgeInput> = {}): Promise<Finding[]> {
  const pick = (path: string, side: 'base' | 'head') => {
    const text = readSide(files[path]!, side);
    return text === '' ? undefined : { path, text };
  };
  const record = (side: 'base' | 'head') => {
    const entries = Object.keys(files)
      .filter((path) => SHARED_FILE.test(path) || classifyBasisFile(path) === 'config')
      .flatMap((path) => pick(path, side) ?? [])
      .map(({ path, text }) => ({ path, kind: 'config' as const, digest: sha256(text) }));
    const config = entries.find(({ path }) => path.includes('.config.'))?.path;
    return opened(aReceipt([aRun([aTest('passes')], { runner, config })], { basis: packBasis(entries, true) }));
  };
  const all = Object.keys(files).map((path) => ({ base: pick(path, 'base'), head: pick(path, 'head') }));
  const change = { files: all.filter(({ base, head }) => base?.text !== head?.text) };
  const { findings } = await judge({ base: record('base'), head: record('head'), location: '.', change, ...more });
  return findings.filter(({ rule }) => rule !== 'environment-changed');
}

export function testConfig(runner: string, rows: Row[]): void {
  test.each(rows)(`${runner}: %s`, async (_, files, ...expected) => {
    const findings = await judgeConfig(runner, files);
    const lines = findings.map(({ rule, message, before, after }) =>
      before === undefined ? `${rule} ${message}` : `${rule} ${before} ⇒ ${after}`,
    );
    expect(lines).toEqual(expected);
  });
}

export function withScripts(scripts: Record<string, string>): Files {
  return { 'package.json': JSON.stringify({ scripts }) };
}
