import path from 'node:path';
import type { FullConfig } from '@playwright/test/reporter';
import { listRequiredFiles, listOptionsUsed, type RunReport } from '@test-receipt/record';
import { listGlobalScripts } from './internals.ts';

const WITH_VALUE = ['-g', '--grep', '-G', '--grep-invert', '--project', '--test-list', '--test-list-invert'];
const WITHOUT_VALUE = /^--(last-failed|only-changed|no-deps)(=|$)/;

export function readRunSettings(config: FullConfig, args: string[]): Partial<RunReport> {
  const { version, configFile, shard, reporter } = config;
  // Another reporter can take tests out of the run, and overrule its status.
  const reporters = reporter
    .map(([file]) => file)
    .filter((file) => path.isAbsolute(file) && path.dirname(file) !== import.meta.dirname);
  return {
    version,
    config: configFile,
    configFiles: listRequiredFiles(configFile),
    setupFiles: [...listGlobalScripts(config), ...reporters],
    shard: shard ? { index: shard.current, total: shard.total } : undefined,
    filters: [
      ...listArgumentFilters(args),
      ...formatPatterns('grep', config.grep),
      ...formatPatterns('grepInvert', config.grepInvert),
    ],
  };
}

/** The config that reporters get shows none of the command line's filters. */
function listArgumentFilters([command, ...args]: string[]): string[] {
  if (command !== 'test') return [];
  const isPath = (argument: string, n: number): boolean =>
    !argument.startsWith('-') && (!/^-[^=]*$/.test(args[n - 1] ?? '') || /\.(spec|test)\b/.test(argument));
  return [
    ...listOptionsUsed(args, WITH_VALUE),
    ...args.filter((each, n) => WITHOUT_VALUE.test(each) || isPath(each, n)),
  ];
}

function formatPatterns(setting: string, value: RegExp | RegExp[] | null): string[] {
  return [value ?? []].flat().flatMap((pattern) => (pattern.source === '.*' ? [] : `${setting}: ${String(pattern)}`));
}
