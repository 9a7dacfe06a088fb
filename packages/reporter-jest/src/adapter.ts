import type { RunnerAdapter } from '@test-receipt/record';
import { attachJest } from './attach.ts';

export const jestAdapter: RunnerAdapter = {
  name: 'jest',
  title: 'Jest',
  configLine: "reporters: ['default', 'test-receipt/jest']",
  focusesPerFile: true,
  attach: attachJest,
  variables: { steering: /JEST/, perWorker: /^JEST_/ },
  selection: {
    byChange: /^(-o|--(only-?changed|changed-?since|last-?commit|find-?related-?tests))(=|$)/i,
    selectFiles: (args, { wanted, dropFileArguments }) => [
      ...dropFileArguments(args),
      '--coverage=false',
      '--runTestsByPath',
      ...wanted,
    ],
  },
  repeatsFiles: true,
};
