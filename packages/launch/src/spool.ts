import fs from 'node:fs';
import path from 'node:path';
import {
  INSIDE_VARIABLE,
  createRunReport,
  type RunReport,
  SPOOL_VARIABLE,
  writeAtomically,
} from '@test-receipt/record';
import { STAND_IN_SUFFIX } from './spool-files.ts';

const parsePid = (name: string): string | undefined => name.split('-')[1];

/** The runs of a command, in the order in which they began. */
export function readSpool(spool: string): RunReport[] {
  const names = fs.readdirSync(spool);
  const reports = names.filter((name) => name.endsWith('.json'));
  const reporting = new Set(reports.map(parsePid));
  const standIns = names.filter((name) => name.endsWith(STAND_IN_SUFFIX) && !reporting.has(parsePid(name)));
  return [...reports, ...standIns].sort().map((name) => readReport(path.join(spool, name)));
}

function readReport(file: string): RunReport {
  // A recorder names its file as the run begins, and writes it for the last time as the run ends.
  const times = { startedAt: parseInt(path.basename(file)), endedAt: fs.statSync(file).mtimeMs };
  // A refusal from an old Node or Python holds only the few fields that it knows.
  return createRunReport({ ...times, ...(JSON.parse(fs.readFileSync(file, 'utf8')) as RunReport) });
}

/** The spool of the command that this process is a step of. What a test starts is no such step. */
export function findOuterSpool(): string | undefined {
  const spool = process.env[SPOOL_VARIABLE];
  return spool && !process.env[INSIDE_VARIABLE] && fs.existsSync(spool) ? spool : undefined;
}

export function addToSpool(spool: string, reports: RunReport[]): void {
  for (const [index, report] of reports.entries()) {
    writeAtomically(
      path.join(spool, `${Date.now()}-${process.pid}-${String(index).padStart(6, '0')}.json`),
      JSON.stringify(report),
    );
  }
}
