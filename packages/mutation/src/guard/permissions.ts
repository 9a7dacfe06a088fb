import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { resolveRealPath } from '@test-receipt/record';
import escapeStringRegexp from 'escape-string-regexp';
import type { Effect, Permissions, RandomNames } from './protocol.ts';
import { findVaryingCommands } from './varying-commands.ts';

/** A process id, a time, a hash or a UUID. The 2 of `v2.json` is none, and a mutant may well change it. */
const RANDOM_WORD = /(?=[a-z]*\d)[a-z\d]{4,}/i;
const WORD_WITH_DIGIT = /[a-z]*\d[a-z\d]*/gi;

/** What the effects of each dry run allow a mutant, as the disk stands now. */
export function grantPermissions(runs: Effect[][]): Permissions {
  const effects = runs.flat();
  const listTargets = (...kinds: Effect['kind'][]): string[] => [
    ...new Set(effects.filter(({ kind }) => kinds.includes(kind)).map(({ target }) => target)),
  ];
  return {
    trees: listTargets('create', 'remove-tree'),
    files: listTargets('write'),
    randomNames: findRandomNames(listTargets('create')),
    commands: listTargets('start'),
    varyingCommands: findVaryingCommands(
      runs.map((run) => run.flatMap(({ kind, target }) => (kind === 'start' ? target : []))),
    ),
  };
}

function findRandomNames(created: string[]): RandomNames[] {
  // Tests may name the system's temporary folder outright, and any new name there is taken for a random one.
  const temporary = [os.tmpdir(), '/tmp'].filter(fs.existsSync).map((folder) => resolveRealPath(folder));
  const patterns = new Map<string, Set<string>>();
  for (const { dir, base } of created.map((file) => path.parse(file))) {
    const pattern = temporary.includes(dir) ? '.+' : generalizeName(base);
    if (pattern) patterns.set(dir, (patterns.get(dir) ?? new Set<string>()).add(pattern));
  }
  return [...patterns].map(([folder, all]) => ({
    folder,
    pattern: `^(?:${[...all].join('|')})$`,
    existing: fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [],
  }));
}

/** The pattern of the names that differ from this one only in its random parts. Undefined if it has none. */
function generalizeName(name: string): string | undefined {
  return RANDOM_WORD.test(name) ? name.split(WORD_WITH_DIGIT).map(escapeStringRegexp).join('[A-Za-z0-9_]+') : undefined;
}
