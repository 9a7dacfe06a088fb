import path from 'node:path';
import { seal } from '@test-receipt/receipt';
import { describe, expect, test } from 'vitest';
import { LACKS } from '../support/platform.ts';
import { Project } from '../support/project.ts';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';
import { aFinding, aVerdict, numbered, rendered, WEAKENED } from './verdicts.ts';

test('a clear verdict is one line', async () => {
  expect(await rendered('text', aVerdict([aFinding('environment-changed', 'node 20 → 24')]))).toBe(
    'CLEAR  The tests ran and passed · jest · exit 0 · 1 passed · evidence: receipts · 1 note with --verbose\n',
  );
});

test('a hold shows its findings in columns, with old and new text and the way to accept them', async () => {
  expect(await rendered('text', WEAKENED)).toBe(`HOLD  The tests pass, but check less than before
      jest · exit 0 · 12 → 10 passed, 1 skipped · base 8247364 · evidence: receipts · signer not checked

  3fa1c2  test-removed        tests${path.sep}name.test.js:31 (base)  name › is set: gone
          → Restore the test.
  c55d10  assertion-weakened  tests${path.sep}name.test.js:6          name › is read back
          - expect(name()).toBe('foo')
          + expect(name()).toBeDefined()
          → Restore the check.

  To review
  9b07e4  newly-flaky         tests${path.sep}io.test.js:9            saves: passed on attempt 2
          → Find why the first attempt failed.

  1 note with --verbose
  Intended? test-receipt accept 3fa1c2 c55d10
`);
});

test('a finding that cannot be accepted gets no such hint', async () => {
  expect(await rendered('text', aVerdict([aFinding('run-failed', 'adds')]))).not.toContain('accept');
});

test('any hold fits a screen, and --verbose has the rest', async () => {
  const details = numbered(50, 'x'.repeat(1000));
  const judged = aVerdict(numbered(500, 'gone').map((message) => aFinding('test-removed', message, { details })));
  const lines = (await rendered('text', judged)).trimEnd().split('\n');
  expect(lines.length).toBeLessThanOrEqual(30);
  expect(Math.max(...lines.map((line) => line.length))).toBe(200);
  expect(lines.filter((line) => line.includes('test-removed'))).toHaveLength(3);
  expect(lines).toContain('  497 more findings with --verbose');
  expect((await rendered('text', judged, { verbose: true })).split(details[49]!)).toHaveLength(501);
});

test('many failures do not hide the one skip', async () => {
  const failures = numbered(40, 'broken').map((message) => aFinding('run-failed', message));
  const judged = aVerdict([...failures, aFinding('newly-skipped', 'adds: now skipped')]);
  expect(await rendered('text', judged)).toMatch(
    /broken 20\n.*Fix the failure.*\n.*adds: now skipped\n.*\n\n {2}19 more findings/,
  );
  expect(await rendered('github', judged)).toContain('::adds: now skipped');
});

test('a long change keeps both old and new text in view', async () => {
  const [before, after] = [numbered(100, 'old').join('\n'), numbered(100, 'new').join('\n')];
  const text = await rendered('text', aVerdict([aFinding('expectation-changed', 'snapshot', { before, after })]));
  expect(text).toMatch(/- old 0\n[^]*\+ new 0\n[^]*… 179 more lines/);
});

test('the place where two long lines differ is in view', async () => {
  const line = (value: string) => `${'a'.repeat(400)}${value}${'z'.repeat(400)}`;
  const finding = aFinding('expectation-changed', 'text', { before: line('ONE'), after: line('TWO') });
  expect(await rendered('text', aVerdict([finding]))).toMatch(/- …a+ONEz.*\n +\+ …a+TWOz/);
});

test('paths start from the working directory', async () => {
  const text = await rendered('text', WEAKENED, { root: path.resolve('..') });
  expect(text).toContain(`  ${path.join('..', 'tests', 'name.test.js')}:31 (base)  `);
});

test('each requirement is listed with its assertions', async () => {
  const assertions = [{ test: 'period', file: 'a.test.js', line: 4, text: 'expect(start)\n  .toBe(9)' }];
  const requirements = [
    { id: 'R2', text: 'A period has its start', assertions },
    { id: 'R10', assertions: [] },
  ];
  expect(await rendered('text', aVerdict([], { requirements }))).toContain(`
  Requirements
  ✓ R2   A period has its start
         │ a.test.js:4  expect(start) .toBe(9)
  ✗ R10
         │ no passing test asserts it
`);
});

describe('colour', () => {
  const createProject = () => new Project({ 'run.json': seal(aReceipt([aRun([aTest('adds')])])) });
  const verify = ['test-receipt', 'verify', 'run.json'];
  const env = { TERM: 'xterm-256color', CI: '', FORCE_COLOR: '1' };

  test.skipIf(LACKS.terminal)('is for a terminal, and never with NO_COLOR', async () => {
    const project = createProject();
    const onTerminal = ['python', '-c', 'import pty, sys; pty.spawn(sys.argv[1:])', ...verify];
    expect((await project.run(onTerminal, { env })).stdout).toContain('\u001b[32mCLEAR');
    expect((await project.run(onTerminal, { env: { ...env, NO_COLOR: '1' } })).stdout).toMatch(/^CLEAR {2}The/m);
  });

  test('is never for a pipe', async () => {
    expect((await createProject().run(verify, { env })).stdout).toMatch(/^CLEAR {2}The/);
  });
});
