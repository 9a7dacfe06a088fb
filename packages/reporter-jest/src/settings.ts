import fs from 'node:fs';
import path from 'node:path';
import type { Config } from '@jest/reporters';
import { readTextFile } from '@test-receipt/receipt';
import { listRequiredFiles, listOptionsUsed, readOptionValues, type RunReport } from '@test-receipt/record';
import { findJestVersion, type ProjectConfig } from './internals.ts';

const CONFIG_NAMES = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'].map((extension) => `jest.config.${extension}`);
/** Filters that leave no trace in the global config. */
const ONLY_IN_ARGUMENTS = [
  '--selectProjects',
  '--ignoreProjects',
  '--testPathIgnorePatterns',
  '--testMatch',
  '--testRegex',
  '--roots',
];

export function readRunSettings(global: Config.GlobalConfig, args: string[]): Partial<RunReport> {
  const named = readOptionValues(args, '--config', '-c').at(-1);
  const config = named?.trimStart().startsWith('{') ? undefined : findConfig(path.resolve(named ?? '.'));
  const projects = (global.projects ?? []).filter(
    (project: unknown) => typeof project === 'string' && fs.existsSync(project),
  );
  const configs = [config, ...projects.map((project) => findConfig(path.resolve(project)))].filter(
    (file) => file !== undefined,
  );
  const { globalSetup, globalTeardown, testResultsProcessor, testSequencer, filter, reporters, shard } = global;
  const otherReporters = (reporters ?? [])
    .map(([file]) => file)
    .filter((file) => path.dirname(file) !== import.meta.dirname);
  return {
    version: findJestVersion(),
    config,
    configFiles: [...configs, ...configs.flatMap(listRequiredFiles)],
    setupFiles: selectPaths([
      globalSetup,
      globalTeardown,
      testResultsProcessor,
      testSequencer,
      filter,
      ...otherReporters,
    ]),
    shard: shard && { index: shard.shardIndex, total: shard.shardCount },
    filters: [...listFilters(global), ...listOptionsUsed(args, ONLY_IN_ARGUMENTS)],
  };
}

export function listSetupFiles(project: ProjectConfig): string[] {
  const { setupFiles, setupFilesAfterEnv, snapshotSerializers, globalSetup, globalTeardown, transform } = project;
  const code = [
    project.testEnvironment,
    project.testRunner,
    project.runner,
    project.resolver,
    project.snapshotResolver,
  ];
  const transformers = (transform ?? []).map(([, file]) => file);
  return selectPaths(
    [setupFiles, setupFilesAfterEnv, snapshotSerializers, globalSetup, globalTeardown, code, transformers].flat(),
  );
}

export function formatNameFilter({ testNamePattern }: Config.GlobalConfig): string | undefined {
  return testNamePattern ? `-t ${testNamePattern}` : undefined;
}

function listFilters(global: Config.GlobalConfig): string[] {
  // Jest 29 has one `testPathPattern`.
  const paths = global.testPathPatterns?.patterns ?? [(global as { testPathPattern?: string }).testPathPattern];
  const changed = global.changedSince
    ? `--changedSince ${global.changedSince}`
    : global.lastCommit
      ? '--lastCommit'
      : '--onlyChanged';
  return [
    formatNameFilter(global),
    ...(global.findRelatedTests ? [`--findRelatedTests ${global.nonFlagArgs.join(' ')}`] : paths),
    global.onlyChanged && changed,
    global.onlyFailures && '--onlyFailures',
    global.filter && `--filter ${global.filter}`,
  ].filter((each): each is string => Boolean(each));
}

/** Jest does not tell which config it read. This looks where Jest does, given a file or a folder. */
function findConfig(place: string): string | undefined {
  if (fs.statSync(place, { throwIfNoEntry: false })?.isFile()) return place;
  const own = CONFIG_NAMES.map((name) => path.join(place, name)).find((file) => fs.existsSync(file));
  if (own) return own;
  const manifest = path.join(place, 'package.json');
  if (!fs.existsSync(manifest)) return place === path.dirname(place) ? undefined : findConfig(path.dirname(place));
  const { jest } = JSON.parse(readTextFile(manifest)) as { jest?: unknown };
  return typeof jest === 'string' ? path.resolve(place, jest) : jest ? manifest : undefined;
}

function selectPaths(values: (string | null | undefined)[]): string[] {
  return values.filter((value): value is string => typeof value === 'string' && path.isAbsolute(value));
}
