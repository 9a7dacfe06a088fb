// A probe's part in Vitest's main process. `runFiles` is private.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Probe } from '@test-receipt/record';

export interface ProbedVitest {
  projects: {
    config: { setupFiles: string[]; browser?: { enabled?: boolean } };
    vite: { config: { server: { fs: { allow: string[] } } } };
  }[];
  runFiles?: (specifications: { moduleId: string }[], ...rest: unknown[]) => Promise<unknown>;
}

/** `workerScript` is the bundle of probe-worker.ts. */
export function handFilesToProbe(vitest: ProbedVitest, probe: Probe, workerScript: string): void {
  const runFiles = vitest.runFiles?.bind(vitest);
  if (!runFiles) return;
  // Vitest would load a file in node_modules only once in a worker, and not for each test file.
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'probe-'));
  const setupFile = path.join(folder, 'setup.js').replaceAll(path.sep, '/');
  fs.writeFileSync(setupFile, fs.readFileSync(workerScript));

  for (const { config, vite } of vitest.projects) {
    if (config.browser?.enabled) probe.reportBlindSpot();
    else config.setupFiles = [setupFile, ...config.setupFiles];
    vite.config.server.fs.allow.push(path.posix.dirname(setupFile));
  }
  vitest.runFiles = (entries, ...rest) =>
    probe.runFiles({ entries, getFile: ({ moduleId }) => moduleId, run: (some) => runFiles(some, ...rest) });
}
