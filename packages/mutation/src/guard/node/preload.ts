// Loaded first by every Node process and worker thread of a guarded run, from a copy in that run's folder.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import type { GuardSettings } from '../protocol.ts';
import { guardFiles } from './files.ts';
import { Gate } from './gate.ts';
import { guardProcesses } from './processes.ts';

/** A package manager runs no project code in its own process, and rotates its logs. The scripts that it starts are guarded. */
const PACKAGE_MANAGER = /(^|[/\\])(npm|npx|pnpm|pnpx|yarn|corepack)(-cli|-\d[\w.-]*)?(\.[cm]?js)?$/;

if (!PACKAGE_MANAGER.test(process.argv[1] ?? '')) {
  const text = fs.readFileSync(path.join(import.meta.dirname, 'settings.json'), 'utf8');
  const gate = new Gate(JSON.parse(text) as GuardSettings);
  guardFiles(gate);
  guardProcesses(gate);
  syncBuiltinESMExports();
}
