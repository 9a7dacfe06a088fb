import { decodeText, TestReceiptError } from '@test-receipt/receipt';
import type { Variant } from '@test-receipt/source/variants';
import type { Observation } from '@test-receipt/verify';
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import type { Files } from '../scratch/rewrite.ts';
import type { Trial } from './bench.ts';
import { contentIn } from './changed-files.ts';
import type { Outcome } from './outcome.ts';
import { type Patch, withLineFeeds } from './patch.ts';
import type { SortedChange } from './sort-change.ts';

export interface WrongFix extends Trial {
  /** The files in which it differs from head. */
  paths: string[];
  /** What to say if it survives. */
  shown: Omit<Observation, 'rule'>;
  /** The patch's name, if the user supplied it. */
  patch?: string;
}

const isSettledBy = ({ result }: Outcome): boolean => result !== 'passed';

export function madeFix({ path, text, kind, line, before, after }: Variant): WrongFix {
  const shown = {
    file: path,
    line,
    message: `No test fails with this wrong fix (${kind})`,
    before: before || undefined,
    after: after || undefined,
  };
  return { title: `${path}:${line} ${kind}`, files: { [path]: text }, bail: true, isSettledBy, paths: [path], shown };
}

/** A patch against base takes the place of the whole fix. The tests stay head's, whatever the patch does to them. */
export function suppliedFix({ name, against, files: patched }: Patch, change: SortedChange, root: string): WrongFix {
  const files = against === 'base' ? { ...change.baseSource, ...patched } : patched;
  const differences = Object.entries(files)
    .filter(([path]) => !change.isTestCode(path))
    .map(([path, content]) => ({ path, content, hunks: hunksBetween(contentIn(root, path), content) }))
    .filter(({ hunks }) => hunks.length > 0);

  const [first] = differences.filter(({ path }) => path in patched);
  if (!first) {
    const message = `${name} leaves the source as it is in the working tree, so it is no wrong fix.`;
    throw new TestReceiptError(
      'usage',
      message,
      'Give a patch of the source, not of the tests, that differs from the fix.',
    );
  }
  const linesMarked = (mark: string): string | undefined =>
    first.hunks
      .flatMap(({ lines }) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1)))
      .join('\n') || undefined;
  return {
    title: name,
    files: Object.fromEntries(differences.map(({ path, content }) => [path, content])),
    bail: true,
    isSettledBy,
    paths: differences.map(({ path }) => path).filter((path) => path in patched),
    patch: name,
    shown: {
      level: 'hold',
      file: first.path,
      line: first.hunks[0]!.oldStart,
      message: `No test fails with ${name}`,
      before: linesMarked('-'),
      after: linesMarked('+'),
    },
  };
}

function hunksBetween(before: Files[string], after: Files[string]): StructuredPatchHunk[] {
  const textOf = (content: Files[string]): string =>
    typeof content === 'string' ? content : withLineFeeds(decodeText(content ?? Buffer.alloc(0)));
  return structuredPatch('', '', textOf(before), textOf(after), '', '', { context: 0 }).hunks;
}
