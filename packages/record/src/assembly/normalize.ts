import { memoize, type Run, type RunReport, type Test } from '@test-receipt/receipt';
import { createMask, type Mask } from '../secrets/mask.ts';
import { toRepoPath } from '../system/paths.ts';

const MAX_MESSAGE = 4000;
const MAX_SHORT_MESSAGE = 300;
/** Failures past this many keep only a short message, so that a run in which everything fails stays small. */
const FULL_MESSAGES = 200;
/** Text is masked this far beyond the cut, so that the cut never leaves the first half of a secret. */
const MARGIN = 8000;

/** The runs of a command as a receipt would hold them, for a caller that needs no receipt. */
export function normalizeRuns(reports: RunReport[], root: string, argv: string[]): Run[] {
  const mask = createMask({ root, directory: root, argv, env: process.env, reports });
  return reports.map((report) => normalizeRun(report, root, mask));
}

/** The run as a receipt holds it: relative paths, no secrets, bounded text. */
export function normalizeRun(report: RunReport, root: string, mask: Mask): Run {
  const normalizePath = memoize((file: string) => toRepoPath(root, file, report.directory));
  const maskAndClip = (text: string, maxLength: number): string => {
    const clean = mask.text(text.slice(0, maxLength + MARGIN)).trim();
    return clean.length > maxLength ? `${clean.slice(0, maxLength)}…` : clean;
  };
  const shorten = memoize((text: string) => maskAndClip(text, MAX_SHORT_MESSAGE));
  let messages = 0;
  const normalizeMessage = (text: string): string =>
    ++messages <= FULL_MESSAGES ? maskAndClip(text, MAX_MESSAGE) : shorten(text);
  const normalizePaths = (files: string[]): string[] => [...new Set(files.map(normalizePath))].sort();

  const normalizeTest = (test: Test): Test => ({
    title: test.title.map((each) => mask.title(String(each))),
    file: test.file ? normalizePath(test.file) : undefined,
    project: test.project ? mask.title(test.project) : undefined,
    status: test.status,
    line: toWholeNumber(test.line) || undefined,
    durationMs: toWholeNumber(test.durationMs),
    attempts: (test.attempts ?? 1) > 1 ? toWholeNumber(test.attempts) : undefined,
    reason: test.reason ? shorten(test.reason) : undefined,
    notRunCause: test.status === 'notRun' ? test.notRunCause : undefined,
    failure: test.failure ? normalizeMessage(test.failure) : undefined,
    assertions: toWholeNumber(test.assertions),
    unexpectedPass: test.unexpectedPass || undefined,
    rewritten: test.rewritten || undefined,
  });

  return {
    runner: report.runner,
    version: report.version,
    runtime: report.runtime,
    directory: normalizePath(report.directory),
    config: report.config ? normalizePath(report.config) : undefined,
    shard: report.shard,
    args: mask.commandLine(report.args),
    exitCode: report.exitCode,
    completed: report.completed,
    refusal: report.refusal && { cause: shorten(report.refusal.cause), nextStep: shorten(report.refusal.nextStep) },
    filters: report.filters.map(shorten),
    bailed: report.bailed || undefined,
    focused: normalizePaths(report.focused),
    disabledChecks: [...new Set(report.disabledChecks.map(shorten))],
    errors: report.errors.map(({ kind, file, tolerated, ...error }) => ({
      kind,
      message: normalizeMessage(error.message),
      file: file ? normalizePath(file) : undefined,
      tolerated: tolerated || undefined,
    })),
    files: normalizePaths([...report.files, ...collectFiles(report.tests)]),
    tests: report.tests.map(normalizeTest),
  };
}

function collectFiles(tests: Test[]): Set<string> {
  const files = new Set<string>();
  for (const { file } of tests) if (file) files.add(file);
  return files;
}

function toWholeNumber(value: number | undefined): number | undefined {
  return typeof value === 'number' && value >= 0 && value < Infinity ? Math.round(value) : undefined;
}
