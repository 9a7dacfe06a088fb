import type { RunnerTraits } from '@test-receipt/receipt';
import type { Host } from './in-process/host.ts';
import type { Probe } from './in-process/probe.ts';

/**
 * All that the other packages know of one runner. Every Node process under `run` loads every adapter, so an adapter
 * does no work as it loads, and imports neither its reporter nor a large library.
 */
export interface RunnerAdapter extends RunnerTraits {
  /** A process that tells `Host.started` of an older version is refused. */
  oldestVersion?: string;
  /** Called as each Node process of the command starts. It adds the reporter if the process turns out to be the runner. */
  attach?(host: Host): void;
  /** For a runner outside Node: the variables to lay over `env` so that it reports to the spool. */
  attachByVariables?(env: NodeJS.ProcessEnv): Record<string, string>;
  /** Fits the paths of its test files, if they are not JavaScript or TypeScript. */
  testFile?: RegExp;
  variables?: RunnerVariables;
  /** The command that tests a project with no `test` script, if the project is one of this runner's. */
  findCommand?(project: ProjectFolder): string[] | undefined;
  /** Without it, `probe` runs the whole command for each mutant. */
  selection?: TestSelector;
  /** Called as each Node process of a probe starts, for a runner whose reporter does not run beside the tests. */
  followTests?(probe: Probe): void;
  /** It hands its files to `Probe.runFiles`, so one start serves many mutants. */
  repeatsFiles?: boolean;
  /** It runs TypeScript without checking the types. */
  ignoresTypes?: boolean;
}

/** Patterns for the names of the environment variables that matter to a runner. */
export interface RunnerVariables {
  /** The variables that may select or skip tests. A cached base serves only while they are the same. */
  steering?: RegExp;
  /** The variables that tell a worker or a test which one it is, and so differ between two runs of the same tests. */
  perWorker?: RegExp;
  /** The variables without which the runner cannot find its tools. Even a clean sandbox keeps them. */
  toolchain?: RegExp;
  /** The variables by which the runner takes itself for a part of an outer run. `run` removes them. */
  nesting?: RegExp;
}

/** A folder of the checkout that may be the top of a project. */
export interface ProjectFolder {
  /** Absolute. */
  path: string;
  isRoot: boolean;
  readText(name: string): string;
  /** Whether a file that git does not ignore fits one of these globs. */
  hasFiles(globs: string[]): boolean;
}

export interface TestSelector {
  /** For a runner that is a mode of its runtime, and has no program of its own name. */
  builtInto?: { program: string; flag: string };
  /** Fits an argument by which it picks tests from what changed. The words up to the next flag belong to it. */
  byChange?: RegExp;
  /** Turns the arguments of a whole run into those that run only the wanted files. */
  selectFiles(args: string[], files: FileSelection): string[];
}

/** Paths start from the run's directory. */
export interface FileSelection {
  wanted: string[];
  /** The files that were loaded as test files, and hold no test. */
  testless: string[];
  /** Gives the arguments without those that pick test files. */
  dropFileArguments: (args: string[]) => string[];
}
