// A runner takes far longer to start than a few tests take to run, so it stays between the trials.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readSpool } from '@test-receipt/launch';
import { runsOf, writeAtomically } from '@test-receipt/record';
import { canVary } from '@test-receipt/source/variants';
import type { Files } from '../../scratch/rewrite.ts';
import type { Attempt, Scratch } from '../../scratch/scratch.ts';
import type { Invocation } from '../attempt.ts';
import { DESK_VARIABLE, POLL_MS, type Request, roundAt } from './desk.ts';

/** One process of a runner. */
export interface WarmRunner {
  hasEnded(): boolean;
  /** Runs the tests on the files as they are. A runner that cannot stay does so once, and ends. */
  attempt(bail: boolean, timeoutMs: number): Promise<Attempt>;
  end(): Promise<void>;
}

/** A runner remembers which files there are, and what its config says. A build would be passed over. */
export function canStayFor(files: Files, scratch: Scratch): boolean {
  const isEditedCode = ([file, content]: [string, Files[string]]): boolean =>
    content !== null && canVary(file) && fs.existsSync(path.join(scratch.root, file));
  return scratch.needsNoBuild() && Object.entries(files).every(isEditedCode);
}

export function startWarm(scratch: Scratch, { argv, directory, variables }: Invocation): WarmRunner {
  const desk = fs.mkdtempSync(path.join(scratch.home, '.desk-'));
  const stopping = new AbortController();
  let hasEnded = false;
  let rounds = 0;
  const ending = scratch.attempt(argv, {
    ...(directory !== undefined && { directory }),
    variables: { ...variables, [DESK_VARIABLE]: desk },
    preloads: [path.join(import.meta.dirname, 'probe-stay.cjs')],
    abort: stopping.signal,
  });
  const noteEnd = (): void => void (hasEnded = true);
  ending.then(noteEnd, noteEnd);

  return {
    hasEnded: () => hasEnded,
    async attempt(bail, timeoutMs) {
      const round = roundAt(desk, rounds++);
      fs.mkdirSync(round.reports);
      writeAtomically(round.request, JSON.stringify({ from: process.pid, bail } satisfies Request));
      const deadline = performance.now() + timeoutMs;
      const isUnderWay = (): boolean => !hasEnded && !fs.existsSync(round.done);
      while (isUnderWay() && performance.now() < deadline) await setTimeout(POLL_MS);
      const isLate = isUnderWay();
      if (isLate || (!hasEnded && fs.readFileSync(round.done, 'utf8') !== 'true')) stopping.abort();

      const staying: Attempt = { exitCode: null, stopped: false, runs: [] };
      const last = hasEnded || stopping.signal.aborted ? await ending : staying;
      const ended = { ...last, stopped: isLate };
      const runs = runsOf(readSpool(round.reports), scratch.root, argv);
      return runs.length > 0 ? { ...ended, runs } : ended;
    },
    async end() {
      stopping.abort();
      await ending;
    },
  };
}
