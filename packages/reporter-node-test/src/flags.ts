import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { findShard } from '@test-receipt/receipt';
import type { RunReport } from '@test-receipt/record';
import { findConfigFile, readConfigFlags } from './config-file.ts';

const FILTERS = ['test-name-pattern', 'test-skip-pattern', 'experimental-test-tag-filter'] as const;

const texts = { type: 'string', multiple: true } as const;
const OPTIONS = {
  'test-name-pattern': texts,
  'test-skip-pattern': texts,
  'experimental-test-tag-filter': texts,
  'test-global-setup': texts,
  import: texts,
  require: { ...texts, short: 'r' },
} as const;

export interface Flags {
  facts: Partial<RunReport>;
  isOnly: boolean;
  isWatching: boolean;
}

/** Node tells a reporter nothing of its flags, which may also stand in NODE_OPTIONS or in its config file. */
export function readFlags(): Flags {
  const words = process.env.NODE_OPTIONS?.match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
  const configFile = findConfigFile(process.execArgv);
  const flags = [
    ...words.map((word) => word.replaceAll('"', '')),
    ...process.execArgv,
    ...(configFile ? readConfigFlags(configFile) : []),
  ].map(normalizeDashes);
  const { values } = parseArgs({ args: flags, options: OPTIONS, strict: false });
  const readValues = (name: keyof typeof OPTIONS): string[] => [values[name] ?? []].flat().map(String);

  const isOnly = 'test-only' in values;
  const filters = FILTERS.flatMap((name) => readValues(name).map((value) => `--${name}=${value}`));
  const loaded = [...readValues('import'), ...readValues('require'), ...readValues('test-global-setup')];
  return {
    isOnly,
    isWatching: 'watch' in values,
    facts: {
      args: [...process.execArgv, ...process.argv.slice(1)],
      shard: findShard(flags),
      filters: isOnly ? [...filters, '--test-only'] : filters,
      disabledChecks: 'test-update-snapshots' in values ? ['snapshots were overwritten (--test-update-snapshots)'] : [],
      configFiles: configFile ? [path.resolve(configFile)] : [],
      // Any other name is a package's.
      setupFiles: loaded.map((name) => path.resolve(name)).filter(isFile),
    },
  };
}

/** Node reads `--test_only` as `--test-only`. */
function normalizeDashes(flag: string): string {
  return flag.replace(/^--[^=]+/, (name) => name.replaceAll('_', '-'));
}

function isFile(file: string): boolean {
  return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}
