// The tests that need Chromium, which .ci/browser.sh installs.
import { defineConfig } from 'vitest/config';
import usual, { defineSuite } from '../vitest.config.ts';

export default defineConfig({
  test: { ...usual.test, projects: [defineSuite({ name: 'browser', include: ['cli/*.browser.ts'] })] },
});
