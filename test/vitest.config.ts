import path from 'node:path';
import { defineConfig } from 'vitest/config';

const packages = path.join(import.meta.dirname, '../packages');

export default defineConfig({
  resolve: { alias: [{ find: /^@test-receipt\/([\w-]+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` }] },
  test: {
    include: ['**/*.test.ts'],
    reporters: ['default', path.join(import.meta.dirname, '../dist/vitest.js')],
    globalSetup: './support/temporary-root.ts',
    // These only end a test that hangs. Most tests start real runners, on machines of any speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
  },
});
