import fs from 'node:fs';
import path from 'node:path';
import type { Effect, GuardSettings, LogEntry, Permissions, VaryingCommands } from '../protocol.ts';
import { resolveLinks } from './real-path.ts';

// The guard replaces some functions of `fs`, and tests may replace any.
const { closeSync, openSync, writeSync } = fs;

const isBelow = (folder: string, file: string): boolean => file.startsWith(path.join(folder, path.sep));

/** Decides on each effect of this process. In a dry run it writes them down, and in a mutant's run it refuses new ones. */
export class Gate {
  readonly settings: GuardSettings;
  /** The folder in which the recorder leaves its report. */
  readonly #spool = process.env.TEST_RECEIPT_SPOOL && resolveLinks(process.env.TEST_RECEIPT_SPOOL, true);

  constructor(settings: GuardSettings) {
    this.settings = settings;
    this.#log({ kind: 'guarded' });
  }

  get isDryRun(): boolean {
    return this.settings.permissions === null;
  }

  /** Throws if the effect is refused. */
  admit(effect: Effect): void {
    const { permissions } = this.settings;
    if (this.#isInSandbox(effect) || (permissions && isPermitted(effect, permissions))) return;
    this.#log(effect);
    if (!permissions) return;
    const message = `EACCES: test-receipt refused an effect outside the scratch checkout (${effect.kind})`;
    throw Object.assign(new Error(message), { code: 'EACCES' });
  }

  #isInSandbox({ kind, target }: Effect): boolean {
    const { home, root } = this.settings;
    if (kind === 'start') return false;
    if (kind === 'remove-tree' && target === root) return false;
    return isBelow(home, target) || Boolean(this.#spool && isBelow(this.#spool, target));
  }

  #log(entry: LogEntry): void {
    const descriptor = openSync(this.settings.log, 'a');
    writeSync(descriptor, `${JSON.stringify(entry)}\n`);
    closeSync(descriptor);
  }
}

function isPermitted({ kind, target }: Effect, permissions: Permissions): boolean {
  const { trees, files, randomNames, commands, varyingCommands } = permissions;
  if (kind === 'start') return commands.includes(target) || isVariant(target, varyingCommands);
  if (kind !== 'remove-tree' && files.includes(target)) return true;
  if (trees.some((tree) => tree === target || isBelow(tree, target))) return true;
  return randomNames.some(({ folder, pattern, existing }) => {
    const [name = ''] = path.relative(folder, target).split(path.sep);
    return isBelow(folder, target) && !existing.includes(name) && new RegExp(pattern).test(name);
  });
}

function isVariant(command: string, { patterns, existing }: VaryingCommands): boolean {
  return patterns.some((pattern) =>
    new RegExp(pattern)
      .exec(command)
      ?.slice(1)
      .every((word) => !existing.includes(word)),
  );
}
