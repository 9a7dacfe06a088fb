// The reporter's uses of Jest's private API. A reporter is not told of .only, of lines, or in Jest 29 of `test.failing`.
// The other uses are in attach.ts, which adds the reporter, and in circus-*.ts, which run beside the tests.
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Test, TestResult } from '@jest/reporters';

export type ProjectConfig = Test['context']['config'];

export type Mode = 'skip' | 'only' | 'todo';

/** What only jest-circus knows of a test. */
export interface TestDetails {
  title: string;
  line?: number;
  /** The test's own mode, or that of a block around it. */
  mode?: Mode;
  failing?: boolean;
  /** Jest fails the tests behind a `beforeAll` that threw, without running them. */
  blocked?: boolean;
  /** What its function threw at the last attempt. */
  thrown?: string;
  assertions?: number;
}

export interface FileDetails {
  /** In the order of the file's results. */
  tests: TestDetails[];
  hasOnly: boolean;
  hookErrors: string[];
}

export type WatchedConfig = ProjectConfig & { watchedTestRunner?: string };
export type WatchedResult = TestResult & { testReceipt?: FileDetails };

/** Puts circus-watch.ts around the project's test runner. Jest reads the config after it says that a file starts. */
export function watchCircus({ context }: Test): void {
  const config: WatchedConfig = context.config;
  if (config.watchedTestRunner || !/[/\\]jest-circus[/\\]/.test(config.testRunner)) return;
  const testRunner = path.join(import.meta.dirname, 'jest-circus-watch.cjs');
  context.config = Object.freeze({ ...config, testRunner, watchedTestRunner: config.testRunner });
}

/** The version of the Jest that is running, which need not be the one that we could resolve. */
export function findJestVersion(): string | undefined {
  const require = createRequire(import.meta.url);
  const core = Object.keys(require.cache).find((file) =>
    file.endsWith(path.join('@jest', 'core', 'build', 'index.js')),
  );
  return core && (require(path.join(core, '../../package.json')) as { version: string }).version;
}

/** Takes the details out of the result, which `--json` and other reporters print. */
export function takeDetails(result: WatchedResult): FileDetails | undefined {
  const details = result.testReceipt;
  delete result.testReceipt;
  return details;
}
