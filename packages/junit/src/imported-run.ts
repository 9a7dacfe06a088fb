import type { Run } from '@test-receipt/receipt';

/** A run as a recorder hands it over: its paths are absolute, and nothing is masked or cut yet. */
export interface ImportedRun extends Run {
  setupFiles: string[];
  configFiles: string[];
  variables: Record<string, string>;
}

export function emptyRun(runner: 'pytest' | 'junit', directory: string): ImportedRun {
  return {
    runner,
    directory,
    args: [],
    exitCode: null,
    completed: true,
    filters: [],
    focused: [],
    disabledChecks: [],
    errors: [],
    files: [],
    tests: [],
    setupFiles: [],
    configFiles: [],
    variables: {},
  };
}
