import fs from 'node:fs';
import path from 'node:path';
import type { RunError } from '@test-receipt/receipt';
import { listOptionsUsed, type RunReport } from '@test-receipt/record';
import type { TestProject, Vitest } from 'vitest/node';

/** Filters that the resolved config does not tell apart from its own settings. */
const WITH_VALUE = ['--project', '--exclude', '--dir'];
const WITHOUT_VALUE = ['--lastFailed', '--sinceLastRun'];

/** Must be called before the run, after which Vitest resets `changed` and `related`. */
export function readRunSettings(vitest: Vitest, args: string[]): Partial<RunReport> {
  const { changed, related, shard, mergeReports } = vitest.config;
  const projects = listProjects(vitest);
  return {
    version: vitest.version,
    config: vitest.vite.config.configFile,
    configFiles: projects.flatMap(({ vite }) =>
      [vite.config.configFile ?? [], vite.config.configFileDependencies].flat(),
    ),
    setupFiles: projects
      .flatMap(({ config }) => [
        config.setupFiles,
        config.globalSetup,
        config.snapshotSerializers,
        config.runner ?? [],
        config.environment,
      ])
      .flat()
      .filter((file) => path.isAbsolute(file)),
    shard: shard && { index: shard.index, total: shard.count },
    filters: [
      formatNameFilter(vitest.config) ?? [],
      formatTagsFilter(vitest) ?? [],
      changed ? `--changed${changed === true ? '' : ` ${changed}`}` : related ? `related ${related.join(' ')}` : [],
      listOptionsUsed(args, WITH_VALUE),
      args.filter((argument) => WITHOUT_VALUE.includes(argument)),
    ].flat(),
    errors: mergeReports ? reportMissingBlobs(path.resolve(vitest.config.root, mergeReports)) : [],
  };
}

export function listProjects(vitest: Vitest): TestProject[] {
  return [...new Set([vitest.getRootProject(), ...vitest.projects])];
}

export function formatNameFilter({ testNamePattern }: { testNamePattern?: RegExp }): string | undefined {
  return testNamePattern && `-t ${testNamePattern.source}`;
}

export function formatTagsFilter({ config: { tagsFilter } }: Vitest): string | undefined {
  return tagsFilter?.length ? tagsFilter.map((each) => `--tagsFilter ${each}`).join(' ') : undefined;
}

/** --merge-reports merges whichever shards it finds. Their files' names say how many there should be. */
function reportMissingBlobs(folder: string): RunError[] {
  const shards = fs.readdirSync(folder).flatMap((name) => {
    const [, index, total] = /-(\d+)-(\d+)\.json$/.exec(name) ?? [];
    return index ? { index: Number(index), total: Number(total) } : [];
  });
  const total = Math.max(0, ...shards.map((shard) => shard.total));
  const found = new Set(shards.map((shard) => shard.index)).size;
  return found < total
    ? [{ kind: 'report', message: `The reports of only ${found} of ${total} shards were merged.` }]
    : [];
}
