// A --test-reporter in NODE_OPTIONS would replace the user's console output, or clash with a reporter of theirs.
// So we listen to the stream that feeds the reporters, which Node builds before the first test.
import type { Host } from '@test-receipt/record';
import type { Event } from './events.ts';
import type * as Recorder from './recorder.ts';

const EVENTS: Event['type'][] = ['test:enqueue', 'test:start', 'test:pass', 'test:fail', 'test:plan', 'test:stderr'];

export function attachNodeTest(host: Host): void {
  // This process reports to a `node --test` above it.
  if (process.env.NODE_TEST_CONTEXT) return;
  host.onEmitter('TestsStream', (stream) => {
    host.started({ runner: 'node-test' });
    // As CommonJS, since the first event may come at once.
    const { startRecorder } = require(host.shipped('node-test-recorder.cjs')) as typeof Recorder;
    const record = startRecorder();
    for (const type of EVENTS) stream.on(type, (data) => record({ type, data }));
  });
}
