// The tests that need Chromium, which .ci/browser.sh installs.
import { defineConfig } from 'vitest/config';
import usual from '../vitest.config.ts';

export default defineConfig({ ...usual, test: { ...usual.test, include: ['cli/*.browser.ts'] } });
