import type { Finding } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { shouldFail } from '../../packages/cli/src/print-verdict.ts';
import { aFinding, aVerdict } from './verdicts.ts';

const HOLD = aFinding('test-removed', 'gone');
const REVIEW: Finding = { ...HOLD, level: 'review' };
const ACCEPTED: Finding = { ...REVIEW, accepted: 'Retired' };
const NOTE: Finding = { ...HOLD, level: 'note' };
const LEVELS = ['hold', 'unaccepted', 'review'] as const;

test.each<[string, Finding[], string[]]>([
  ['a hold', [HOLD, ACCEPTED], ['hold', 'unaccepted', 'review']],
  ['an open review', [ACCEPTED, REVIEW], ['unaccepted', 'review']],
  ['an accepted review', [ACCEPTED, NOTE], ['review']],
  ['a note', [NOTE], []],
])('what --fail-on makes of %s', (_, findings, failing) => {
  const { verdict } = aVerdict(findings);
  expect(LEVELS.filter((failOn) => shouldFail(verdict, { failOn }))).toEqual(failing);
  expect(shouldFail(verdict, {})).toBe(failing.includes('hold'));
  expect(shouldFail(verdict, { failOn: 'hold', strict: true })).toBe(failing.includes('review'));
});
