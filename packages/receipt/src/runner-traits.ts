/** What the rules need to know of a runner in order to read its runs. Each runner's adapter states them. */
export interface RunnerTraits {
  /** The `runner` of its runs. */
  name: string;
  /** Its name in a message. */
  title: string;
  /** What names our reporter in its config or command line. Absent if only `run` can attach to it. */
  configLine?: string;
  /** Its test files run in one process, so what one of them replaces as it loads is replaced for all. */
  sharesProcess?: boolean;
  /** A `.only` shuts out just the other tests of its file, and not the other files. */
  focusesPerFile?: boolean;
  /** Where a built file has a source map, it reports the file's tests in their source. */
  followsSourceMaps?: boolean;
  /** A test that it reports without a file is a doctest, which lies in the source. */
  hasDoctests?: boolean;
}
