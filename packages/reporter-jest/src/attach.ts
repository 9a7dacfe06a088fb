// Jest has no variable that adds a reporter, and naming one in its config would take away its choice of a default.
// So our reporter is added through the private scheduler, which has kept this shape since Jest 22.
import { pathToFileURL } from 'node:url';
import { describeUnknownBuild, findProbe, type Host } from '@test-receipt/record';

const BIN = /\/jest-cli\/bin\/jest\.js$/;
const SCHEDULER =
  /\/(@jest\/core|jest-cli)\/build\/(TestScheduler|test_scheduler)\.js$|\/@jest\/core\/build\/index\.js$/;
const FILE_RUNNER = /\/jest-runner\/build\/index\.js$/;
const NO_RUN = /^(-h|-v|--help|--version|--init|--clear-?cache)$/i;
const ONLY_PRINTS = /^--(list-?tests|collect-?tests|show-?config)(=true)?$/i;

interface Scheduler {
  _globalConfig: { collectTests?: boolean };
  /** Asynchronous from Jest 27. */
  _setupReporters: (this: Scheduler, ...args: unknown[]) => Promise<void> | undefined;
  addReporter(reporter: unknown): void;
  scheduleTests: (this: Scheduler, tests: { path: string }[], watcher: unknown) => Promise<unknown>;
}

interface SchedulerModule {
  default?: { prototype?: Partial<Scheduler> };
  createTestScheduler?(globalConfig: object, context: object): Promise<Scheduler>;
}

interface ReporterModule {
  default: new (globalConfig: object, options: object) => unknown;
}

export function attachJest(host: Host): void {
  host.onLoad(BIN, () => {
    const args = process.argv.slice(2);
    if (args.some((each) => NO_RUN.test(each))) return;
    const filters = args.filter((each) => ONLY_PRINTS.test(each));
    host.started({ runner: 'jest', filters, completed: filters.length > 0 });
  });

  const extended = new Set<Scheduler>();
  const extend = (prototype: Scheduler): void => {
    if (!extended.has(prototype)) patchScheduler(prototype, host);
    extended.add(prototype);
  };
  host.onLoad<SchedulerModule>(SCHEDULER, (exports) => {
    if (exports.default?.prototype?._setupReporters) extend(exports.default.prototype as Scheduler);
    // Later versions keep the class to themselves, so it is reached through a scheduler that is never used.
    exports
      .createTestScheduler?.({ reporters: [] }, {})
      .then((scheduler) => extend(Object.getPrototypeOf(scheduler) as Scheduler))
      .catch(host.fail);
  });

  // Jest loads jest-runner once its reporters are built. If our reporter is not among them, the scheduler has changed its shape.
  host.onLoad(FILE_RUNNER, () => {
    if (!Object.keys(require.cache).some((file) => /[/\\](@jest[/\\]core|jest-cli)[/\\]/.test(file))) return;
    host.refuse(describeUnknownBuild('Jest'));
    host.started({ runner: 'jest' });
  });
}

function patchScheduler(prototype: Scheduler, host: Host): void {
  handFilesToProbe(prototype);
  const file = host.shipped('jest.js');
  const { _setupReporters: setUpOriginal } = prototype;
  prototype._setupReporters = function (...args) {
    const pending = setUpOriginal.apply(this, args);
    // The scheduler that was built only to reach its class has no root.
    if (this._globalConfig.collectTests || !('rootDir' in this._globalConfig)) return pending;
    // A program such as react-scripts runs Jest without its bin.
    if (!host.started({ runner: 'jest' })) return pending;
    const add = ({ default: Reporter }: ReporterModule): void => this.addReporter(new Reporter(this._globalConfig, {}));
    if (pending) return pending.then(() => import(pathToFileURL(file).href).then(add).catch(host.fail));
    try {
      add(require(file) as ReporterModule);
    } catch (error) {
      host.fail(error);
    }
    return undefined;
  };
}

function handFilesToProbe(prototype: Scheduler): void {
  const probe = findProbe();
  if (!probe) return;
  const { scheduleTests } = prototype;
  prototype.scheduleTests = function (entries, watcher) {
    const run = (some: typeof entries): Promise<unknown> => scheduleTests.call(this, some, watcher);
    // Jest runs a single file in its main process.
    return probe.runFiles({ entries, getFile: ({ path }) => path, run, isInProcess: true });
  };
}
