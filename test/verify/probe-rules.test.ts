// The rules that judge a probe's report.
import type { MutantResult, ProbeReport } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened } from '../support/receipts.ts';

type Finished = Extract<ProbeReport, { kind: 'finished' }>;

const NEW = aTest('is new');

const aMutant = (status: MutantResult['status'], more: Partial<MutantResult> = {}): MutantResult => ({
  origin: { kind: 'mutator', name: 'number changed' },
  file: 'src/price.js',
  line: 3,
  before: 'return 0;',
  after: 'return 1;',
  status,
  ...more,
});
const PATCH = { origin: { kind: 'patch', name: 'wrong.patch' } } as const;

const finished = (more: Partial<Finished>): Finished => ({
  kind: 'finished',
  changesSource: true,
  wantsMutants: true,
  mutants: [aMutant('killed')],
  newTests: undefined,
  uncovered: [],
  protection: undefined,
  unmutable: [],
  spared: [],
  irregular: [],
  flakyTests: 0,
  ...more,
});
const onBase = (more: Partial<Finished['newTests']>) =>
  finished({
    newTests: {
      tests: [NEW],
      hasTimedOut: false,
      refusedEffect: undefined,
      notPassed: [],
      failedAssertions: 0,
      ...more,
    },
  });
const REFUND = { name: 'refund', line: 8 };
const UNLOADED = { file: 'src/price.js', isLoaded: false, owner: undefined, lines: [{ line: 3, text: 'return 0;' }] };
const IN_C = { path: 'src/round.c', cause: { kind: 'language' } } as const;

test.each<[string, ProbeReport, string[]]>([
  ['every mutant is killed, or times out', finished({ mutants: [aMutant('killed'), aMutant('timeout')] }), []],
  ['a mutant survives', finished({ mutants: [aMutant('survived')] }), ['review wrong-fix-survived']],
  ['a patch survives', finished({ mutants: [aMutant('survived', PATCH)] }), ['hold wrong-fix-survived']],
  [
    'survivors that read the same are in two functions',
    finished({ mutants: [aMutant('survived'), aMutant('survived', { line: 9, owner: REFUND })] }),
    ['review wrong-fix-survived', 'review wrong-fix-survived'],
  ],
  [
    'no test loads the file of two mutants',
    finished({ mutants: [aMutant('no-coverage'), aMutant('no-coverage', { line: 9 })], uncovered: [UNLOADED] }),
    ['review change-not-covered'],
  ],
  [
    'a survivor was killed in base',
    finished({
      mutants: [aMutant('survived')],
      protection: { tried: 1, killed: 1, lost: [{ ...aMutant('survived'), killedBy: NEW }], asStrong: [] },
    }),
    ['hold protection-lost'],
  ],
  ['no mutant could be made of changed source', finished({ mutants: [] }), ['review not-probed']],
  ['no mutant was asked for', finished({ mutants: [], wantsMutants: false }), []],
  ['no source changed', finished({ mutants: [], changesSource: false }), []],
  ['the only source is in another language', finished({ mutants: [], unmutable: [IN_C] }), ['review not-probed']],
  ['some source is in another language', finished({ unmutable: [IN_C] }), ['note not-probed']],
  ['no mutant compiles', finished({ mutants: [aMutant('compile-error')] }), ['review not-probed']],
  [
    'every mutant is refused',
    finished({ mutants: [aMutant('refused', { refusedEffect: 'remove ~' })] }),
    ['review not-probed'],
  ],
  [
    'one mutant of two is refused',
    finished({ mutants: [aMutant('refused', { refusedEffect: 'remove ~' }), aMutant('killed')] }),
    [],
  ],
  [
    'a patch is refused',
    finished({ mutants: [aMutant('refused', { ...PATCH, refusedEffect: 'remove ~' }), aMutant('killed')] }),
    ['review not-probed'],
  ],
  ["the new tests pass on base's source", onBase({}), ['review never-failed']],
  ["a new test fails on base's source", onBase({ notPassed: [NEW], failedAssertions: 1 }), []],
  ["the new tests hang on base's source", onBase({ notPassed: [NEW], hasTimedOut: true }), []],
  ["the new tests do not load on base's source", onBase({ notPassed: [NEW] }), ['note never-failed']],
  [
    'a test fails in a dry run',
    { kind: 'flaky-baseline', isHeadInSandbox: true, failed: [NEW], output: '' },
    ['review newly-flaky'],
  ],
  [
    'the command fails in a dry run',
    { kind: 'flaky-baseline', isHeadInSandbox: true, failed: [], output: '' },
    ['review not-probed'],
  ],
  ['the guard cannot enter the tests', { kind: 'unguarded' }, ['review not-probed']],
])('%s', async (_, probe, expected) => {
  const { findings } = await judge({ head: opened(aReceipt([aRun([NEW])])), location: '.', probe });
  expect(findings.filter(({ rule }) => rule !== 'probed').map(({ level, rule }) => `${level} ${rule}`)).toEqual(
    expected,
  );
});

const judgeProbe = (probe: ProbeReport, accepted = []) =>
  judge({ head: opened(aReceipt([aRun([NEW])])), location: '.', probe, accepted });

test('the survivors of a function are one finding, and the likeliest gap comes first', async () => {
  const mutants = [
    aMutant('survived', { rank: 2 }),
    aMutant('survived', { rank: 3, owner: REFUND, line: 9, after: 'return 2;' }),
    aMutant('survived', {
      rank: 0,
      owner: REFUND,
      line: 10,
      after: 'return 3;',
      reachedBy: [{ file: 'a.js', title: ['refunds'] }],
    }),
  ];
  const { findings } = await judgeProbe(finished({ mutants }));
  expect(findings.filter(({ level }) => level === 'review')).toMatchObject([
    {
      line: 10,
      details: [expect.stringMatching(/^also src\/price.js:9 /), '1 test ran line 10, in refund:', 'a.js  refunds'],
    },
    { line: 3 },
  ]);
});

test.each([
  [
    '3c38d3',
    'No test fails with this wrong fix (number changed)',
    { mutants: [aMutant('survived', { reachedBy: [NEW] })] },
  ],
  ['54ec1e', 'No test loads this file: they pass even if it throws at once', { uncovered: [UNLOADED] }],
])('what the first release found as %s stays accepted', async (id, message, report) => {
  const entry = { id, rule: 'wrong-fix-survived', message, reason: 'known' };
  const { findings } = await judgeProbe(finished(report), [entry] as never);
  expect(findings[0]).toMatchObject({ message, accepted: 'known' });
});
