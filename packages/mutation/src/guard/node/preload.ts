// Loaded first by every Node process and worker thread of a guarded run, from a copy in that run's folder.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { ADAPTERS } from '@test-receipt/launch';
import { installSwitchboard } from '../../switches/switchboard.ts';
import type { GuardSettings } from '../protocol.ts';
import { guardFiles } from './files.ts';
import { Gate } from './gate.ts';
import { isPackageManager } from './package-managers.ts';
import { guardProcesses } from './processes.ts';

const text = fs.readFileSync(path.join(import.meta.dirname, 'settings.json'), 'utf8');
const settings = JSON.parse(text) as GuardSettings;

// The scripts that a package manager starts are guarded.
if (!isPackageManager(process.argv[1] ?? '', settings)) {
  const gate = new Gate(settings);
  guardFiles(gate);
  guardProcesses(gate);
  syncBuiltinESMExports();
  // The switches come with the guard, so no mutant is ever on in a process that has none.
  const probe = installSwitchboard(import.meta.dirname, settings.root);
  for (const adapter of ADAPTERS) adapter.followTests?.(probe);
}
