// Verdicts made as data, for tests of how they are shown.
import type { Judged } from '@test-receipt/core';
import { countTests, type Receipt, type Test } from '@test-receipt/receipt';
import { type Finding, RULES, createReceiptSet, type Summary, type Verdict } from '@test-receipt/verify';
import {
  RECEIPTS_FORMATS,
  type ReceiptsFormat,
  type RenderOptions,
  VERDICT_FORMATS,
  type VerdictFormat,
} from '../../packages/cli/src/formats/index.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';

export function aFinding(rule: Finding['rule'], message: string, more: Partial<Finding> = {}): Finding {
  const level = more.level ?? (RULES[rule].level as Finding['level']);
  const advice = level === 'note' || more.accepted ? undefined : RULES[rule].advice;
  return { id: '3fa1c2', rule, level, message, advice, ...more };
}

export function aSummary(tests: Test[], more: Partial<Summary> = {}): Summary {
  return { counts: countTests(tests), runners: ['jest'], commands: ['jest'], exitCode: 0, completed: true, ...more };
}

export function aVerdict(findings: Finding[], more: Partial<Verdict> = {}, tests = [aTest('adds')]): Judged {
  const level = findings[0]?.level ?? 'note';
  const verdict: Verdict = {
    verdict: level === 'note' ? 'clear' : level,
    headline: level === 'note' ? 'The tests ran and passed' : RULES[findings[0]!.rule].headline,
    signerChecked: true,
    evidence: ['receipts'],
    head: aSummary(tests),
    findings,
    ...more,
  };
  const receipts = opened(aReceipt([aRun(tests)]));
  return { verdict, base: verdict.base && receipts, head: receipts };
}

export async function rendered(format: VerdictFormat, judged: Judged, options: Partial<RenderOptions> = {}) {
  const { renderVerdict } = await VERDICT_FORMATS[format]();
  return renderVerdict(judged, { verbose: false, root: '.', ...options });
}

export async function shown(format: ReceiptsFormat, receipt: Receipt, { verbose = false } = {}) {
  const { renderReceipts } = await RECEIPTS_FORMATS[format]();
  return renderReceipts(createReceiptSet(opened(receipt)), { verbose, root: '.' });
}

export const numbered = (count: number, text: string) => Array.from({ length: count }, (_, n) => `${text} ${n}`);

const passing = (count: number) => numbered(count, 'test').map((title) => aTest(title));

export const WEAKENED = aVerdict(
  [
    aFinding('test-removed', 'name › is set: gone', { file: 'tests/name.test.js', line: 31, lineInBase: true }),
    aFinding('assertion-weakened', 'name › is read back', {
      id: 'c55d10',
      file: 'tests/name.test.js',
      line: 6,
      before: "expect(name()).toBe('foo')",
      after: 'expect(name()).toBeDefined()',
    }),
    aFinding('newly-flaky', 'saves: passed on attempt 2', { id: '9b07e4', file: 'tests/io.test.js', line: 9 }),
    aFinding('environment-changed', 'node 20 → 24', { id: '77aa01' }),
  ],
  {
    signerChecked: false,
    removedTests: 1,
    evidence: ['receipts'],
    base: aSummary(passing(12), { commit: '8247364'.padEnd(40, '0') }),
    head: aSummary([...passing(10), aTest('later', { status: 'skipped' })]),
  },
);
