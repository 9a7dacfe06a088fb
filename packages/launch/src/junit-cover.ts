// A runner that could not be recorded is no gap if it wrote JUnit XML that `--junit` names. XML does not say who wrote
// it, and that of another runner must not excuse this one.
import fs from 'node:fs';
import path from 'node:path';
import { readReports, type ReportContext } from '@test-receipt/junit';
import { isWithin, resolveRealPath, type RunReport } from '@test-receipt/record';
import { findAdapter } from './adapters.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/;

export interface WrittenFiles {
  all: string[];
  /** The files whose tests no recorder saw. The others seem to repeat a recorded run. */
  unseen: string[];
}

export interface Cover {
  /** The refused runs that the XML stands for. */
  covered: RunReport[];
  /** The unseen files, and those of a refused runner that ran the same tests as a recorded one, as under tox. */
  files: string[];
}

export async function matchRefusedRuns(
  runs: RunReport[],
  { all, unseen }: WrittenFiles,
  where: ReportContext,
): Promise<Cover> {
  const refused = runs.filter((run) => run.refusal);
  if (refused.length === 0) return { covered: [], files: unseen };

  const recorded = runs.filter((run) => !run.refusal);
  const repeats = matchByTime(
    recorded,
    all.filter((file) => !unseen.includes(file)),
  );
  const matched = matchByTime(
    refused,
    all.filter((file) => !repeats.has(file)),
  );
  const writers = new Set(matched.values());

  // A later step may have merged or rewritten the files. Then only their content tells.
  const unmatched = unseen.filter((file) => !matched.has(file));
  const others = writers.size < refused.length ? await readReports(unmatched, where) : [];
  return {
    covered: refused.filter((run) => writers.has(run) || others.some((xml) => listsTests(xml, run))),
    files: [...matched.keys(), ...unmatched],
  };
}

/** Gives each run one file that was written while it ran. Runs may overlap, so the first to end chooses first. */
function matchByTime(runs: RunReport[], files: string[]): Map<string, RunReport> {
  const oldestFirst = files.map((file) => ({ file, time: fs.statSync(file).mtimeMs })).sort((a, b) => a.time - b.time);
  const firstEndedFirst = runs.toSorted((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0));

  const matched = new Map<string, RunReport>();
  for (const run of firstEndedFirst) {
    const { startedAt = 0, endedAt = 0 } = run;
    const own = oldestFirst.find(({ file, time }) => time >= startedAt && time <= endedAt && !matched.has(file));
    if (own) matched.set(own.file, run);
  }
  return matched;
}

/** Whether the XML has a test in the runner's language and folder. */
function listsTests(xml: RunReport, { runner, directory }: RunReport): boolean {
  return xml.tests.some(({ file }) => {
    if (!file || !isWithin(resolveRealPath(directory), resolveRealPath(path.resolve(xml.directory, file))))
      return false;
    return (findAdapter(runner)?.testFile ?? SCRIPT).test(file);
  });
}
