// What a replay's report does to a verdict.
import type { Policy, ReplayOutcome } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceiptOfCheckout, aRun, aTest, opened } from '../support/receipts.ts';

const SHIPS = aTest('ships');
const OLD = 'expect(quote(100, { fast: true })).toBe(599)';
const SOURCE = 'exports.quote = (cents) => cents + 499;\nexports.other = () => 1;\n';

async function judgeReplay(
  now: string,
  outcome: ReplayOutcome,
  { old = OLD, edit = 'cents +', policy = {} as Policy } = {},
) {
  const sources = [SOURCE, SOURCE.replace(edit, `0 + ${edit}`)];
  const [base, head] = [old, now].map((body, n) => {
    const text = `const { quote } = require('../src/cart');\ntest('ships', () => { ${body}; });\n`;
    return opened(aReceiptOfCheckout([aRun([SHIPS])], { 'src/cart.js': sources[n]!, [SHIPS.file!]: text }));
  });
  const [before, after] = sources.map((text) => ({ path: 'src/cart.js', text }));
  const replay = { tests: [{ test: SHIPS, causes: [SHIPS.file!], outcome, error: 'Expected: 599' }] };
  return judge({
    base,
    head: head!,
    location: '.',
    policy,
    replay,
    change: { files: [{ base: before, head: after }] },
  });
}

const EXAMPLE = 'expect(quote(200, { fast: true })).toBe(699)';
const REVIEW = 'review expectation-changed';

test.each<[string, Parameters<typeof judgeReplay>, string[]]>([
  ['a failure that reading did not see', [OLD, 'failed'], ['review old-tests-fail']],
  ['a failure beside an edit', [EXAMPLE, 'failed'], [REVIEW, 'note old-tests-fail']],
  [
    'the policy sets its level',
    [EXAMPLE, 'failed', { policy: { rules: { 'old-tests-fail': 'hold' } } }],
    ['hold old-tests-fail', REVIEW],
  ],
  [
    'the policy makes the edit a note',
    [EXAMPLE, 'failed', { policy: { rules: { 'expectation-changed': 'note' } } }],
    ['review old-tests-fail', 'note expectation-changed'],
  ],
  ['another example, and the old one holds', [EXAMPLE, 'passed'], ['note expectation-changed']],
  ['the old one is flaky', [EXAMPLE, 'flaky'], [REVIEW, 'note not-replayed']],
  ['the old one cannot load', [EXAMPLE, 'not-loaded'], [REVIEW, 'note not-replayed']],
  ['only other source changed', [EXAMPLE, 'passed', { edit: '1;' }], [REVIEW]],
  ['an option changed', [OLD.replace('true', 'false'), 'passed'], [REVIEW]],
  [
    'less of the result is looked at',
    ["expect(quote(1).toFixed(0)).toBe('500')", 'passed', { old: "expect(quote(1).toFixed(2)).toBe('500.00')" }],
    [REVIEW],
  ],
  [
    'a bound',
    ['expect(quote(2)).toBeLessThan(600)', 'passed', { old: 'expect(quote(1)).toBeLessThan(600)' }],
    [REVIEW],
  ],
])('%s', async (_, given, expected) => {
  expect((await judgeReplay(...given)).findings.map(({ level, rule }) => `${level} ${rule}`)).toEqual(expected);
});

test('an edit shows the failure, and keeps the id that it has without a replay', async () => {
  const [failed, unmade] = [await judgeReplay(EXAMPLE, 'failed'), await judgeReplay(EXAMPLE, 'not-run')];
  const details = [`Base's version of "ships" fails on the new source: Expected: 599`];
  expect(failed.findings[0]).toMatchObject({ id: unmade.findings[0]!.id, details });
  expect([failed, unmade].map(({ evidence }) => evidence.includes('replay'))).toEqual([true, false]);
});
