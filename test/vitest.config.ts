import path from 'node:path';
import { configDefaults, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const packages = path.join(import.meta.dirname, '../packages');

/**
 * The tests that run in process. A file that starts processes or reads dist/ is named `*.e2e.test.ts`. Folders whose
 * files do not all follow that yet have their unit tests listed by name.
 */
const UNIT = [
  '{mutation,source,verify}/**/!(*.e2e).test.ts',
  'check/kept-copies.test.ts',
  'cli/{node-version,titles}.test.ts',
  'docs/{links,rules}.test.ts',
  'junit/{dialects,write-report}.test.ts',
  'launch/junit-cover.test.ts',
  'receipt/{properties,seal}.test.ts',
  'record/{mask,paths}.test.ts',
];

export function defineSuite(test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  return {
    resolve: { alias: [{ find: /^@test-receipt\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
    // The timeouts only end a test that hangs, on a machine of any speed.
    test: { testTimeout: 300_000, hookTimeout: 300_000, ...test },
  };
}

export default defineConfig({
  test: {
    projects: [
      // Without isolation a worker loads the packages and their parsers once, and not for each file.
      defineSuite({ name: 'unit', include: UNIT, isolate: false }),
      defineSuite({ name: 'e2e', include: ['**/*.test.ts'], exclude: [...configDefaults.exclude, ...UNIT] }),
    ],
    reporters: ['default', path.join(import.meta.dirname, '../dist/vitest.js')],
    globalSetup: './support/temporary-root.ts',
    maxWorkers: '100%',
  },
});
