import type { RunnerAdapter } from '@test-receipt/record';
import { attachNodeTest } from './attach.ts';
import { followTests } from './follow-tests.ts';

export const nodeTestAdapter: RunnerAdapter = {
  name: 'node-test',
  title: 'node:test',
  configLine: '--test-reporter=test-receipt/node-test',
  followsSourceMaps: true,
  attach: attachNodeTest,
  variables: { nesting: /^NODE_TEST_CONTEXT$/ },
  selection: {
    builtInto: { program: 'node', flag: '--test' },
    selectFiles: (args, { wanted, dropFileArguments }) => [...dropFileArguments(args), ...wanted],
  },
  followTests,
};
