import type { Host } from '@test-receipt/record';

const PROGRAM = /\/(playwright|@playwright\/test)\/lib\/(program|cli)\.js$/;

export function attachPlaywright(host: Host): void {
  host.onLoad(PROGRAM, () => {
    const args = process.argv.slice(2);
    if (args[0] !== 'test' || args.includes('--help') || args.includes('-h')) return;
    host.started({ runner: 'playwright' });
    // This private variable adds one reporter, and survives --reporter.
    const file = host.shipped('playwright.js');
    if ((process.env.PW_TEST_REPORTER ||= file) !== file) host.warn('PW_TEST_REPORTER names another reporter');
  });
}
