// The probe's end of the files that protocol.ts describes.
import fs from 'node:fs';
import path from 'node:path';
import { removeFile, type RunReport, writeAtomically } from '@test-receipt/record';
import {
  ANSWER_FILE,
  FAILED_FILE,
  TRACE_FILE,
  type TraceEntry,
  type Trial,
  TRIAL_FILE,
  type TrialAnswer,
} from './protocol.ts';

export interface TrialFolder {
  /** Forgets the trial before it. */
  begin(trial: Trial): void;
  readTrace(): TraceEntry[];
  readAnswer(): TrialAnswer<RunReport> | undefined;
}

export function createTrialFolder(folder: string): TrialFolder {
  const locate = (name: string): string => path.join(folder, name);
  let serial = 0;
  const begin = (trial: Trial): void => {
    for (const name of [ANSWER_FILE, FAILED_FILE]) removeFile(locate(name));
    fs.writeFileSync(locate(TRACE_FILE), '');
    writeAtomically(locate(TRIAL_FILE), JSON.stringify({ ...trial, serial: ++serial }));
  };
  begin({});
  return {
    begin,
    readTrace: () =>
      fs
        .readFileSync(locate(TRACE_FILE), 'utf8')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line) as TraceEntry),
    readAnswer() {
      const file = locate(ANSWER_FILE);
      return fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as TrialAnswer<RunReport>) : undefined;
    },
  };
}
