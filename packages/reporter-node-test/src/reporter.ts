import type { Event } from './events.ts';
import { startRecorder } from './recorder.ts';

/** For `--test-reporter`. It prints nothing, so name another reporter beside it. */
// oxlint-disable-next-line require-yield -- Node takes a generator, and there is nothing to print.
export default async function* testReceiptReporter(events: AsyncIterable<unknown>): AsyncGenerator<string> {
  const record = startRecorder();
  for await (const event of events) record(event as Event);
}
