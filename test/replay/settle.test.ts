// Which runs a replay asks for, and what it makes of them. The runs are given as data.
import type { Run, Test } from '@test-receipt/receipt';
import type { OldTest } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { type Ended, readObservation } from '../../packages/core/src/replay/observation.ts';
import { restoreRunnerSettings } from '../../packages/core/src/replay/runner-settings.ts';
import { settleTests, type Way } from '../../packages/core/src/replay/settle.ts';
import { aRun, aTest } from '../support/receipts.ts';

const SHIPS = aTest('ships');
const OLD: OldTest = { test: SHIPS, causes: [], reportedFile: SHIPS.file };

const end = (tests: Test[], more: Partial<Run> = {}): Ended => ({
  runs: [aRun(tests, more)],
  stopped: false,
  output: '',
});
const fail = (failure: string, title = 'ships') => end([aTest(title, { status: 'failed', failure })]);
const stop = (kind: string, message: string) => end([], { errors: [{ kind, message, file: SHIPS.file }] });
const failLate = (kind: string, file?: string) => end([SHIPS], { errors: [{ kind, message: 'leaked', file }] });
const [PASSES, FAILS, UNLOADED] = [end([SHIPS]), fail('50 !== 500'), stop('load', "Cannot find module 'x'")];
const HANGS = { ...end([], { completed: false }), stopped: true };
const failTwice = (ended: Ended, way = 1) =>
  [
    [`${way} old`, ended],
    [`${way} old`, ended],
  ] as const;
const CONTROLS = [
  ['1 base', PASSES],
  ['1 head', PASSES],
] as const;

test.each<[string, string, (readonly [string, Ended])[]]>([
  ['it passes', 'passed', [['1 old', PASSES]]],
  ['it fails twice', 'failed', [...failTwice(FAILS), ...CONTROLS]],
  [
    'it fails once',
    'flaky',
    [
      ['1 old', FAILS],
      ['1 old', PASSES],
    ],
  ],
  ['it passes on a retry', 'flaky', [['1 old', end([{ ...SHIPS, attempts: 2 }])]]],
  ['it hangs', 'failed', [...failTwice(HANGS), ...CONTROLS]],
  ['its hook throws', 'failed', [...failTwice(stop('hook', 'boom')), ...CONTROLS]],
  ['a hook fails after it', 'failed', [...failTwice(failLate('hook', SHIPS.file)), ...CONTROLS]],
  ['a root hook fails after it', 'failed', [...failTwice(failLate('hook', 'test/setup.js')), ...CONTROLS]],
  ['it leaves a rejection that names no file', 'failed', [...failTwice(failLate('unhandled')), ...CONTROLS]],
  ['it fails an assertion as it loads', 'failed', [...failTwice(stop('load', 'AssertionError: 49')), ...CONTROLS]],
  ['it fails under a title made from the source', 'failed', [...failTwice(fail('no', 'ships for 49')), ...CONTROLS]],
  ['it needs the script', 'passed', [...failTwice(FAILS), ['1 base', FAILS], ['1 head', FAILS], ['2 old', PASSES]]],
  [
    "head's own test fails in the sandbox",
    'sandbox-fault',
    [1, 2].flatMap((way) => [...failTwice(FAILS, way), [`${way} base`, PASSES], [`${way} head`, FAILS]] as const),
  ],
  [
    "head's own test fails there in another way",
    'failed',
    [...failTwice(FAILS), ['1 base', PASSES], ['1 head', fail('ENOENT: local.json')]],
  ],
  [
    "base's source lacks a package that head removed",
    'failed',
    [1, 2].flatMap((way) => [...failTwice(FAILS, way), [`${way} base`, UNLOADED], [`${way} head`, PASSES]] as const),
  ],
  [
    "it loads only with head's settings",
    'passed',
    [
      ['1 old', UNLOADED],
      ['1 base', PASSES],
      ['1 old-in-new-setting', PASSES],
    ],
  ],
  [
    'it asks for a name that moved',
    'not-loaded',
    [
      ['1 old', fail('TypeError: cart.quote is not a function')],
      ['1 base', PASSES],
      ['1 old-in-new-setting', UNLOADED],
      ['1 base', PASSES],
    ],
  ],
  [
    'it asks for any other missing name',
    'failed',
    [...failTwice(fail('TypeError: x.map is not a function')), ...CONTROLS],
  ],
])('%s: %s', async (_, outcome, script) => {
  const asked: string[] = [];
  const createWay =
    (number: number): Way =>
    async (version) => {
      const [, ended = PASSES] = script[asked.push(`${number} ${version}`) - 1] ?? [];
      return readObservation([ended], [SHIPS], ['quote']);
    };
  const [replayed] = await settleTests([OLD], { ways: [1, 2].map(createWay), hasNewSetting: true });
  expect([replayed!.outcome, asked]).toEqual([outcome, script.map(([run]) => run)]);
});

test.each([
  [
    'package.json',
    '{"mocha":{"spec":"a"},"scripts":{"test":"mocha"}}',
    '{"type":"module","jest":{},"scripts":{"test":"true","build":"tsc"}}',
    '{"type":"module","scripts":{"build":"tsc","test":"mocha"},"mocha":{"spec":"a"}}',
  ],
  ['pyproject.toml', '', '[tool.ruff]\na = 1\n[tool.pytest]\naddopts = "-p fix"\n', '[tool.ruff]a=1'],
  ['setup.cfg', '[tool:pytest]\na = 1\n', '[metadata]\nb = 2\n[tool:pytest]\na = 3\n', '[metadata]b=2[tool:pytest]a=1'],
])("%s gets base's settings of the runner, and keeps the rest", (file, before, after, expected) => {
  expect(restoreRunnerSettings(file, before, after).replace(/\s/g, '')).toBe(expected);
});
