// Loaded into every Node process of a command. In a runner that can stay, it takes the place of the main script, and
// runs the tests each time that the probe asks.
import fs from 'node:fs';
import Module from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { endRecordings, SPOOL_VARIABLE, writeAtomically } from '@test-receipt/record';
import { DESK_VARIABLE, POLL_MS, type Request, roundAt } from './desk.ts';
import { type Rerun, rerunOf } from './runners.ts';

const given = process.env[DESK_VARIABLE];
const [, program = '', ...args] = process.argv;
const found = given && rerunOf(program, args);
if (found) {
  // A runner that a test starts is that test's business.
  delete process.env[DESK_VARIABLE];
  Module.runMain = () => void serve(given, found);
}

async function serve(desk: string, rerun: Rerun): Promise<void> {
  // Each run adds its own.
  process.setMaxListeners(0);
  // They count once they are opened.
  for (const stream of [process.stdout, process.stderr]) stream.write('');
  const heldBefore = held();
  let asker = process.ppid;
  for (let number = 0; ; number++) {
    const round = roundAt(desk, number);
    while (!fs.existsSync(round.request)) {
      // This throws once the probe has been killed.
      process.kill(asker, 0);
      await setTimeout(POLL_MS);
    }
    const { from, bail } = JSON.parse(fs.readFileSync(round.request, 'utf8')) as Request;
    asker = from;
    process.env[SPOOL_VARIABLE] = round.reports;
    await rerun(bail);
    endRecordings();
    // It never ends by itself, which would leave the processes that a test started.
    writeAtomically(round.done, JSON.stringify(await isFitToStay(heldBefore)));
  }
}

/** A server that a test left open, or a full heap, would fail the next round whatever its source. */
async function isFitToStay(heldBefore: number): Promise<boolean> {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  // What is being closed takes a moment to go.
  for (let looks = 0; looks < 20 && held() > heldBefore; looks++) await setTimeout(POLL_MS);
  return held() <= heldBefore && used < limit / 2;
}

/** How many sockets, processes and running timers keep this process alive. */
function held(): number {
  return process.getActiveResourcesInfo().filter((kind) => !/^(FSReq|CloseReq|Immediate)/.test(kind)).length;
}
