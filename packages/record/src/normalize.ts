import type { Run, Test } from '@test-receipt/receipt';
import { storedPath } from './checkout.ts';
import type { Mask } from './mask.ts';
import type { RunReport } from './report.ts';

const MAX_MESSAGE = 4000;
const MAX_SHORT_MESSAGE = 300;
/** Failures past this many keep only a short message, so that a run in which everything fails stays small. */
const FULL_MESSAGES = 200;
/** Masked beyond the cut, so that the cut never leaves the first half of a secret. */
const MARGIN = 8000;

/** The run as a receipt holds it: relative paths, no secrets, bounded text. */
export function normalize(report: RunReport, root: string, mask: Mask): Run {
  const stored = cached((file) => storedPath(root, file, report.directory));
  const bounded = (text: string, most: number): string => {
    const clean = mask.text(text.slice(0, most + MARGIN)).trim();
    return clean.length > most ? `${clean.slice(0, most)}…` : clean;
  };
  const short = cached((text) => bounded(text, MAX_SHORT_MESSAGE));
  let messages = 0;
  const message = (text: string): string => (++messages <= FULL_MESSAGES ? bounded(text, MAX_MESSAGE) : short(text));
  const paths = (files: string[]): string[] => [...new Set(files.map(stored))].sort();

  const normalizeTest = (test: Test): Test => ({
    title: test.title.map((each) => mask.title(String(each))),
    file: test.file ? stored(test.file) : undefined,
    project: test.project ? mask.title(test.project) : undefined,
    status: test.status,
    line: wholeNumber(test.line) || undefined,
    durationMs: wholeNumber(test.durationMs),
    attempts: (test.attempts ?? 1) > 1 ? wholeNumber(test.attempts) : undefined,
    reason: test.reason ? short(test.reason) : undefined,
    failure: test.failure ? message(test.failure) : undefined,
    assertions: wholeNumber(test.assertions),
    unexpectedPass: test.unexpectedPass || undefined,
    rewritten: test.rewritten || undefined,
  });

  return {
    runner: report.runner,
    version: report.version,
    runtime: report.runtime,
    directory: stored(report.directory),
    config: report.config ? stored(report.config) : undefined,
    shard: report.shard,
    args: mask.commandLine(report.args),
    exitCode: report.exitCode,
    completed: report.completed,
    refusal: report.refusal && { cause: short(report.refusal.cause), nextStep: short(report.refusal.nextStep) },
    filters: report.filters.map(short),
    focused: paths(report.focused),
    disabledChecks: [...new Set(report.disabledChecks.map(short))],
    errors: report.errors.map(({ kind, file, tolerated, ...error }) => ({
      kind,
      message: message(error.message),
      file: file ? stored(file) : undefined,
      tolerated: tolerated || undefined,
    })),
    files: paths([...report.files, ...filesOf(report.tests)]),
    tests: report.tests.map(normalizeTest),
  };
}

function filesOf(tests: Test[]): Set<string> {
  const files = new Set<string>();
  for (const { file } of tests) if (file) files.add(file);
  return files;
}

function wholeNumber(value: number | undefined): number | undefined {
  return typeof value === 'number' && value >= 0 && value < Infinity ? Math.round(value) : undefined;
}

function cached(compute: (key: string) => string): (key: string) => string {
  const known = new Map<string, string>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}
