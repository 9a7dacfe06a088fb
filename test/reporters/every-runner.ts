import { wasLeftOut } from '@test-receipt/receipt';
import { expect, test } from 'vitest';
import { KILLED } from '../support/platform.ts';
import { readRunnerVersion } from '../support/project.ts';
import type { Dialect } from './dialects.ts';
import { SCENARIOS } from './scenarios.ts';
import { AREA, receiptsIn, SCALE, type Shapes, WRONG_AREA } from './shapes.ts';

const NONE = { passed: 0, failed: 0, skipped: 0, todo: 0, xfail: 0, notRun: 0 };

/** Declares the tests that hold for every version of every runner. */
export function testAsEveryRunner(dialect: Dialect, version: string, shapes: Shapes) {
  for (const scenario of SCENARIOS) {
    const change = scenario.change(dialect);
    if (!change) continue;
    const expected = { ...scenario, ...scenario.on?.[dialect.name], ...scenario.on?.[version] };
    test(scenario.title, async () => {
      const { exit, receipt, run, verdict, rules, stdout, stderr } = await shapes.judge(change);
      expect(exit, stdout + stderr).toBe(expected.exit);
      if (expected.counts) {
        expect(receipt.counts).toMatchObject({ ...NONE, ...expected.counts });
        expect(receipt.command.exitCode).toBe(expected.isKilled ? null : exit);
      } else expect(receipt).toBeUndefined();
      if (expected.run) expect(run).toMatchObject(expected.run);
      // The typed fields say what the words did, which are all that older receipts have.
      for (const each of run?.tests ?? []) {
        expect(each.notRunCause !== undefined).toBe(each.status === 'notRun');
        expect(wasLeftOut(each)).toBe(wasLeftOut({ ...each, notRunCause: undefined }));
      }
      if (run) expect(run.bailed ?? false).toBe(run.filters.includes('--bail'));
      expect(verdict, rules.join()).toBe(expected.verdict);
      if (expected.rule) expect(rules).toContain(expected.rule);
    });
  }

  test('a second run is clear, and names its tests, files and config', async () => {
    const { run, verdict, receipt } = await shapes.judge({});
    expect(verdict).toBe('clear');
    expect(run).toMatchObject({ runner: dialect.name, config: dialect.configFile, files: [AREA, SCALE], filters: [] });
    expect(run.version).toBe(readRunnerVersion(version));
    // Vitest has lines only under a setting, which slows a run too much to be forced on it.
    const located = dialect.name === 'vitest' ? (await shapes.run({ args: ['--includeTaskLocation'] })).run : run;
    expect(located.tests.map(({ file, line, title }) => `${file}:${line} ${title.join(' › ')}`).sort()).toEqual([
      `${AREA}:4 area › of a square`,
      `${AREA}:5 area › of a line`,
      `${SCALE}:3 doubles`,
      `${SCALE}:4 halves`,
    ]);
    expect(receipt.basis.files.map(({ kind, path }) => `${kind} ${path}`).sort()).toEqual([
      `config ${dialect.configFile}`,
      `test ${AREA}`,
      `test ${SCALE}`,
    ]);
  });

  test('it prints what it prints without the reporter', async () => {
    const printed = async (reporters: object[]) => {
      const { exit, stdout, stderr } = await shapes.run({
        files: { ...WRONG_AREA, [SCALE]: null },
        settings: { reporters },
      });
      const dropTimesAndPids = (text: string) =>
        text
          .replace(/ ?\(?[\d.]+ ?m?s\b\)?|\d\d:\d\d:\d\d/g, '')
          .replace(/^.*(Duration|Time:).*$/m, '')
          .replace(/^\(node:\d+\)/gm, '(node)');
      return { exit, stdout: dropTimesAndPids(stdout), stderr: dropTimesAndPids(stderr) };
    };
    expect(await printed([{}])).toEqual(await printed([]));
  });

  test('two instances with options leave one receipt', async () => {
    const options = { dir: 'proof', name: 'leg', sources: false };
    const settings = { reporters: [options, options], globalSetup: '1;' };
    const { exit, receipts } = await shapes.run({ settings });
    const kept = await receiptsIn(shapes.project.path('proof'));
    expect({ exit, receipts }).toEqual({ exit: 0, receipts: [] });
    expect(kept).toMatchObject([{ name: 'leg', counts: { collected: 4, passed: 4 }, basis: { sources: false } }]);
    expect(kept[0]!.basis.files).toContainEqual(
      expect.objectContaining({ kind: 'setup', path: expect.stringMatching(/^up\./) }),
    );
  });

  test('it says in one line that it cannot write, and leaves the run alone', async () => {
    const { exit, stderr } = await shapes.run({ env: { TEST_RECEIPT_DIR: 'package.json/receipts' } });
    expect(exit).toBe(0);
    expect(stderr.match(/test-receipt: this run was not recorded.*/g)).toHaveLength(1);
  });

  test('watch mode writes nothing', async () => {
    const { exit, receipts } = await shapes.run({
      settings: { globalSetup: 'process.env.RUNNER_PID = process.pid;' },
      // The worker goes too: one of Vitest 3 would spin for ever without its runner.
      edit: [
        dialect.equal('shapes.area(3, 0)', '0'),
        "for (const pid of [process.env.RUNNER_PID, process.pid]) process.kill(Number(pid), 'SIGKILL');",
      ],
      args: dialect.flags.watch,
      env: dialect.name === 'playwright' ? { PWTEST_WATCH: '1' } : {},
      // Playwright waits for this key before its first run.
      input: dialect.name === 'playwright' ? '\r' : '',
    });
    expect({ exit, receipts }).toEqual({ exit: KILLED, receipts: [] });
  });
}
