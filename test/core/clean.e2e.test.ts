import { describe, expect, it } from 'vitest';
import { rulesOf } from '../support/project.ts';
import { breakSource, checked, PRICE, scratchesOf, shop, stateOf, testsOf } from './checked-project.ts';

describe('check --clean', () => {
  it('tests the working tree with its edits, new files and deletions, and leaves its receipt', async () => {
    const project = shop().write({ 'src/price.js': null, 'src/tax.js': PRICE, 'test/price.js': testsOf('../src/tax') });
    const before = stateOf(project);
    expect(await checked(project, '--clean')).toMatchObject({ verdict: 'clear', head: { counts: { passed: 2 } } });
    expect([stateOf(project), scratchesOf(project)]).toEqual([before, []]);
    expect((await project.json(['verify'])).verdict).toBe('clear');
  });

  it('has no ignored file', async () => {
    const project = shop({ '.gitignore': 'node_modules\n.env\n' }).write({ '.env': '1.2' });
    project.edit('src/price.js', '1.2', "require('fs').readFileSync('.env', 'utf8')");
    expect((await checked(project)).verdict).toBe('clear');
    expect(rulesOf(await checked(project, '--clean'))).toEqual(['run-failed']);
  });

  it('has a minimal environment', async () => {
    const project = shop().edit('src/price.js', '1.2', 'process.env.RATE');
    const verdict = await project.json(['check', '--clean', '--', 'mocha'], { env: { RATE: '1.2' } });
    expect(verdict).toMatchObject({ verdict: 'hold', head: { counts: { failed: 2 } } });
  });

  it("runs base's version of protected paths, and holds on their change", async () => {
    const project = shop({
      'test-receipt.json': '{ "protect": ["test/**"] }',
      'test/old.js': "it('stays', () => {});\n",
    });
    breakSource(project).edit('test/price.js', '120', '130');
    project.write({ 'test/old.js': null, 'test/new.js': 'process.exit(0);\n' });
    const before = stateOf(project);
    const { head, findings } = await checked(project, '--clean');
    expect(head.counts).toMatchObject({ passed: 2, failed: 1 });
    expect(findings.map(({ rule, file }: Record<string, string>) => `${rule} ${file}`).sort()).toEqual([
      'basis-changed test/new.js',
      'basis-changed test/old.js',
      'basis-changed test/price.js',
      'run-failed test/price.js',
    ]);
    expect(stateOf(project)).toEqual(before);
  });
});
