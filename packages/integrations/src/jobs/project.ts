/** What a CI job must know to test a project. Folders start at the root of the repository, with `/`, and `.` is the root. */
export interface CiProject {
  defaultBranch: string;
  /** Where the tests run. */
  folder: string;
  /** The test command, word by word. */
  command: string[];
  /** Globs of the JUnit XML that the command writes. */
  junit?: string[] | undefined;
  node?: NodeSetup | undefined;
  python?: PythonSetup | undefined;
  /** By default test-receipt is a dependency in `node.folder`, or else in `folder`. */
  tool?: ToolSource | undefined;
  /** By default only a hold fails the job. */
  failOn?: 'hold' | 'unaccepted' | 'review' | undefined;
}

export interface NodeSetup {
  /** `yarn` is Yarn 1, and `yarn-berry` any later one. */
  manager: 'npm' | 'pnpm' | 'yarn' | 'yarn-berry' | 'bun';
  /** Where the install runs: the root of a workspace. */
  folder: string;
  hasLockfile: boolean;
  /** Of pnpm or Bun, as npm reads a version: `10` or `10.4.1`. By default the latest. */
  managerVersion?: string | undefined;
  /** Of Node: `22` or `22.12`. It must be one that test-receipt runs on. */
  version?: string | undefined;
}

export interface PythonSetup {
  manager: 'pip' | 'uv' | 'poetry' | 'pipenv';
  /** Where the install runs, and `.venv` is made. */
  folder: string;
  /** What follows `pip install`, such as `['-r', 'requirements.txt', 'pytest']`. The other managers read their lockfiles. */
  pipArguments?: string[] | undefined;
  /** Such as `3.12`. */
  version?: string | undefined;
}

export interface ToolSource {
  /** The folder in whose node_modules an install puts test-receipt, or from which `spec` is read. */
  folder: string;
  /** For a project that does not list it: a git URL or a tarball's path from `folder`, which the job gives to npm. */
  spec?: string | undefined;
}
