import type { RunnerAdapter } from '@test-receipt/record';
import { attachVitest } from './attach.ts';
import { OLDEST_VERSION } from './version.ts';

export const vitestAdapter: RunnerAdapter = {
  name: 'vitest',
  title: 'Vitest',
  configLine: "reporters: ['default', 'test-receipt/vitest']",
  focusesPerFile: true,
  oldestVersion: OLDEST_VERSION,
  attach: attachVitest,
  variables: { steering: /VITEST/, perWorker: /^VITEST/ },
  selection: {
    byChange: /^(related$|--changed(=|$))/,
    selectFiles(args, { wanted, dropFileArguments }) {
      const flags = (args[0] === 'run' ? args.slice(1) : args).filter((word) => word !== '--run');
      return ['run', ...wanted, ...dropFileArguments(flags), '--coverage.enabled=false'];
    },
  },
  repeatsFiles: true,
  ignoresTypes: true,
};
