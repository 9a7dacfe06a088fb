import fs from 'node:fs';
import { ADAPTERS } from '../adapters.ts';
import { createHost } from './host.ts';

const spool = process.env.TEST_RECEIPT_SPOOL!;
// Node marks what a worker cannot call. To ask node:worker_threads would load all of Node's streams in every process.
const isMainThread = !('disabled' in Reflect.get(process, 'chdir'));

// A daemon that the command started may outlive the run, and the spool with it.
if (isMainThread && fs.existsSync(spool)) {
  const host = createHost(spool);
  for (const adapter of ADAPTERS) {
    try {
      adapter.attach?.(host);
    } catch (error) {
      host.fail(error);
    }
  }
}
