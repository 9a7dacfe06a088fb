// What the config of one version of a project says: its settings, and the steps that its scripts, CI and hooks take.
import type { ConfigValue } from './value.ts';

/** A key and its value, as a file has them. */
export interface Place {
  file: string;
  /** The script, job, hook or project that the key is part of. Empty for the file as a whole. */
  owner: string;
  key: string;
  value: ConfigValue;
}

/** One option of a tool, whether a config file or a flag sets it. */
export interface Setting {
  tool: string;
  /** The option's keys within the tool's own config, joined by dots: the same in whichever file it stands. */
  name: string;
  value: ConfigValue;
  place: Place;
}

/**
 * What a step checks. `receipt` is test-receipt's own verdict. `static` is a tool that lints, formats and may check
 * types, and `any` one that may run every kind of check, such as tox.
 */
export type CheckKind = 'test' | 'lint' | 'format' | 'types' | 'static' | 'receipt' | 'any';

/** On which changes a step runs, and can fail them. A greater number is a stricter gate. */
export const REACH = { none: 0, someBranches: 1, pushes: 2, pullRequests: 3 } as const;

/** A key that can keep a step from failing a pull request, with the reach that its value leaves to the step. */
export interface Limit {
  reach: number;
  reason: 'may-fail' | 'switched-off' | 'not-on-pull-requests';
  place: Place;
}

/** Gives nothing for a key that is not there. `measure` gives the reach, or whether the value takes all of it away. */
export function readLimit(
  place: Place | undefined,
  reason: Limit['reason'],
  measure: (value: ConfigValue) => number | boolean,
): Limit[] {
  if (!place) return [];
  const result = measure(place.value);
  return [{ place, reason, reach: typeof result === 'number' ? result : result ? REACH.none : REACH.pullRequests }];
}

/** One command, or one action of a workflow. */
export interface CommandStep {
  /** `setup` prepares or reports, and `unknown` may do anything. */
  kind: CheckKind | 'setup' | 'unknown';
  /** The program, or `script` for a script whose text is not known. */
  tool: string;
  /** What is run, without versions, wrappers and most flags: the same for a step that was only reworded. */
  identity: string;
  /** Its arguments and variables. */
  settings: Setting[];
  /** The places that lead to it, from the job or script to the one that holds the command. */
  route: [Place, ...Place[]];
  limits: Limit[];
}

/** A script, a CI job or a hook, with the steps of all the scripts that it calls. */
export interface Task {
  arena: 'script' | 'ci' | 'hook';
  file: string;
  name: string;
  steps: CommandStep[];
  /** Keys of the task itself, such as a job's `retry`. */
  settings: Setting[];
}

export interface ConfigModel {
  /** Those of config files. A flag is a setting of its step. */
  settings: Setting[];
  tasks: Task[];
  /** Why a file could not be read, by its path. */
  faults: Map<string, string>;
}
