// A mutant, made by a mutator or supplied as a patch, as a run of the tests, and that run as a line of the report.
import { decodeText, TestReceiptError } from '@test-receipt/receipt';
import { type Files, quoteOutput } from '@test-receipt/sandbox';
import { type MutantDescription, type MutantResult, type MutantStatus, nameMutant } from '@test-receipt/verify';
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { readInTree } from './change/changed-files.ts';
import type { ClassifiedChange } from './change/classify.ts';
import { normalizeLineEnds, type Patch } from './change/patch.ts';
import type { Mutant } from './mutators/choose.ts';
import type { RunRequest } from './run/request.ts';
import { listFailed, type RunResult } from './run/result.ts';

export interface MutantRun extends RunRequest {
  /** The files in which the mutant itself differs from head. */
  paths: string[];
  description: MutantDescription;
}

const STATUSES: Record<RunResult['status'], MutantStatus> = {
  passed: 'survived',
  failed: 'killed',
  timeout: 'timeout',
  'compile-error': 'compile-error',
  refused: 'refused',
};

export function planMadeMutant({ path, text, mutator, line, before, after }: Mutant): MutantRun {
  return planRun({ [path]: text }, [path], {
    origin: { kind: 'mutator', name: mutator },
    file: path,
    line,
    before: before || undefined,
    after: after || undefined,
  });
}

/** A patch against base takes the place of the whole change of source. The tests stay head's, whatever it does to them. */
export function planSuppliedMutant(patch: Patch, change: ClassifiedChange, root: string): MutantRun {
  const files = patch.against === 'base' ? { ...change.baseSource, ...patch.files } : patch.files;
  const differences = Object.entries(files)
    .filter(([path]) => !change.isTestCode(path))
    .map(([path, content]) => ({ path, content, hunks: findHunks(readInTree(root, path), content) }))
    .filter(({ hunks }) => hunks.length > 0);

  const patched = differences.filter(({ path }) => path in patch.files);
  const [first] = patched;
  if (!first?.hunks[0]) {
    throw new TestReceiptError(
      'usage',
      `${patch.name} leaves the source as it is in the working tree, so it is no wrong fix.`,
      'Give a patch of the source, not of the tests, that differs from the fix.',
    );
  }
  const lines = first.hunks.flatMap((hunk) => hunk.lines);
  const joinLines = (mark: '-' | '+'): string | undefined =>
    lines.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : [])).join('\n') || undefined;
  return planRun(
    Object.fromEntries(differences.map(({ path, content }) => [path, content])),
    patched.map(({ path }) => path),
    {
      origin: { kind: 'patch', name: patch.name },
      file: first.path,
      line: first.hunks[0].oldStart,
      before: joinLines('-'),
      after: joinLines('+'),
    },
  );
}

/** Throws for a supplied patch that does not run, which is the user's mistake. */
export function reportMutant({ description, result }: MutantRun): MutantResult {
  if (!result) return { ...description, status: 'no-coverage' };
  if (description.origin.kind === 'patch' && result.status === 'compile-error') {
    const message = `With ${description.origin.name} the code does not compile, load or lint, so no test was put to it.`;
    const output = result.errors[0]?.message ?? result.output;
    throw new TestReceiptError('cannot-tell', message + quoteOutput({ output }), 'Give a wrong fix that runs.');
  }
  const { status, refusedEffect } = result;
  return { ...description, status: STATUSES[status], killedBy: listFailed(result)[0], refusedEffect };
}

function planRun(files: Files, paths: string[], description: MutantDescription): MutantRun {
  const isSettledBy = ({ status }: RunResult): boolean => status !== 'passed';
  return { title: nameMutant(description), files, paths, description, bail: true, isSettledBy };
}

function findHunks(before: Files[string], after: Files[string]): StructuredPatchHunk[] {
  const readText = (content: Files[string]): string =>
    typeof content === 'string' ? content : normalizeLineEnds(decodeText(content ?? Buffer.alloc(0)));
  return structuredPatch('', '', readText(before), readText(after), '', '', { context: 0 }).hunks;
}
