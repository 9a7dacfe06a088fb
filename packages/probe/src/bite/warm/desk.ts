// A runner that stays and the probe talk through a folder, the desk. Each run of the tests is a round.
import path from 'node:path';

export const DESK_VARIABLE = 'TEST_RECEIPT_DESK';

/** Written by the probe. */
export interface Request {
  /** Its process id. */
  from: number;
  bail: boolean;
}

export interface Round {
  request: string;
  /** The spool of this round. */
  reports: string;
  /** Written by the runner when the reports are whole: as JSON, whether it can take another round. */
  done: string;
}

export function roundAt(desk: string, number: number): Round {
  const reports = path.join(desk, String(number));
  return { request: `${reports}.request`, reports, done: `${reports}.done` };
}

/** How often each side looks for the other's file. */
export const POLL_MS = 5;
