import fs from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { breakSource, shop, skipOne } from './checked-project.ts';
import { rulesOf } from '../support/project.ts';
import { recorded } from './recorded.ts';

const project = shop();
let base: string, filtered: string, skipped: string, red: string;

beforeAll(async () => {
  base = await recorded(project);
  filtered = await recorded(project, { args: ['--grep', 'tax'] });
  skipped = await recorded(skipOne(project));
  red = await recorded(breakSource(project));
});

describe('diff', () => {
  it('--partial makes notes of absent tests, and not of a skip', async () => {
    expect(rulesOf(await project.json(['diff', base, filtered]))).toEqual(['test-not-run']);
    expect((await project.json(['diff', base, filtered, '--partial'])).verdict).toBe('clear');
    expect(rulesOf(await project.json(['diff', base, skipped, '--partial']))).toEqual(['newly-skipped']);
  });

  it('--allow-missing-base judges head alone, and says so', async () => {
    expect(await project.cli(['diff', 'none', skipped])).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('--allow-missing-base'),
    });
    expect(await project.cli(['diff', 'none', skipped, '--allow-missing-base'])).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining('judged alone'),
    });
    expect(rulesOf(await project.json(['diff', 'none', red, '--allow-missing-base']))).toEqual(['run-failed']);
  });

  it('--fresh asks that head be of the working tree, as its own receipts always must', async () => {
    const own = shop();
    const [outside] = [await recorded(own), await own.cli(['run', '--', 'mocha'])];
    expect((await own.json(['diff', base, outside, '--fresh'])).verdict).toBe('clear');
    breakSource(own);
    expect((await own.json(['diff', base, outside])).verdict).toBe('clear');
    expect(rulesOf(await own.json(['diff', base, outside, '--fresh']))).toEqual(['tree-mismatch']);
    expect(rulesOf(await own.json(['diff', base, '../test-receipts/'], { cwd: 'src' }))).toEqual(['tree-mismatch']);
    const [file] = fs.readdirSync(own.path('test-receipts')).filter((name) => name.endsWith('.json'));
    expect(rulesOf(await own.json(['diff', base, `test-receipts/${file}`]))).toEqual(['tree-mismatch']);
  });
});

describe('accept', () => {
  it('lowers a hold to a review with the reason, on which --strict still exits 1', async () => {
    const own = shop();
    const [{ id }] = (await own.json(['diff', base, skipped])).findings;
    expect((await own.cli(['accept', id.toUpperCase(), '--reason', 'Rounding is retired'], { cwd: 'src' })).exit).toBe(
      0,
    );
    expect(await own.json(['diff', base, skipped])).toMatchObject({
      exit: 0,
      verdict: 'review',
      findings: [{ id, level: 'review', accepted: 'Rounding is retired' }],
    });
    expect((await own.json(['diff', base, skipped, '--strict'])).exit).toBe(1);
    expect((await own.json(['diff', base, base, '--strict'])).exit).toBe(0);
  });

  it('takes all ids or none, and never a failure', async () => {
    const own = shop();
    const { findings } = await own.json(['diff', base, red]);
    const idOf = (rule: string) => findings.find((finding: { rule: string }) => finding.rule === rule).id;
    const accept = (...ids: string[]) => own.cli(['accept', idOf('newly-skipped'), ...ids, '--reason', 'Later']);
    expect(await accept(idOf('run-failed'))).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('cannot be accepted'),
    });
    expect(await accept('abcdef')).toMatchObject({ exit: 2, stderr: expect.stringContaining('no finding abcdef') });
    expect(own.git('status', '--porcelain')).toBe('');
  });
});

describe('a policy', () => {
  const judgedBy = (content: string | Buffer) =>
    project.write({ 'policy.json': content }).cli(['diff', base, skipped, '--policy', 'policy.json']);
  const lenient = '{\r\n  "rules": { "newly-skipped": "note" }\r\n}\r\n';

  it.for(['verify', 'check'])('with an empty path is refused by %s', async (command) => {
    const { exit, stderr } = await project.cli([command, '--policy', '']);
    expect([exit, stderr]).toEqual([2, expect.stringContaining('The path of the policy is empty')]);
  });

  it.for([
    ['UTF-8 with a BOM', `\uFEFF${lenient}`],
    ['UTF-16', Buffer.from(`\uFEFF${lenient}`, 'utf16le')],
  ] as const)('is read as %s', async ([, content]) => {
    expect(await judgedBy(content)).toMatchObject({ exit: 0, stdout: expect.stringContaining('CLEAR') });
  });

  it.for([
    ['{ "rules": { "newly-skiped": "off" } }', 'Did you mean "newly-skipped"?'],
    ['{ "Protect": [] }', 'Did you mean "protect"?'],
    ['{ "rules": { "run-failed": "off" } }', '"run-failed" cannot be lowered'],
    ['{ "command": "npm test" }', '["npm", "test"]'],
    ['{ "publicKeys": ["public.pem"] }', "Entry 1 of the policy's publicKeys"],
    ['{ "protect": [], }', 'policy.json is not JSON'],
    ['[]', 'holds a list'],
  ])('is refused with its fault: %s', async ([content, fault]) => {
    const { exit, stdout, stderr } = await judgedBy(content!);
    expect([exit, stdout, stderr]).toEqual([2, '', expect.stringContaining(fault!)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
