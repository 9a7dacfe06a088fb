import type { Run, Test } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { judge } from '../support/judge.ts';
import { aReceipt, aRun, aTest, opened, type ReceiptParts } from '../support/receipts.ts';

const failing = (title: string, failure: string): Test => aTest(title, { status: 'failed', failure });
const red = (runs: Run[], output?: string) => opened(aReceipt(runs, { command: { exitCode: 1, output } }));

test.for<[string, Test, Test, true | undefined]>([
  ['the same failure', failing('adds', 'expected 3'), failing('adds', 'expected 3'), true],
  ['other paths and ports', failing('adds', 'no /tmp/a at :4001'), failing('adds', 'no /home/b at :4002'), true],
  ['a file that base lacked', failing('adds', 'ENOENT: no such file'), failing('adds', 'expected 3'), undefined],
  ['a pass in base', aTest('adds'), failing('adds', 'expected 3'), undefined],
  ['another test', failing('halves', 'expected 3'), failing('adds', 'expected 3'), undefined],
])('whether base has a failure too: %s', async ([, before, after, alsoInBase]) => {
  const verdict = await judge({ base: red([aRun([before])]), head: red([aRun([after])]), location: '.' });
  expect(verdict.findings[0]).toMatchObject({ rule: 'run-failed', level: 'hold' });
  expect(verdict.findings[0]?.alsoInBase).toBe(alsoInBase);
  expect(verdict.headline).toBe(alsoInBase ? 'The run failed, as it does on base' : 'The run failed');
});

test('a new failure beside an old one is not put down to base', async () => {
  const base = red([aRun([failing('adds', 'no'), aTest('halves')])]);
  const head = red([aRun([failing('adds', 'no'), failing('halves', 'no')])]);
  const { headline, findings } = await judge({ base, head, location: '.' });
  expect(headline).toBe('The run failed');
  expect(findings.filter(({ alsoInBase }) => alsoInBase).map(({ message }) => message)).toEqual(['adds']);
});

test("a step after the tests is base's failure only if it ends in the same words", async () => {
  const ending = (output: string) => red([aRun([aTest('adds')])], output);
  const base = ending('lint: unused name\nDone in 1.2s');
  const judgeEnding = async (output: string) => (await judge({ base, head: ending(output), location: '.' })).findings;
  expect((await judgeEnding('lint: unused name\nDone in 3.4s'))[0]?.alsoInBase).toBe(true);
  expect((await judgeEnding('lint: unused name\nlint: no semicolon\nDone in 3.4s'))[0]?.alsoInBase).toBeUndefined();
});

test("a long stack of Node's own frames does not push the cause of a failed command out of sight", async () => {
  const output = `Error: Cannot find module 'absent'\n${'    at load (node:internal/modules/cjs/loader:1:1)\n'.repeat(20)}`;
  const { findings } = await judge({ head: red([aRun([aTest('adds')])], output), location: '.' });
  expect(findings[0]?.details).toEqual(["Error: Cannot find module 'absent'"]);
});

test.for<[string, string | undefined, string]>([
  ['python3 manage.py test shop', undefined, '-- python3 manage.py test shop --testrunner xmlrunner.extra.'],
  [
    'python -m unittest discover -s tests',
    undefined,
    '-- python -m xmlrunner discover -s tests --output-file junit.xml',
  ],
  ['python3 -m pytest', 'python3: No module named pytest', 'Or pip install pytest'],
  ['bun run test', '$ bun test\n', '-- bun test --reporter=junit --reporter-outfile=junit.xml'],
  ['npm test', '> test\n> xo && ava\n', '-- npx -c "ava --tap | tap-junit > junit.xml"'],
  ['npx jasmine spec/a.js', undefined, '-- npx jasmine spec/a.js --reporter=./junit-reporter.cjs'],
  ['npm test', '> java -jar lava.jar\n', 'name the recorder in their config'],
])('%s gets the recipe of its runner', async ([command, output, advice]) => {
  const head = opened(aReceipt([], { command: { argv: command.split(' '), output } }));
  expect((await judge({ head, location: '.' })).findings[0]?.details?.join('\n')).toContain(advice);
});

const withLockfile = (digest: string) => ({ environment: { hash: '', parts: { os: 'linux', 'yarn.lock': digest } } });

test.for<[string, ReceiptParts, Run[], string[]]>([
  ['nothing else changed', {}, [], []],
  ['a runner found nothing related', {}, [aRun([])], []],
  ['source changed', { code: { 'src/a.js': 'new' } }, [], ['review zero-executed']],
  ['a lockfile changed', withLockfile('new'), [], ['review zero-executed']],
  ['a protected file went', { files: {} }, [], ['hold basis-changed', 'review zero-executed']],
  ['the command failed', { command: { exitCode: 1 } }, [], ['hold no-receipt', 'hold run-failed']],
])('a command that picks no test, where %s', async ([, change, runs, expected]) => {
  const unchanged = { code: { 'src/a.js': 'old' }, files: { 'ci.yml': 'test' }, ...withLockfile('old') };
  const { findings } = await judge({
    base: opened(aReceipt([], unchanged)),
    head: opened(aReceipt(runs, { ...unchanged, ...change })),
    baseFacts: [{ kind: 'ran-subset', isByPackage: true }],
    policy: { protect: ['ci.yml'] },
    location: '.',
  });
  expect(findings.filter(({ level }) => level !== 'note').map(({ level, rule }) => `${level} ${rule}`)).toEqual(
    expected,
  );
});

test.for<[string, Record<string, string>, string[]]>([
  ['deleted', {}, ['review test-removed']],
  ['moved', { 'c/b.test.js': "test('halves', () => expect(halve(2)).toBe(1));" }, []],
])('a package outside the subset is %s', async ([, files, expected]) => {
  const runs = [aRun([aTest('adds', { file: 'a/a.test.js' })], { directory: 'a' })];
  const { findings } = await judge({
    base: opened(aReceipt(runs, { files: { 'b/b.test.js': "test('halves', () => expect(halve(2)).toBe(1));" } })),
    head: opened(aReceipt(runs, { files })),
    baseFacts: [{ kind: 'ran-subset', isByPackage: true }],
    location: '.',
  });
  const raised = findings.filter(({ level }) => level !== 'note');
  expect(raised.map(({ level, rule }) => `${level} ${rule}`)).toEqual(expected);
});
