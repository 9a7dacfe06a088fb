import type { RunnerAdapter } from '@test-receipt/record';
import { attachPytest } from './attach.ts';
import { findPytestCommand } from './find-command.ts';

/** It names no oldest version, since no Node process sees pytest. The plugin refuses one that is too old. */
export const pytestAdapter: RunnerAdapter = {
  name: 'pytest',
  title: 'pytest',
  sharesProcess: true,
  hasDoctests: true,
  attachByVariables: attachPytest,
  testFile: /\.py$/,
  variables: { steering: /PYTEST/, perWorker: /^PYTEST_/ },
  findCommand: findPytestCommand,
  selection: {
    selectFiles: (args, { wanted, dropFileArguments }) => [...dropFileArguments(args), ...wanted],
  },
};
