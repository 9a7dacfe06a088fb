import type { Receipt, Run, Status, Test } from '@test-receipt/receipt';
import type { JudgeInput } from '@test-receipt/verify';
import { describe, expect, test } from 'vitest';
import { aReceipt, aRun, aTest } from '../support/receipts.ts';
import { listFindings } from './findings.ts';

type Files = Record<string, string>;

const A = 'test/a.test.js';
const B = 'test/b.test.js';
const ADDS = "it('adds', () => expect(add(1, 2)).toBe(3));\n";
const BODY = 'expect(save(7)).toBe(1)';
const SAVES = `it('saves', () => ${BODY});\n`;
const SKIPPED = SAVES.replace('it', 'it.skip');
const WEAK = SAVES.replace('toBe(1)', 'toBeDefined()');
const adds = aTest('adds');

const gate = (text: string): string => `if (process.env.DB) ${text}`;
const ran = (files: Files, tests: Test[], run: Partial<Run> = {}): Receipt => aReceipt([aRun(tests, run)], { files });

describe('a test that base declares and did not run', () => {
  /** The second test of the file, and how the run reports it, if at all. */
  type Second = [text: string, status?: Status];
  const withSecond = ([text, status]: Second): Receipt =>
    ran({ [A]: ADDS + text }, status ? [adds, aTest('saves', { status, reason: '-t pattern' })] : [adds]);
  const either = SAVES.replace('it', '(process.env.DB ? it : it.skip)');
  const skipIf = (condition: string): string => SAVES.replace('it', `it.skipIf(${condition})`);
  const inBody = (statement: string): string => `it('saves', function () { ${statement}; ${BODY}; });\n`;
  const [REMOVED, ALWAYS] = [`review test-removed ${A}:2`, `review newly-skipped ${A}:2`];

  test.each<[string, Second, Second, string[]]>([
    ['behind an if, deleted', [gate(SAVES)], [''], [REMOVED]],
    ['filtered out, deleted', [SAVES, 'notRun'], [''], [REMOVED]],
    ['skipped under a condition, deleted', [either, 'skipped'], [''], [REMOVED]],
    ['behind an if, made dead', [gate(SAVES)], [`if (false) ${SAVES}`], [REMOVED]],
    ['behind an if, skipped there', [gate(SAVES)], [gate(SKIPPED)], [ALWAYS]],
    ['behind an if, skipped in its place', [gate(SAVES)], [SKIPPED, 'skipped'], [ALWAYS]],
    ['chosen by a condition, always skipped', [either, 'skipped'], [SKIPPED, 'skipped'], [ALWAYS]],
    ['under skipIf, with a constant', [skipIf('!process.env.DB'), 'skipped'], [skipIf('true'), 'skipped'], [ALWAYS]],
    [
      'that skips itself, now always',
      [inBody('if (!process.env.DB) this.skip()'), 'skipped'],
      [inBody('this.skip()'), 'skipped'],
      [ALWAYS],
    ],
    ['weakened, and run in head', [gate(SAVES)], [gate(WEAK), 'passed'], [`hold assertion-weakened ${A}:2`]],
    ['weakened, and run nowhere', [gate(SAVES)], [gate(WEAK)], [`hold assertion-weakened ${A}:2`]],
    ['run in head', [gate(SAVES)], [SAVES, 'passed'], []],
    ['renamed', [gate(SAVES)], [gate(SAVES.replace('saves', 'stores'))], []],
    ['gated in another way', [gate(SAVES)], [`if (hasDatabase()) ${SAVES}`], []],
    ['always skipped, and still', [SKIPPED, 'skipped'], [SAVES.replace('it', 'xit'), 'skipped'], []],
    ['always skipped behind an if, deleted', [gate(SKIPPED)], [''], []],
    ['always skipped, enabled with another check', [SKIPPED, 'skipped'], [WEAK, 'passed'], []],
  ])('%s', async (_, base, head, expected) => {
    expect(await listFindings(withSecond(base), withSecond(head))).toEqual(expected);
  });

  const halves = aTest('halves', { file: B });
  const HALVES = "it('halves', () => expect(half(4)).toBe(2));\n";

  test('moved to another file', async () => {
    const base = ran({ [A]: ADDS + gate(SAVES), [B]: HALVES }, [adds, halves]);
    expect(await listFindings(base, ran({ [A]: ADDS, [B]: HALVES + gate(SAVES) }, [adds, halves]))).toEqual([]);
  });

  test('adds no finding to the loss of its file', async () => {
    const base = ran({ [A]: ADDS, [B]: HALVES + gate(SAVES) }, [adds, halves]);
    expect(await listFindings(base, ran({ [A]: ADDS }, [adds]))).toEqual([`hold test-removed ${B}:1`]);
  });

  test.each<[string, Files, string[]]>([
    ['deleted', {}, ['review test-removed test/db/save.js:1']],
    ['moved', { 'test/store/save.js': `// Needs a database.\n${SAVES}` }, []],
  ])('in a file that no runner loaded, %s', async (_, files, expected) => {
    const base = ran({ [A]: ADDS, 'test/db/save.js': SAVES }, [adds]);
    expect(await listFindings(base, ran({ [A]: ADDS, ...files }, [adds]))).toEqual(expected);
  });

  test('in another package is not for this run to judge', async () => {
    const inPackage = (files: Files): Receipt => ran({ [A]: ADDS, ...files }, [adds], { directory: 'test' });
    expect(await listFindings(inPackage({ 'api/a.test.js': SAVES }), inPackage({}))).toEqual([]);
  });

  test.each([
    ['@pytest.mark.skipif(not DB, reason="db")', 'pass', []],
    ['@pytest.mark.skipif(True, reason="db")', 'pass', ['review newly-skipped']],
    ['@pytest.mark.skip', 'pass', ['review newly-skipped']],
    ['', 'pytest.skip("db")', ['review newly-skipped']],
    ['', 'if not DB: pytest.skip("db")', []],
  ])('in Python, now under %j and %j', async (mark, statement, expected) => {
    const file = 'test_a.py';
    const withSkip = (decorator: string, first: string): Receipt => {
      const text = `import pytest\n\n${decorator}\ndef test_saves():\n    ${first}\n    assert save(7) == 1\n`;
      return ran({ [A]: ADDS, [file]: text }, [adds, aTest('test_saves', { file, status: 'skipped' })]);
    };
    const findings = await listFindings(withSkip('@pytest.mark.skipif(not DB)', 'pass'), withSkip(mark, statement));
    expect(findings.map((finding) => finding.replace(/ test_a.*/, ''))).toEqual(expected);
  });

  test.each<[string, string[], string[]]>([
    [WEAK, ['adds', 'saves'], [`hold assertion-weakened ${A}:2`]],
    ['', ['adds'], ['hold test-removed']],
  ])('is any test of a report that names no files: %j', async (text, titles, expected) => {
    const imported = (second: string, names: string[]): Receipt => {
      const tests = names.map((title) => aTest(title, { file: undefined }));
      return ran({ [A]: ADDS + second }, tests, { runner: 'junit' });
    };
    expect(await listFindings(imported(SAVES, ['adds', 'saves']), imported(text, titles))).toEqual(expected);
  });
});

describe('a gap in the run hides nothing graver than itself', () => {
  const saves = aTest('saves', { file: B });
  const whole = { [A]: `${ADDS}it('halves', () => expect(half(4)).toBe(2));\n`, [B]: SAVES };
  const base = ran(whole, [adds, aTest('halves'), saves]);
  const firstShard = (files: Files, tests = [adds, aTest('halves')]): Receipt =>
    ran({ ...whole, ...files }, tests, { shard: { index: 1, total: 2 } });

  describe.each<[string, Partial<JudgeInput>, string[]]>([
    ['under --partial', { partial: true }, ['note missing-shard']],
    ['that the policy lowers', { policy: { rules: { 'missing-shard': 'review' } } }, ['review missing-shard']],
    ['that the policy allows', { policy: { rules: { 'missing-shard': 'off' } } }, []],
  ])('a missing shard %s', (_, terms, gap) => {
    test.each<[string, Receipt, string[]]>([
      ['alone', firstShard({}), []],
      ['with a test renamed in it', firstShard({ [B]: SAVES.replace('saves', 'stores') }), []],
      ['with a test moved to it', firstShard({ [A]: ADDS, [B]: SAVES + whole[A].replace(ADDS, '') }, [adds]), []],
      ['beside a deleted test', firstShard({ [A]: ADDS }, [adds]), [`hold test-removed ${A}:2`]],
      ['with a test deleted in it', firstShard({ [B]: '' }), [`hold test-removed ${B}:1`]],
      ['with a test skipped in it', firstShard({ [B]: SKIPPED }), [`hold newly-skipped ${B}:1`]],
      ['with a test weakened in it', firstShard({ [B]: WEAK }), [`hold assertion-weakened ${B}:1`]],
      [
        'beside a skipped test',
        firstShard({}, [adds, aTest('halves', { status: 'skipped' })]),
        [`hold newly-skipped ${A}`],
      ],
    ])('%s', async (_title, head, expected) => {
      expect(await listFindings(base, head, terms)).toEqual([...expected, ...gap]);
    });
  });

  test('a deleted row holds under --partial', async () => {
    const table = (...rows: number[]): Receipt => {
      const text = `it.each([${rows.join()}])('keeps %i', (n) => expect(keep(n)).toBe(n));\n`;
      const tests = rows.map((row) => aTest(`keeps ${row}`));
      return ran({ [A]: text }, tests);
    };
    expect(await listFindings(table(1, 2, 3), table(1, 2), { partial: true })).toEqual([`hold count-dropped ${A}:1`]);
  });

  const inApi = (files: Files, tests: Test[]): Receipt => ran(files, tests, { directory: 'api' });
  const twoRuns = (text: string, tests?: Test[]): Receipt[] => {
    const files = { [A]: ADDS, [B]: text };
    return [ran(files, [adds]), ...(tests ? [inApi(files, tests)] : [])];
  };
  const idle = twoRuns(SKIPPED, [{ ...saves, status: 'skipped' }]);
  const [REMOVED, ALWAYS] = [`hold test-removed ${B}:1`, `hold newly-skipped ${B}:1`];

  test.each<[string, Receipt[], Partial<JudgeInput>, string[]]>([
    ['a run of skips', idle, {}, ['hold zero-executed']],
    ['a run of skips, under --partial', idle, { partial: true }, [ALWAYS, 'note zero-executed']],
    ['a run of skips, allowed', idle, { policy: { rules: { 'zero-executed': 'off' } } }, [ALWAYS]],
    ['an emptied run', twoRuns('', []), {}, ['hold zero-collected']],
    [
      'an emptied run, lowered',
      twoRuns('', []),
      { policy: { rules: { 'zero-collected': 'review' } } },
      [REMOVED, 'review zero-collected'],
    ],
    [
      'a run that finds nothing, allowed',
      twoRuns(SAVES, []),
      { policy: { rules: { 'zero-collected': 'off' } } },
      [`hold test-not-run ${B}`],
    ],
    ['a run that went with its tests', twoRuns(''), {}, ['hold missing-run']],
    ['a run that went with its tests, under --partial', twoRuns(''), { partial: true }, [REMOVED, 'note missing-run']],
    ['a run that was left out, under --partial', twoRuns(SAVES), { partial: true }, ['note missing-run']],
  ])('%s', async (_, head, terms, expected) => {
    expect(await listFindings(twoRuns(SAVES, [saves]), head, terms)).toEqual(expected);
  });
});
