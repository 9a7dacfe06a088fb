import type { ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import Module from 'node:module';
import path from 'node:path';
import { findShard, type Refusal } from '@test-receipt/receipt';
import {
  checkNodeVersion,
  checkRunnerVersion,
  describeFault,
  type Host,
  INSIDE_VARIABLE,
  markAsRunner,
  createRunReport,
  printRefusal,
  type RunReport,
  watchExit,
  writeAtomically,
} from '@test-receipt/record';
import { findAdapter } from '../adapters.ts';
import { buildStandInPath } from '../spool-files.ts';
import { detach, keepAttached } from './inheritance.ts';
import { interceptSpawn } from './spawn-hook.ts';

export function createHost(spool: string): Host {
  const onEmitter = installEmitterHook();
  let isRunner = false;
  onEmitter<ChildProcess>('ChildProcess', (child) => {
    if (!isRunner) keepAttached(child, spool);
  });

  let standIn: RunReport | undefined;
  let refusal = checkNodeVersion();

  const save = (): void => {
    if (!standIn) return;
    // A command that only lists its tests has no run to refuse.
    const refused = standIn.completed ? undefined : refusal;
    if (refused) markAsRunner();
    try {
      writeAtomically(buildStandInPath(spool, process.pid), JSON.stringify({ ...standIn, refusal: refused }));
    } catch (error) {
      standIn = undefined;
      printRefusal(describeFault(error));
    }
  };
  const refuse = (reason: Refusal): void => {
    // The variable shows that a reporter has taken the run over.
    if (refusal || process.env[INSIDE_VARIABLE]) return;
    refusal = reason;
    save();
  };
  const fail = (error: unknown): void => refuse(describeFault(error));
  const guard =
    <Value>(work: (value: Value) => void) =>
    (value: Value): void => {
      try {
        work(value);
      } catch (error) {
        fail(error);
      }
    };
  const becomeRunner = guard((known: Parameters<Host['started']>[0]) => {
    isRunner = true;
    const runtime = { name: 'node', version: process.versions.node };
    const { args = process.argv.slice(2) } = known;
    const report = createRunReport({ runtime, args, shard: findShard(args), ...known });
    standIn = report;
    save();
    watchExit((exitCode) => {
      report.exitCode = exitCode;
      save();
    });
    detach(process.env, spool);
  });

  const onLoad = installLoadHook();
  return {
    shipped: (name) => path.join(import.meta.dirname, name),
    onLoad: (pattern, listener) => onLoad(pattern, guard(listener)),
    onEmitter: (className, listener) => onEmitter(className, guard(listener)),
    onSpawn: (listener) => onEmitter<ChildProcess>('ChildProcess', (child) => watchSpawn(child, guard(listener))),
    started(known) {
      const tooOld = checkVersion(known);
      if (tooOld) refuse(tooOld);
      if (!isRunner) becomeRunner(known);
      return refusal === undefined;
    },
    refuse,
    fail,
  };
}

function checkVersion({ runner, version }: Parameters<Host['started']>[0]): Refusal | undefined {
  const adapter = findAdapter(runner);
  if (!version || !adapter?.oldestVersion) return undefined;
  return checkRunnerVersion(adapter.title, version, adapter.oldestVersion);
}

function installLoadHook(): Host['onLoad'] {
  const listeners: [RegExp, (exports: never) => void][] = [];
  const prototype = Module.prototype as Module & { load: (this: Module, file: string, ...rest: unknown[]) => unknown };
  const { load } = prototype;
  prototype.load = function (file, ...rest) {
    const result = load.call(this, file, ...rest);
    const spelling = path.sep === '/' ? file : file.replaceAll(path.sep, '/');
    for (const [pattern, listener] of listeners) if (pattern.test(spelling)) listener(this.exports as never);
    return result;
  };
  return (pattern, listener) => void listeners.push([pattern, listener]);
}

/** Node calls `init` for every new emitter. This way none of Node's modules is loaded only to be patched. */
function installEmitterHook(): Host['onEmitter'] {
  const listeners = new Map<string | undefined, ((emitter: never) => void)[]>();
  const holder = EventEmitter as unknown as { init: (this: EventEmitter, options: unknown) => void };
  const { init } = holder;
  holder.init = function (options) {
    init.call(this, options);
    for (const listener of listeners.get(this.constructor?.name) ?? []) listener(this as never);
  };
  return (className, listener) => void listeners.set(className, [...(listeners.get(className) ?? []), listener]);
}

function watchSpawn(child: ChildProcess, listener: Parameters<Host['onSpawn']>[0]): void {
  interceptSpawn(child, (request) => {
    listener({ args: request.args ?? [], envPairs: request.envPairs ?? [] });
    return request;
  });
}
