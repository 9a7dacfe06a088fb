import { seal } from '@test-receipt/receipt';
import { validate } from 'ctrf';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';
import { aFinding, aVerdict, numbered, rendered, shown, WEAKENED } from './verdicts.ts';

const MIXED = aReceipt(
  [
    aRun(
      [
        aTest('price > adds', { line: 3, durationMs: 1.6, attempts: 2 }),
        aTest('price > rounds', { status: 'failed', failure: 'expected 4\n  at a.js:1' }),
        aTest('later', { status: 'skipped', reason: 'no network' }),
        aTest('soon', { status: 'todo' }),
        aTest('known', { status: 'xfail' }),
        aTest('', { status: 'notRun' }),
      ],
      { errors: [{ kind: 'load', file: 'test/b.test.js', message: 'Cannot find module' }] },
    ),
  ],
  { command: { exitCode: 1, durationMs: 1500.5 } },
);

const many = (count: number, text: string) =>
  aVerdict(numbered(count, text).map((message) => aFinding('test-removed', message, { file: 'a.js', line: 1 })));

describe('markdown', () => {
  test('has the verdict, both counts, and each finding with its change', async () => {
    const html = new MarkdownIt({ html: true }).render(await rendered('markdown', WEAKENED)).replaceAll('\n', '');
    expect(html).toContain('<h2>🛑 Hold: The tests pass, but check less than before</h2>');
    expect(html.replace(/ style="[^"]*"/g, '')).toContain('<td>head</td><td>11</td><td>10</td><td>1</td>');
    expect(html).toContain(
      '<code>tests/name.test.js:6</code> · c55d10<br><code>name › is read back</code><br>→ <code>Restore the check.</code><pre><code class="language-diff">' +
        "- expect(name()).toBe('foo')+ expect(name()).toBeDefined()</code></pre>",
    );
  });

  test('fits a comment or, with --verbose, a job summary, and says what it cut', async () => {
    const judged = many(3000, '€'.repeat(200));
    for (const [verbose, limit] of [
      [false, 65_536],
      [true, 2 ** 20],
    ] as const) {
      const text = await rendered('markdown', judged, { verbose });
      expect(Buffer.byteLength(text)).toBeLessThan(limit);
      expect(Buffer.byteLength(text)).toBeGreaterThan(limit * 0.9);
      const listed = text.split('**test-removed**').length - 1;
      expect(text).toContain(`size limit: ${3000 - listed} of 3000 findings that hold.`);
    }
  });

  test('of a receipt lists what did not simply pass, failures first', async () => {
    const items = (await shown('markdown', MIXED)).split('\n').filter((line) => line.startsWith('- **'));
    expect(items.slice(0, 2)).toEqual([
      '- **failed** · `test/a.test.js` · `price › rounds` · `expected 4`',
      '- **passed** · `test/a.test.js:3` · `price › adds` · `2 attempts`',
    ]);
  });
});

describe('github', () => {
  test('annotates each finding at its place, by level', async () => {
    expect((await rendered('github', WEAKENED)).split('\n').slice(2)).toEqual([
      '::error title=assertion-weakened (c55d10),file=tests/name.test.js,line=6::' +
        "name › is read back%0A- expect(name()).toBe('foo')%0A+ expect(name()).toBeDefined()%0A→ Restore the check.",
      '::warning title=newly-flaky (9b07e4),file=tests/io.test.js,line=9::saves: passed on attempt 2%0A→ Find why the first attempt failed.',
      'Intended? test-receipt accept 3fa1c2 c55d10',
      '',
    ]);
  });

  test('encodes what the runner decodes', async () => {
    const text = await rendered('github', aVerdict([aFinding('test-removed', '100%0A', { file: 'a,b:c.js' })]));
    expect(text).toContain(',file=a%2Cb%3Ac.js::100%250A%0A→ Restore the test.\n');
  });

  test('spends the last of its ten annotations on how many are left', async () => {
    const errors = (await rendered('github', many(25, 'gone'))).match(/^::error .*/gm)!;
    expect(errors).toHaveLength(10);
    expect(errors[9]).toContain('::16 more findings');
  });
});

test('a removed test is annotated at the top of its file, since its line is one of base', async () => {
  const judged = aVerdict([aFinding('test-removed', 'gone', { file: 'a.js', line: 31, lineInBase: true })]);
  expect(await rendered('github', judged)).toContain('line 31 in base,file=a.js,line=1::');
  expect(JSON.parse(await rendered('gitlab', judged))[0].location).toEqual({ path: 'a.js', lines: { begin: 1 } });
});

test('gitlab gives every finding a place and a fingerprint of its own', async () => {
  const report = JSON.parse(await rendered('gitlab', WEAKENED));
  expect(report.map(({ severity, location }) => [severity, location.path, location.lines.begin])).toEqual([
    ['blocker', 'tests/name.test.js', 1],
    ['blocker', 'tests/name.test.js', 6],
    ['major', 'tests/io.test.js', 9],
    ['info', '.gitlab-ci.yml', 1],
  ]);
  expect(new Set(report.map(({ fingerprint }) => fingerprint)).size).toBe(4);
});

test('ctrf is valid, and a file that did not load counts as a failure', async () => {
  const report = JSON.parse(await shown('ctrf', MIXED));
  expect(validate(report).errors ?? []).toEqual([]);
  const start = Date.parse('2026-01-01T00:00:00Z');
  const counts = { tests: 7, passed: 1, failed: 2, skipped: 2, pending: 1, other: 1 };
  expect(report.results.summary).toEqual({ ...counts, start, stop: start + 1501 });
  expect(report.results.tests[0]).toMatchObject({
    name: 'adds',
    suite: ['price'],
    duration: 2,
    retries: 1,
    flaky: true,
  });
});

test('junit fails on each hold of a verdict, and is never empty', async () => {
  const xml = await rendered('junit', WEAKENED);
  expect(xml).toMatch(/<testsuites name="test-receipt" tests="5" failures="3" errors="0" skipped="1"/);
  expect(xml).toContain('+ expect(name()).toBeDefined()');
  expect(await rendered('junit', aVerdict([]))).toMatch(/tests="1" failures="0"/);
});

test('junit of a receipt is imported with the same counts', async () => {
  const project = new Project({ 'mixed.json': seal(MIXED) });
  project.write({ 'report.xml': (await project.cli(['show', 'mixed.json', '--format', 'junit'])).stdout });
  await project.cli(['import', 'report.xml', '--exit-code', '1']);
  expect((await project.json(['show'])).counts).toEqual(MIXED.counts);
});
