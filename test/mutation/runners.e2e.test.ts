// A whole probe on each runner.
import { expect, test } from 'vitest';
import { isRunning } from '../support/processes.ts';
import { rulesOf } from '../support/project.ts';
import { pickVersions } from '../support/versions.ts';
import { createLog, finding } from './coupon-fix.ts';
import { createProject, type Dialect, DIALECTS } from './runner-projects.ts';

// Jest and Vitest stay for all wrong fixes, so they get more, and must see each.
const CASES = pickVersions<[runner: keyof typeof DIALECTS, installed: string, mutants: number]>({
  usual: [
    ['jest', 'jest-30', 4],
    ['vitest', 'vitest-5 node-24', 4],
    ['mocha', 'mocha-12', 2],
    ['playwright', 'playwright node-24', 2],
    ['node-test', 'node-24', 2],
    ['pytest', '', 2],
  ],
  matrix: [
    ['jest', 'jest-29', 4],
    ['vitest', 'vitest-3', 4],
    ['vitest', 'vitest-4', 4],
  ],
});

test.each(CASES)('%s (%s): a weak test lets one of %i wrong fixes through', async (runner, installed, mutants) => {
  const dialect = DIALECTS[runner];
  const [near, far] = [createLog(), createLog()];
  const old = dialect.writeLoggingTest('starts', near.file) + dialect.writeTest('small', 'afterCoupon(100, 10) == 90');
  const project = createProject(dialect, installed, { coupon: old, far: dialect.writeLoggingTest('far', far.file) });
  project.write({
    [dialect.source]: dialect.writeSource(dialect.fix),
    [dialect.locateTests('coupon')]: dialect.header + old + dialect.writeTest('large', 'afterCoupon(5, 10) >= 0'),
  });

  const verdict = await project.json(['probe', '--max', String(mutants), '--', ...dialect.command]);
  expect(rulesOf(verdict)).toEqual(['wrong-fix-survived']);
  expect(verdict.findings[0]).toMatchObject({ file: dialect.source, after: expect.stringContaining('max(1, total') });
  expect(finding(verdict, 'probed').message.split('; ')).toEqual([
    `${mutants} wrong fixes: ${mutants - 1} caught, 1 survived`,
    "1 of 1 new or edited test failed on base's source",
  ]);
  expect(verdict.findings[0].details).toEqual([
    expect.stringMatching(/^2 tests ran line \d, in afterCoupon:$/),
    expect.stringMatching(/coupon\S+ {2}(test_)?large$/),
    expect.stringMatching(/coupon\S+ {2}(test_)?small$/),
  ]);
  // It reaches no wrong fix, so it ran for head alone.
  expect(far.readLines()).toHaveLength(1);
  const processes = near.readLines().map((line) => line.split(' '));
  expect(processes.flat().filter(isRunning)).toEqual([]);
  // One start each for head, base, the new test on base's source and the replay, and one for all wrong fixes.
  const starts = new Set(processes.map(([own, parent]) => (runner === 'jest' ? own : parent)));
  // Started without npm, Jest has an effect that the guard has not seen, which takes up to two more.
  if (mutants > 2) expect(starts.size).toBeLessThanOrEqual(runner === 'jest' ? 7 : 5);
});

test.each([
  ['pytest', '', ['python', '-m', 'pytest', '-n', '2', 'test']],
  ['mocha', 'mocha-11', ['mocha', '--parallel', '--jobs', '2']],
] as const)(
  '%s with workers names the tests that reach a wrong fix, in any file',
  async (runner, installed, command) => {
    const dialect: Dialect = DIALECTS[runner];
    const small = dialect.writeTest('small', 'afterCoupon(100, 10) == 90');
    const project = createProject(dialect, installed, { coupon: dialect.writeTest('far', '1 == 1'), small });
    project.write({
      [dialect.source]: dialect.writeSource(dialect.fix),
      [dialect.locateTests('large')]: dialect.header + dialect.writeTest('large', 'afterCoupon(5, 10) >= 0'),
    });

    const verdict = await project.json(['probe', '--max', '2', '--', ...command]);
    expect(finding(verdict, 'probed').details).toEqual([
      expect.stringMatching(/number changed: survived$/),
      expect.stringMatching(/call swapped: caught by (test_)?(large|small)$/),
    ]);
    expect(finding(verdict, 'wrong-fix-survived').details).toEqual([
      expect.stringMatching(/^2 tests ran line/),
      expect.stringMatching(/large$/),
      expect.stringMatching(/small$/),
    ]);
  },
);
