import type { RunnerAdapter } from '@test-receipt/record';
import escapeStringRegexp from 'escape-string-regexp';
import { attachPlaywright, CONFIG_LINE } from './attach.ts';
import { followTests } from './follow-tests.ts';
import { OLDEST_VERSION } from './version.ts';

export const playwrightAdapter: RunnerAdapter = {
  name: 'playwright',
  title: 'Playwright',
  configLine: CONFIG_LINE,
  followsSourceMaps: true,
  oldestVersion: OLDEST_VERSION,
  attach: attachPlaywright,
  variables: {
    steering: /PLAYWRIGHT/,
    perWorker: /^(PW|TEST_(WORKER|PARALLEL)_INDEX)/,
    toolchain: /^PLAYWRIGHT_BROWSERS_PATH$/i,
  },
  selection: {
    byChange: /^--only-changed(=|$)/,
    selectFiles: ([, ...args], { wanted, dropFileArguments }) => [
      'test',
      ...wanted.map(escapeStringRegexp),
      ...dropFileArguments(args),
    ],
  },
  followTests,
  ignoresTypes: true,
};
