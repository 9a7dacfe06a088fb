import fs from 'node:fs';
import path from 'node:path';
import type { Receipt } from '@test-receipt/receipt';
import type { SandboxRun } from '@test-receipt/sandbox';
import { type Finding, type Level, type RuleName } from '@test-receipt/verify';
import { describe, expect, it, vi } from 'vitest';
import { renderAudit } from '../../packages/cli/src/formats/text-audit.ts';
import type { AuditedCommit } from '../../packages/core/src/audit/audit.ts';
import { losesTestLines, namesOneCommit } from '../../packages/core/src/audit/history.ts';
import { failsOnlyAs, readRun } from '../../packages/core/src/audit/outcome.ts';
import { createProgress } from '../../packages/core/src/audit/progress.ts';
import { prune } from '../../packages/core/src/base/prune.ts';
import { summarize } from '../../packages/core/src/audit/summary.ts';
import { dedent } from '../support/dedent.ts';
import { temporaryFolder } from '../support/project.ts';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';

it.for([
  ['main', undefined, true],
  ['HEAD^2', undefined, true],
  ['main', 5, false],
  ['v1.0..', undefined, false],
  ['a...b', undefined, false],
  ['merge^-', undefined, false],
  [undefined, undefined, false],
] as const)('the range %s with the count %s names one commit: %s', ([range, maxCount, expected]) => {
  expect(namesOneCommit({ range, maxCount })).toBe(expected);
});

it.for<[string, string[], boolean]>([
  ['a changed line of a test', ['1\t1\tsrc/a.test.js'], true],
  ['a deleted test file', ['0\t40\ttests/test_a.py'], true],
  ['a changed snapshot', ['3\t1\tsrc/a.js', '1\t1\t__snapshots__/a.snap'], true],
  ['a name with a tab and a line break', ['0\t1\ttest/a\tb\nc.js'], true],
  ['a test renamed to what is none', ['0\t0\t', 'a.test.js', 'a.txt'], true],
  ['a test renamed and edited', ['1\t1\t', 'a.test.js', 'b.test.js'], true],
  ['a mere rename', ['0\t0\t', 'a.test.js', 'b.test.js', '2\t2\tsrc/a.js'], false],
  ['added lines', ['9\t0\ttest/a.js'], false],
  ['source and config', ['1\t1\tsrc/a.js', '1\t1\tjest.config.js'], false],
  ['a binary fixture', ['-\t-\ttest/fixtures/a.png'], false],
])('--edited-tests on %s', ([, numstat, expected]) => {
  expect(losesTestLines(numstat)).toBe(expected);
});

const passed = aTest('adds');
const failed = (title: string) => aTest(title, { status: 'failed' });
const red = (...tests: ReturnType<typeof aTest>[]) => aReceipt([aRun(tests)], { command: { exitCode: 1 } });

describe('a run of one tree', () => {
  const ran = (receipt: Receipt, more: Partial<SandboxRun> = {}): SandboxRun => ({
    receipt,
    file: 'run.json',
    exitCode: receipt.command.exitCode,
    stopped: false,
    ...more,
  });
  const nothing = (exitCode: number) => aReceipt([], { command: { argv: ['make'], exitCode, output: 'TS2304' } });
  const failedUsualBuild = ran(nothing(2));
  const refusal = { cause: 'it is too old', nextStep: 'Update it.' };

  it.for([
    ['red tests', ran(red(passed, failed('rounds')))],
    ['red tests beside a guessed build that fails', ran(red(passed, failed('rounds')), { failedUsualBuild })],
  ] as const)('with %s is judged and stored', ([, run]) => {
    expect(readRun(run, 60)).toEqual({ outcome: { receipt: run.receipt }, isSettled: true });
  });

  it.for([
    ['a failed build', ran(nothing(2), { buildFailed: true }), /^The build make failed\.\n.*TS2304/, false],
    ['no pass and a failed build', ran(red(failed('adds')), { failedUsualBuild }), /^The build make failed/, true],
    ['a hang', ran(nothing(1), { stopped: true }), /stopped after 60 s/, true],
    ['a kill', ran(nothing(137)), /was killed/, false],
    ['a missing program', ran(nothing(127), { notStarted: 'No such program.' }), /^No such program/, false],
    ['a failure before the runner', ran(nothing(1)), /exited 1, and started no runner.*\n.*TS2304/, false],
    ['an unknown runner', ran(nothing(0)), /--junit/, true],
    ['a refused runner', ran(aReceipt([aRun([], { refusal })])), /^jest could not be recorded: it is too old/, true],
  ] as const)('with %s has a cause', ([, run, cause, isSettled]) => {
    expect(readRun(run, 60)).toMatchObject({ outcome: { cause: expect.stringMatching(cause) }, isSettled });
  });

  it('needs no build for the very failures of the tree before it', () => {
    const before = red(passed, failed('rounds'));
    expect(failsOnlyAs(red(passed, failed('rounds')), before)).toBe(true);
    expect(failsOnlyAs(red(passed, failed('loads dist')), before)).toBe(false);
    expect(failsOnlyAs(red(failed('rounds')), before)).toBe(false);
  });
});

it('progress counts the trees that are not stored, and tells the time left', async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const entries = ['stored', 'a', 'b', 'c', 'd'].map((name) => ({
    file: `store/${name}`,
    isFilled: () => name === 'stored',
    load: () => undefined,
    save: () => {},
  }));
  const told: string[] = [];
  const progress = createProgress([...entries, ...entries], (line) => told.push(line));
  for (const [n, entry] of entries.slice(1, 4).entries()) {
    const work = () => vi.advanceTimersByTimeAsync(n === 0 ? 80_000 : 10_000);
    await progress.track(entry, { commit: `c${n}`, tree: '' }, work);
  }
  expect(told).toEqual([
    'Using stored runs for 1 of 5 trees. To run them again, delete store',
    'Running the tests of c0 (1 of 4)',
    'Still at it after 60 s',
    'Running the tests of c1 (2 of 4, about 4 min left)',
    'Running the tests of c2 (3 of 4, about 20 s left)',
  ]);
});

it.for([
  [{ entries: 2, bytes: 1000 }, ['2', '3']],
  [{ entries: 9, bytes: 35 }, ['1', '2', '3']],
] as const)('the store keeps what was used last, within %o', ([bound, kept]) => {
  const folder = temporaryFolder('store');
  for (const n of [2, 0, 3, 1]) {
    fs.writeFileSync(path.join(folder, String(n)), 'x'.repeat(10));
    fs.utimesSync(path.join(folder, String(n)), 1000 + n, 1000 + n);
  }
  prune(folder, bound);
  expect(fs.readdirSync(folder).sort()).toEqual(kept);
});

it('the text tells red runs from weakened tests, and obeys nothing in a subject or a cause', () => {
  const found = (level: Level, rule: RuleName): Finding => ({ id: 'abc123', level, rule, message: 'why' });
  const removed = found('hold', 'test-removed');
  const commits: AuditedCommit[] = [
    { commit: '1111111', subject: '\x1b[2J ##[error]', verdict: 'clear', findings: [found('note', 'test-removed')] },
    { commit: '2222222', subject: 'Drop two', verdict: 'hold', findings: [removed, { ...removed }] },
    { commit: '3333333', subject: 'Break it', verdict: 'hold', findings: [found('hold', 'run-failed'), removed] },
    { commit: '4444444', subject: 'Mock it', verdict: 'review', findings: [found('review', 'mock-added')] },
    { commit: '5555555', subject: 'Upgrade', cause: 'The build failed.\n::error::x', findings: [] },
  ];
  const text = renderAudit({ commits, summary: summarize(commits) }, { verbose: false, root: '.' });
  expect(text.trim()).toBe(
    dedent(`
      1111111  CLEAR   \\u001b[2J ##\\u005berror]
      2222222  HOLD    Drop two
        abc123  test-removed  why
        abc123  test-removed  why
      3333333  HOLD    Break it
        abc123  run-failed    why
        abc123  test-removed  why
      4444444  REVIEW  Mock it
        abc123  mock-added  why
      5555555  -       Upgrade
        Not judged: The build failed.
        \\u003a:error::x

      5 commits: 1 clear, 1 review, 2 hold, 1 not judged
      Raised for weakened or changed tests: 3 commits
        hold    test-removed  2 commits, 3 findings
        review  mock-added    1 commit, 1 finding
      Raised for red or unfinished runs: 1 commit
        hold    run-failed    1 commit, 1 finding
    `).trim(),
  );
});
