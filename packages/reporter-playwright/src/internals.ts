// The reporter's uses of Playwright's private API. attach.ts uses a private variable, and snapshots.ts reads the titles
// of steps and what a worker prints.
import type { FullConfig, Suite, TestCase } from '@playwright/test/reporter';

export function isListing(options: object): boolean {
  return (options as { _mode?: string })._mode === 'list';
}

/** UI mode, watch mode and editors run tests again and again in one process. */
export function isInteractive(args: string[]): boolean {
  return Boolean(process.env.PWTEST_WATCH) || args[0] === 'test-server' || args.some((each) => /^--ui($|-)/.test(each));
}

/** Playwright deletes what a .only leaves out, so the mark on what stays is the only trace. */
export function hasOnly(entry: Suite | TestCase): boolean {
  return (entry as { _only?: boolean })._only === true || (entry.type !== 'test' && entry.entries().some(hasOnly));
}

/** The global set-up and teardown files. The public config names only the first of each. */
export function listGlobalScripts(config: FullConfig): string[] {
  const key = Object.getOwnPropertySymbols(config).find(({ description }) => description === 'configInternalSymbol');
  const internal = (key && Reflect.get(config, key)) as
    | { globalSetups?: string[]; globalTeardowns?: string[] }
    | undefined;
  const { globalSetups = [config.globalSetup], globalTeardowns = [config.globalTeardown] } = internal ?? {};
  return [...globalSetups, ...globalTeardowns].filter((file) => file !== null);
}
