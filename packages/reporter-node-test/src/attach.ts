// A --test-reporter in NODE_OPTIONS would replace the user's console output, or clash with a reporter of theirs.
// So we listen to the private stream that feeds the reporters, which Node builds before the first test.
import type { EventEmitter } from 'node:events';
import type { Host } from '@test-receipt/record';
import type { Event } from './events.ts';
import type * as Recorder from './recorder.ts';

const STREAM = 'TestsStream';
const STREAM_OF_OLD_NODE = 'TapStream';
const EVENTS: Event['type'][] = ['test:enqueue', 'test:start', 'test:pass', 'test:fail', 'test:plan', 'test:stderr'];

export function attachNodeTest(host: Host): void {
  // This process reports to a `node --test` above it.
  if (process.env.NODE_TEST_CONTEXT) return;
  const followed = new WeakSet<EventEmitter>();
  const follow = (stream: EventEmitter): void => {
    if (followed.has(stream)) return;
    followed.add(stream);
    if (!host.started({ runner: 'node-test' })) return;
    try {
      // The recorder is CommonJS, since the first event may come at once.
      const record = (require(host.shipped('node-test-recorder.cjs')) as typeof Recorder).startRecorder();
      for (const type of EVENTS) stream.on(type, (data) => record({ type, data }));
    } catch (error) {
      host.fail(error);
    }
  };
  host.onEmitter(STREAM, follow);
  host.onEmitter(STREAM_OF_OLD_NODE, follow);

  const isAskedToTest = process.execArgv.includes('--test');
  if (isAskedToTest) host.started({ runner: 'node-test', args: [...process.execArgv, ...process.argv.slice(1)] });
  // A config file can stand for --test.
  if (isAskedToTest || process.execArgv.some((flag) => flag.includes('config-file'))) onFirstEvent(follow);
}

/** With `--test-isolation=none` the stream is built before any preload runs. */
function onFirstEvent(listener: (stream: EventEmitter) => void): void {
  const { prototype } = (require('node:stream') as typeof import('node:stream')).Readable;
  const inherited = Object.getPrototypeOf(prototype) as EventEmitter;
  prototype.emit = function (this: EventEmitter, type: string | symbol, ...args: unknown[]) {
    if (this.constructor.name === STREAM) {
      Reflect.deleteProperty(prototype, 'emit');
      listener(this);
    }
    return inherited.emit.call(this, type, ...args);
  };
}
