import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { listRequiredFiles, readOptionValues, type RecorderOptions, type RunReport } from '@test-receipt/record';
import { type Instance, findRcFile, type Options } from './internals.ts';

/** Mocha forgets which rc file it read. */
export function findConfigFile(): string | undefined {
  const [, script = '', ...args] = process.argv;
  const named = readOptionValues(args, '--config');
  // To pass a flag to Node, Mocha starts this script anew, with the rc file's options and `--no-config`.
  const isRestarted = /lib[/\\]cli[/\\]cli\.c?js$/.test(script);
  return named.at(-1) ?? (args.includes('--no-config') && !isRestarted ? undefined : findRcFile());
}

/** Reporter options are ours only if we are the reporter. On the command line they are text: `dir=a,sources=false`. */
export function readRecorderOptions({
  reporter,
  reporterOptions,
  'reporter-option': listed,
}: Options): RecorderOptions {
  if (!/test-?receipt/i.test(typeof reporter === 'function' ? reporter.name : String(reporter))) return {};
  const given: unknown = listed ?? reporterOptions ?? {};
  const pairs = Array.isArray(given) ? given.flatMap((each: unknown) => String(each).split(/ *, */)) : undefined;
  const { dir, name, sources } = pairs ? Object.fromEntries(pairs.map((pair) => pair.split('='))) : Object(given);
  return { dir, name, sources: sources === undefined ? undefined : !/^(false|0|no|off)$/i.test(String(sources)) };
}

export function formatGrepFilter({ grep, fgrep, invert }: Options): string | undefined {
  if (!grep) return undefined;
  const pattern = typeof grep === 'string' || grep.flags ? String(grep) : grep.source;
  return `${fgrep ? `--fgrep ${fgrep}` : `--grep ${pattern}`}${invert ? ' --invert' : ''}`;
}

export function readRunSettings({ files, options }: Instance, config: string | undefined): Partial<RunReport> {
  const { require: required = [], file: loadedFirst = [], ignore = [], dryRun } = options;
  const setupFiles = [...required, ...loadedFirst].flatMap(resolveLocalFile);
  return {
    filters: [formatGrepFilter(options) ?? [], ignore.map((pattern) => `--ignore ${pattern}`)].flat(),
    disabledChecks: dryRun ? ['it was a dry run (--dry-run)'] : [],
    files: files.filter((file) => !setupFiles.includes(file)),
    setupFiles,
    configFiles: listRequiredFiles(config && path.resolve(config)),
  };
}

/** Mocha takes a name for a path if such a file exists, and else for a package. */
function resolveLocalFile(name: string): string[] {
  if (!fs.existsSync(name) && !fs.existsSync(`${name}.js`)) return [];
  try {
    return [createRequire(import.meta.url).resolve(path.resolve(name))];
  } catch {
    return [];
  }
}
