// What the comparisons of config take, and what they give.
import { posix } from 'node:path';
import type { Run } from '@test-receipt/receipt';
import {
  type CommandStep,
  type ConfigModel,
  type GateKind,
  identifyValue,
  type Limit,
  type Place,
  type Setting,
} from '@test-receipt/source';

/** The changed config of one side. */
export interface ConfigSide extends ConfigModel {
  /** The paths of the files that were read. */
  files: Set<string>;
  steps: CommandStep[];
  runs: Run[];
}

export interface ConfigSides {
  base: ConfigSide;
  head: ConfigSide;
  /** The path that a file has in head. */
  follow: (file: string) => string;
}

/** A key that differs. It is not set on a side where it has no place. */
export type KeyChange = { before: Place; after?: Place | undefined } | { before?: Place | undefined; after: Place };

export type LoweredGate = KeyChange &
  ({ how: GateKind } | { how: Limit['reason'] | 'gone'; step: CommandStep; arena: 'script' | 'ci' | 'hook' });

export function locateKeyChange({ before, after }: KeyChange): Place {
  return (after ?? before)!;
}

/** The same on both sides for the keys of one script, job or project, also where its file was moved. */
export function identifyOwner({ file, owner }: Pick<Place, 'file' | 'owner'>, { follow }: ConfigSides): string {
  return `${follow(file)}\0${owner}`;
}

export function findFolder({ file }: Place, { follow }: ConfigSides): string {
  return posix.dirname(follow(file));
}

export function identifySettings(settings: Setting[]): string {
  return [...new Set(settings.map(({ value }) => identifyValue(value)))].join('\0');
}

/** At least one side has a setting. A flag that came or went is shown in the key that holds it, on both sides. */
export function locateSettings(before: Setting[], after: Setting[], { base, head }: ConfigSides): KeyChange {
  const { place, value } = (after.at(-1) ?? before[0])!;
  const findHolder = ({ settings, steps }: ConfigSide): Place | undefined => {
    if (value === place.value) return undefined;
    const places = [...settings.map((each) => each.place), ...steps.flatMap(({ route }) => route)];
    return places.find(({ file, key }) => file === place.file && key === place.key);
  };
  return { before: before[0]?.place ?? findHolder(base), after: after.at(-1)?.place ?? findHolder(head) } as KeyChange;
}
