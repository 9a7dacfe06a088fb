import type { Refusal } from '@test-receipt/receipt';
import { describeUnknownBuild, type Host } from '@test-receipt/record';

const PROGRAM = /\/(playwright|@playwright\/test)\/lib\/(program|cli)\.js$/;
export const WORKER: RegExp = /[/\\](playwright|@playwright[/\\]test)[/\\]lib[/\\](worker[/\\]|common[/\\]process)/;

export const CONFIG_LINE = "reporter: [['list'], ['test-receipt/playwright']]";

const VARIABLE_IS_TAKEN: Refusal = {
  cause: 'PW_TEST_REPORTER names another reporter',
  nextStep: `Name the recorder in Playwright's config: ${CONFIG_LINE}`,
};

export function attachPlaywright(host: Host): void {
  host.onLoad(PROGRAM, () => {
    const args = process.argv.slice(2);
    if (args[0] !== 'test' || args.includes('--help') || args.includes('-h')) return;
    if (!host.started({ runner: 'playwright' })) return;
    // This private variable adds one reporter, and survives --reporter.
    const file = host.shipped('playwright.js');
    if ((process.env.PW_TEST_REPORTER ||= file) !== file) host.refuse(VARIABLE_IS_TAKEN);
  });

  // Reporters are built before any worker starts. If ours is not among them, PW_TEST_REPORTER no longer works.
  host.onSpawn(({ args }) => {
    if (!args.some((each) => WORKER.test(each))) return;
    host.refuse(describeUnknownBuild('Playwright'));
    host.started({ runner: 'playwright' });
  });
}
