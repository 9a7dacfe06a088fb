import type { ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import Module from 'node:module';
import path from 'node:path';
import { type Host, newReport, shardIn, watchExit, writeAtomically } from '@test-receipt/record';
import { standInFile } from '../spool-files.ts';
import { detach, keepAttached } from './inheritance.ts';

export function hostFor(spool: string): Host {
  const onEmitter = emitterHook();
  let isRunner = false;
  onEmitter<ChildProcess>('ChildProcess', (child) => {
    if (isRunner) return;
    keepAttached(child, spool);
  });

  return {
    shipped: (name) => path.join(import.meta.dirname, name),
    onLoad: loadHook(),
    onEmitter,
    started: guarded((known) => {
      if (isRunner) return;
      isRunner = true;
      detach(process.env, spool);
      const runtime = { name: 'node', version: process.versions.node };
      const { args = process.argv.slice(2) } = known;
      const report = newReport({ runtime, args, shard: shardIn(args), ...known });
      const save = guarded((exitCode: number | null) =>
        writeAtomically(standInFile(spool, process.pid), JSON.stringify({ ...report, exitCode })),
      );
      save(null);
      watchExit(save);
    }),
    warn,
  };
}

function loadHook(): Host['onLoad'] {
  const listeners: [RegExp, (exports: never) => void][] = [];
  const prototype = Module.prototype as Module & { load: (this: Module, file: string, ...rest: unknown[]) => unknown };
  const { load } = prototype;
  prototype.load = function (file, ...rest) {
    const result = load.call(this, file, ...rest);
    const spelling = path.sep === '/' ? file : file.replaceAll(path.sep, '/');
    for (const [pattern, listener] of listeners) if (pattern.test(spelling)) listener(this.exports as never);
    return result;
  };
  return (pattern, listener) => void listeners.push([pattern, guarded(listener)]);
}

/** Node calls `init` for every new emitter. This way none of Node's modules is loaded only to be patched. */
function emitterHook(): Host['onEmitter'] {
  const listeners = new Map<string | undefined, (emitter: never) => void>();
  const holder = EventEmitter as unknown as { init: (this: EventEmitter, options: unknown) => void };
  const { init } = holder;
  holder.init = function (options) {
    init.call(this, options);
    listeners.get(this.constructor?.name)?.(this as never);
  };
  return (className, listener) => void listeners.set(className, guarded(listener));
}

function guarded<Value>(work: (value: Value) => void): (value: Value) => void {
  return (value) => {
    try {
      work(value);
    } catch (error) {
      warn(error);
    }
  };
}

function warn(cause: unknown): void {
  const reason = cause instanceof Error ? cause.message : String(cause);
  process.stderr.write(`test-receipt: this run was not recorded: ${reason.replace(/\s+/g, ' ')}\n`);
}
