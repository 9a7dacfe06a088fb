import type { RunnerAdapter } from '@test-receipt/record';
import { attachMocha } from './attach.ts';

export const mochaAdapter: RunnerAdapter = {
  name: 'mocha',
  title: 'Mocha',
  configLine: '--require test-receipt/mocha',
  sharesProcess: true,
  attach: attachMocha,
  variables: { steering: /MOCHA/, perWorker: /^MOCHA_/ },
  selection: {
    // Mocha adds named files to those of its config, so the rest are ignored: by one pattern, since it compiles each
    // anew for every file. Files with no tests stay, since they may hold root hooks.
    selectFiles(args, { wanted, testless }) {
      const spellings = [...wanted, ...testless].flatMap((file) => [file, `./${file}`, `/**/${file}`]);
      return [...args, `--ignore=!{${spellings.join()}}`];
    },
  },
};
