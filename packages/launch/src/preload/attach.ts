import fs from 'node:fs';
import { attachJest } from '@test-receipt/reporter-jest';
import { attachMocha } from '@test-receipt/reporter-mocha';
import { attachNodeTest } from '@test-receipt/reporter-node-test';
import { attachPlaywright } from '@test-receipt/reporter-playwright';
import { attachVitest } from '@test-receipt/reporter-vitest';
import { hostFor } from './host.ts';

const spool = process.env.TEST_RECEIPT_SPOOL!;
// Node marks what a worker cannot call. To ask node:worker_threads would load all of Node's streams in every process.
const isMainThread = !('disabled' in Reflect.get(process, 'chdir'));

// A daemon that the command started may outlive the run, and the spool with it.
if (isMainThread && fs.existsSync(spool)) {
  const host = hostFor(spool);
  for (const attach of [attachJest, attachMocha, attachNodeTest, attachPlaywright, attachVitest]) {
    try {
      attach(host);
    } catch (error) {
      host.fail(error);
    }
  }
}
