import type { Launched } from '@test-receipt/launch';
import { hasPassed, type Receipt } from '@test-receipt/receipt';
import { removeFile } from '@test-receipt/record';
import { formatCommand } from '@test-receipt/verify';
import { type Step, findUsualBuild } from './build.ts';
import { type CommandOptions, createCommands, type CommandResult, type CommandSetup } from './commands.ts';
import type { SandboxPaths } from './paths.ts';
import { type Files, rewrite } from './rewrite.ts';

export interface RunnerOptions extends CommandSetup {
  /** The repo-relative path that commands run in. */
  directory: string;
  /** Told what is about to take time. */
  progress?: ((doing: string) => void) | undefined;
}

export interface RunOptions extends CommandOptions {
  /** A repo-relative path, if not the sandbox's own. */
  directory?: string;
  /** Whether a first run shows that no build is needed. By default, whether it is green. */
  isEnough?: (receipt: Receipt) => boolean;
  /** A tree like this one needed the usual build, so that comes before the first run. */
  expectsBuild?: boolean;
  /** The files are not the project's own. If the usual build fails on them, it is tried again for the next run. */
  isTentative?: boolean;
}

interface AfterBuild {
  /** The command never started, and the rest is that of the build. */
  buildFailed?: boolean;
  /** The project's usual build was tried, and ended like this. The command ran without it. */
  failedUsualBuild?: Launched;
  /** The command ran on the project's usual build, which did it good or was expected to. */
  usedUsualBuild?: boolean;
}
export type SandboxRun = Launched & AfterBuild;
export type Attempt = CommandResult & AfterBuild;

/** Runs tests in a sandbox, each time on a build of the files as they then are. */
export interface Runner {
  /** Gives a function that puts the files back. */
  write(files: Files): () => void;
  /** For a caller that has changed the files by other means. The next run then builds again. */
  forgetBuild(): void;
  /**
   * Without a build in the policy, a red first run is tried again after the project's usual build. So the first run
   * should be of source that is meant to pass.
   */
  run(argv: string[], options?: RunOptions): Promise<SandboxRun>;
  /** The same, with no receipt. */
  attempt(argv: string[], options: RunOptions): Promise<Attempt>;
}

export function createRunner(paths: SandboxPaths, given: RunnerOptions): Runner {
  const { policy, progress } = given;
  const commands = createCommands(paths, given);
  let build: Step | undefined = policy.build && { argv: policy.build, directory: '.' };
  let isBuilt = false;
  let isFirst = true;

  const runBuild = async (step: Step, options: RunOptions): Promise<Launched> => {
    const { timeoutMs, preloads, variables } = options;
    const settings = step === build ? options.settings : undefined;
    if (isFirst) progress?.(`Building with ${formatCommand(step.argv)}`);
    const built = await commands.record(step, { timeoutMs, preloads, variables, settings });
    isBuilt = built.exitCode === 0;
    if (isBuilt) removeFile(built.file);
    return built;
  };
  /** Builds if need be, and gives that run only if it fails. */
  const buildIfNeeded = async (options: RunOptions): Promise<SandboxRun | undefined> => {
    if (!build || isBuilt) return undefined;
    const built = await runBuild(build, options);
    return isBuilt ? undefined : { ...built, buildFailed: true };
  };
  const runAndLearnBuild = async (test: Step, options: RunOptions): Promise<SandboxRun> => {
    const expected = isFirst && !build && options.expectsBuild && findUsualBuild(paths.root, test.directory);
    if (expected) {
      const built = await runBuild(expected, options);
      if (isBuilt) build = expected;
      const outcome = isBuilt ? { usedUsualBuild: true } : { failedUsualBuild: built };
      return { ...(await commands.record(test, options)), ...outcome };
    }
    const first = await commands.record(test, options);
    const mayNeedBuild = isFirst && !build && !first.stopped && !(options.isEnough ?? hasPassed)(first.receipt);
    const usual = mayNeedBuild ? findUsualBuild(paths.root, test.directory) : undefined;
    if (!usual) return first;
    const built = await runBuild(usual, options);
    if (built.exitCode !== 0) return { ...first, failedUsualBuild: built };
    const second = await commands.record(test, options);
    if (second.receipt.counts.passed > first.receipt.counts.passed) build = usual;
    return { ...second, usedUsualBuild: build === usual };
  };
  const toStep = (argv: string[], { directory = given.directory }: RunOptions): Step => ({ argv, directory });

  const run: Runner['run'] = async (argv, options = {}) => {
    const ran = (await buildIfNeeded(options)) ?? (await runAndLearnBuild(toStep(argv, options), options));
    isFirst = Boolean(options.isTentative && ran.failedUsualBuild);
    return ran;
  };
  return {
    run,
    async attempt(argv, options) {
      // Whether a build is needed is told from a receipt.
      const recorded = isFirst ? await run(argv, options) : await buildIfNeeded(options);
      return recorded ? { ...recorded, runs: recorded.receipt.runs } : commands.observe(toStep(argv, options), options);
    },
    forgetBuild: () => void (isBuilt = false),
    write(files) {
      const undo = rewrite(paths.root, files);
      const outdate = (): void => void (isBuilt &&= Object.keys(files).length === 0);
      outdate();
      return () => {
        undo();
        outdate();
      };
    },
  };
}
