// `old-tests-fail` for tests that passed in base, and whose version in base fails on head's source.
import { buildNameKey } from '@test-receipt/receipt';
import type { Comparison, RawFinding } from '../../rule-context.ts';
import { formatTitle, splitMessage } from '../../wording.ts';
import { describeTests } from '../reporting/tests.ts';

const MAX_FAILURE_LINES = 12;
const MAX_SUMMARY_LENGTH = 160;
const STACK_FRAME = /^\s+at\s/;

export function* reportOldTestsOnHead({ replay, tests }: Comparison): Iterable<RawFinding> {
  const failed = replay?.tests.filter(({ outcome }) => outcome === 'failed') ?? [];
  if (failed.length === 0) return;
  const successors = new Map(tests.pairs.map(({ base, head }) => [buildNameKey(base.test), head.test]));

  for (const { test: old, causes, error } of failed) {
    const test = successors.get(buildNameKey(old)) ?? old;
    const lines = splitMessage(error);
    const told = lines.filter((line) => !STACK_FRAME.test(line));
    yield {
      ...describeTests([test], "base's version fails on the new source"),
      observed: told.slice(0, MAX_FAILURE_LINES),
      failure: {
        tests: [old, test],
        files: [...causes, old.file ?? '', test.file ?? ''],
        summary: `Base's version of "${formatTitle(old)}" fails on the new source${summarize(told)}`,
      },
      formerly: {
        file: test.file,
        message: `${formatTitle(test)}: base's version of it fails on the new source`,
        details: lines,
      },
    };
  }
}

function summarize(lines: string[]): string {
  const text = lines.join(' ').replace(/\s+/g, ' ').trim();
  if (text === '') return '';
  return text.length > MAX_SUMMARY_LENGTH ? `: ${text.slice(0, MAX_SUMMARY_LENGTH)}…` : `: ${text}`;
}
