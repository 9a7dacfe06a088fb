import path from 'node:path';
import { configDefaults, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const packages = path.join(import.meta.dirname, '../packages');

/** A test file that starts processes or reads dist/. All others run in process. */
export const END_TO_END = '**/*.e2e.test.ts';
/** The files that install from the registry. They have a script of their own, `test:install`. */
export const INSTALL = ['package/*.e2e.test.ts', 'docs/walkthrough.e2e.test.ts'];

export function defineSuite(test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration {
  return {
    resolve: { alias: [{ find: /^@test-receipt\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }] },
    // The timeouts only end a test that hangs, on a machine of any speed.
    // Without isolation a worker loads the packages and their parsers once, and not for each file.
    test: { testTimeout: 300_000, hookTimeout: 300_000, isolate: false, unstubEnvs: true, ...test },
  };
}

export default defineConfig({
  test: {
    projects: [
      defineSuite({ name: 'unit', exclude: [...configDefaults.exclude, END_TO_END] }),
      defineSuite({ name: 'e2e', include: [END_TO_END], exclude: [...configDefaults.exclude, ...INSTALL] }),
    ],
    reporters: ['default', path.join(import.meta.dirname, '../dist/vitest.js')],
    globalSetup: './support/temporary-root.ts',
    maxWorkers: '100%',
  },
});
