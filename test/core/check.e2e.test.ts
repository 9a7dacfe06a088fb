import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inShell } from '../support/platform.ts';
import { rulesOf } from '../support/project.ts';
import {
  breakSource,
  checked,
  countingRuns,
  manifest,
  scratchesOf,
  shop,
  skipOne,
  stateOf,
} from './checked-project.ts';

describe('check', () => {
  it('holds on a skipped test with no set-up, and changes nothing in the checkout', async () => {
    const project = skipOne(shop()).write({ 'notes.txt': 'untracked\n' });
    const before = stateOf(project);
    const verdict = await project.json(['check']);
    expect(verdict).toMatchObject({
      exit: 1,
      verdict: 'hold',
      base: { counts: { passed: 2 }, commands: ['npm test'] },
    });
    expect(rulesOf(verdict)).toEqual(['newly-skipped']);
    expect(stateOf(project)).toEqual(before);
    expect(scratchesOf(project)).toEqual([]);
    expect((await project.json(['verify'])).head.counts).toMatchObject({ passed: 1, skipped: 1 });
  });

  it('gives standard output to the tests and then the verdict, and with another format to the verdict alone', async () => {
    const project = shop();
    const text = await project.cli(['check', '--', 'mocha']);
    expect(text.stdout).toMatch(/2 passing[^]*CLEAR.*nothing changed/);
    expect(text.stderr).toMatch(/Running mocha\n.*Running base \(\w{7}\)/);
    const json = await project.cli(['check', '--format', 'json', '--', 'mocha']);
    expect(JSON.parse(json.stdout)).toMatchObject({ verdict: 'clear', findings: [] });
    expect(json.stderr).toMatch(/2 passing[^]*Using the stored receipt of base \(\w{7}\)/);
  });

  it('reads JUnit XML on both sides', async () => {
    const writing = (cases: string) => `require('fs').writeFileSync('out.xml', '<testsuite>${cases}</testsuite>');`;
    const [a, b] = ['a', 'b'].map((name) => `<testcase classname="c" name="${name}"/>`);
    const project = shop({ 'run.js': writing(`${a}${b}`) }).write({ 'run.js': writing(a!) });
    const verdict = await project.json(['check', '--junit', '*.xml', '--', 'node', 'run.js']);
    expect(verdict).toMatchObject({
      verdict: 'hold',
      base: { counts: { passed: 2 } },
      head: { counts: { passed: 1 } },
    });
  });

  it('refuses a command that does not exist', async () => {
    const { exit, stderr } = await shop().cli(['check', '--', 'mohca']);
    expect([exit, stderr]).toEqual([2, expect.stringContaining('"mohca" could not be started')]);
  });

  it('works from a pre-commit hook, and the commit gets what was staged', async () => {
    const project = shop();
    project.writeGitHook('pre-commit', 'exec test-receipt check -- mocha');
    const commit = () => project.run('git -c user.name=a -c user.email=a@example.com commit -am change'.split(' '));

    expect((await (project.edit('src/price.js', 'exports', '// Rates\nexports'), commit())).exit).toBe(0);
    expect(project.git('show', 'HEAD:src/price.js')).toContain('// Rates');
    skipOne(project);
    expect(await commit()).toMatchObject({ exit: 1, stderr: expect.stringContaining('newly-skipped') });
    expect(project.git('status', '--porcelain')).toBe(' M test/price.js\n');
  });
});

describe('a stored base', () => {
  it('is not run again, until the command, the environment or the tree is another', async () => {
    const { files, runs } = countingRuns();
    const project = shop(files);
    await checked(project);
    expect(runs()).toBe(2);

    project.git('commit', '--quiet', '--allow-empty', '--message=same tree');
    const again = await checked(skipOne(project));
    expect([runs(), rulesOf(again), again.base.commit]).toEqual([
      3,
      ['newly-skipped'],
      project.git('rev-parse', 'HEAD').trim(),
    ]);

    await project.json(['check', '--', 'mocha', '--exit']);
    expect(runs()).toBe(5);
    await project.json(['check', '--', 'mocha'], { env: { SKIP_SLOW: '1' } });
    expect(runs()).toBe(7);
    expect((await checked(project.commit())).verdict).toBe('clear');
    expect(runs()).toBe(9);
  });

  it('is rebuilt if it is damaged', async () => {
    const project = skipOne(shop());
    await checked(project);
    const [stored] = fs.readdirSync(project.path('.git/test-receipt-bases'));
    project.write({ [`.git/test-receipt-bases/${stored}`]: '{"envelope":' });
    expect(rulesOf(await checked(project))).toEqual(['newly-skipped']);
  });
});

describe('the policy', () => {
  const policy = (content: object) => ({ 'test-receipt.json': JSON.stringify(content) });

  it("is base's, names the command, and asks no key of check's own receipts", async () => {
    const project = shop({ 'package.json': manifest({ scripts: {} }) });
    await project.cli(['keygen', 'node_modules/keys']);
    const publicKeys = [project.read('node_modules/keys/public.pem')];
    project.write(policy({ command: ['mocha'], publicKeys })).commit();
    expect(await project.json(['check'], { cwd: 'src' })).toMatchObject({
      verdict: 'clear',
      head: { commands: ['mocha'] },
    });

    skipOne(project).write(policy({ command: ['mocha'], rules: { 'newly-skipped': 'off' } }));
    expect(rulesOf(await project.json(['check']))).toContain('newly-skipped');
    expect(rulesOf(await project.json(['check', '--policy', 'test-receipt.json']))).not.toContain('newly-skipped');
  });

  it('is refused before any test runs', async () => {
    const { files, runs } = countingRuns();
    const { exit, stderr } = await shop({ ...files, ...policy({ rules: { focussed: 'off' } }) }).cli(['check']);
    expect([exit, runs()]).toEqual([2, 0]);
    expect(stderr).toMatch(/no rule "focussed"[^]*"focused"[^]*--policy/);
  });

  it('has its faults shown in the change that adds it', async () => {
    const { findings } = await checked(shop().write(policy({ protects: [] })));
    expect(findings).toContainEqual(
      expect.objectContaining({ level: 'review', message: expect.stringContaining('no key "protects"') }),
    );
  });
});

describe('a red base', () => {
  it('is context: fixing it is clear, and skipping the failing test holds', async () => {
    const project = breakSource(shop()).commit();
    project.edit('test/price.js', "it('adds tax'", "it.skip('adds tax'");
    expect(rulesOf(await checked(project))).toEqual(['newly-skipped']);
    project.git('checkout', 'test');
    project.edit('src/price.js', '1.3', '1.2');
    expect(await checked(project)).toMatchObject({ verdict: 'clear', base: { counts: { failed: 1 } } });
  });

  it('that stopped before a second runner is a review only if the tests of that one changed', async () => {
    const later = "it('stays', () => {});\nit('goes', () => {});\n";
    const project = breakSource(shop({ 'later/a.test.js': later }))
      .commit()
      .edit('src/price.js', '1.3', '1.2');
    const check = () => project.json(['check', '--', ...inShell('mocha && mocha later')]);
    expect((await check()).verdict).toBe('clear');
    project.edit('later/a.test.js', "it('goes', () => {});", '');
    expect((await check()).findings).toContainEqual(
      expect.objectContaining({ rule: 'base-incomplete', level: 'review', details: ['later/a.test.js'] }),
    );
  });

  it('that cannot load through its own fault is a review, and no error', async () => {
    const project = shop().edit('src/price.js', '=>', '=>>').commit().edit('src/price.js', '=>>', '=>');
    const verdict = await checked(project);
    expect([verdict.exit, rulesOf(verdict)]).toEqual([0, ['base-incomplete']]);
  });
});
