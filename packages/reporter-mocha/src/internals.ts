// Mocha's public API offers no way to watch a run beside the user's reporter. This file declares and reads its private
// parts. The methods declared here are wrapped by install.ts and watch-run.ts; lines.ts wraps `Suite.addTest`, and
// attach.ts the loader of the command line.
import { createRequire } from 'node:module';
import path from 'node:path';
import type Mocha from 'mocha';

const require = createRequire(import.meta.url);

/** The options as Mocha's command line leaves them, which are more than its types declare. */
export interface Options extends Omit<Mocha.MochaOptions, 'reporter'> {
  reporter?: unknown;
  'reporter-option'?: string[] | Record<string, unknown>;
  file?: string[];
  ignore?: string[];
  watch?: boolean;
}

type Reporter = new (runner: Mocha.Runner, options: Options) => unknown;
type Fixtures = (...args: unknown[]) => Promise<unknown>;

export interface Instance {
  files: string[];
  options: Options;
  suite: Mocha.Suite;
  isWorker?: boolean;
  version: string;
  _reporter: Reporter;
  run: (this: Instance, done?: (result: unknown) => void) => Mocha.Runner;
  loadFilesAsync?: (this: Instance, ...args: unknown[]) => Promise<void>;
  /** These two exist since Mocha 8.2, as do `isParallelMode` and `unhandled` on the runner. */
  runGlobalSetup?: Fixtures;
  runGlobalTeardown?: Fixtures;
}

export type MochaClass = Pick<typeof Mocha, 'Suite' | 'reporters'> & { prototype: Instance };

/** One of the modules of the Mocha that is running, which need not be the one that we could resolve. */
function findLoadedModule<Exports>(name: string): Exports | undefined {
  const endings = ['js', 'cjs'].map((extension) => path.join('mocha', 'lib', `${name}.${extension}`));
  const file = Object.keys(require.cache).find((each) => endings.some((ending) => each.endsWith(path.sep + ending)));
  return file === undefined ? undefined : (require.cache[file]?.exports as Exports);
}

export function findRunningMocha(): MochaClass | undefined {
  return findLoadedModule('mocha');
}

/** The options of the command line, the rc file and package.json. Nothing if a program of the user's runs Mocha. */
export function loadCommandLineOptions(): Options | undefined {
  return findLoadedModule<{ loadOptions(args: string[]): Options }>('cli/options')?.loadOptions(process.argv.slice(2));
}

export function findRcFile(): string | undefined {
  return findLoadedModule<{ findConfig(): string | undefined }>('cli/config')?.findConfig();
}

/** Calls `onRunner` just before the user's reporter is built, so that our listeners hear each event first. */
export function interceptRunner(mocha: Instance, onRunner: (runner: Mocha.Runner) => void): void {
  const UserReporter = mocha._reporter;
  if (typeof UserReporter !== 'function') throw new Error('Mocha keeps its reporter in a new place');
  mocha._reporter = function (runner: Mocha.Runner, options: Options) {
    mocha._reporter = UserReporter;
    onRunner(runner);
    return new UserReporter(runner, options);
  } as unknown as Reporter;
}

/** Mocha drops the rejections that nobody handles. A listener of our own could keep Node from failing on one. */
export function onDroppedRejection(runner: Mocha.Runner, listener: (reason: unknown) => void): void {
  const internal = runner as unknown as { unhandled?: (reason: unknown, promise: unknown) => void };
  const { unhandled } = internal;
  if (!unhandled) return;
  internal.unhandled = (reason, promise) => {
    const isMochas = String((reason as { code?: unknown } | undefined)?.code).startsWith('ERR_MOCHA_');
    if (!isMochas && process.listenerCount('unhandledRejection') === 1) listener(reason);
    unhandled(reason, promise);
  };
}

export function isParallel(runner: Mocha.Runner): boolean {
  return (runner as unknown as { isParallelMode?(): boolean }).isParallelMode?.() ?? false;
}

export function listFilesWithOnly(suite: Mocha.Suite): string[] {
  const { _onlyTests, _onlySuites } = suite as unknown as Record<'_onlyTests' | '_onlySuites', { file?: string }[]>;
  return [
    ...[..._onlyTests, ..._onlySuites].flatMap(({ file }) => file ?? []),
    ...suite.suites.flatMap(listFilesWithOnly),
  ];
}

/** A retry runs a copy of the test that was declared. */
export function findDeclaredTest(test: Mocha.Test): Mocha.Test {
  return (test as unknown as { retriedTest?(): Mocha.Test | undefined }).retriedTest?.() ?? test;
}

const WORKER_EVENT = 'test-receipt';

/** Adds to the events that a worker hands back, which the main process then emits. Mocha leaves JSON text alone. */
export function sendFromWorker(result: unknown, message: unknown): void {
  const data = { json: JSON.stringify(message), __mocha_id__: WORKER_EVENT };
  const event = Object.assign(Object.create({ serialize() {} }) as object, { eventName: WORKER_EVENT, data });
  (result as { events?: unknown[] }).events?.push(event);
}

export function onWorkerMessage<Message>(runner: Mocha.Runner, listener: (read: () => Message) => void): void {
  runner.on(WORKER_EVENT, ({ json }: { json: string }) => listener(() => JSON.parse(json) as Message));
}
