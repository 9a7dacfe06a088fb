// The one form that config of every format is read into.

export type Scalar = string | number | boolean | null;

/** `line` is that of the value's key, counted from 1. */
export type ConfigValue = { line: number } & (
  | { kind: 'scalar'; value: Scalar }
  | { kind: 'list'; items: ConfigValue[] }
  | { kind: 'table'; entries: Map<string, ConfigValue> }
  /**
   * What only a run could tell. `text` includes the variables that it uses, `shape` is blind to layout, and `choices`
   * are the branches of a condition.
   */
  | { kind: 'code'; text: string; shape: string; choices: ConfigValue[] }
);

export function createScalar(value: Scalar, line: number): ConfigValue {
  return { kind: 'scalar', value, line };
}

export function getEntry(table: ConfigValue | undefined, ...path: string[]): ConfigValue | undefined {
  return path.reduce((value, key) => (value?.kind === 'table' ? value.entries.get(key) : undefined), table);
}

export function listEntries(table: ConfigValue | undefined): [string, ConfigValue][] {
  return table?.kind === 'table' ? [...table.entries] : [];
}

/** Most formats allow a single value in the place of a list. */
export function listItems(value: ConfigValue | undefined): ConfigValue[] {
  if (!value) return [];
  return value.kind === 'list' ? value.items : [value];
}

export function readScalar(value: ConfigValue | undefined): string | undefined {
  return value?.kind === 'scalar' && value.value !== null ? String(value.value) : undefined;
}

/** The scalars of a value, at any depth of lists. */
export function listScalars(value: ConfigValue | undefined): string[] {
  return value?.kind === 'list' ? value.items.flatMap(listScalars) : [readScalar(value) ?? []].flat();
}

export function formatValue(value: ConfigValue): string {
  switch (value.kind) {
    case 'scalar':
      return String(value.value);
    case 'code':
      return value.text;
    case 'list':
      return `[${value.items.map(formatValue).join(', ')}]`;
    case 'table':
      if (value.entries.size === 0) return '{}';
      return `{ ${[...value.entries].map(([key, each]) => `${key}: ${formatValue(each)}`).join(', ')} }`;
  }
}

/** The same for values that differ only in layout or format: INI has no types, and writes a list as lines. */
export function identifyValue(value: ConfigValue): string {
  switch (value.kind) {
    case 'scalar':
      return String(value.value).replace(/^(True|False)$/, (word) => word.toLowerCase());
    case 'code':
      return value.shape;
    case 'list':
      return value.items.map(identifyValue).join('\n');
    case 'table':
      return JSON.stringify([...value.entries].map(([key, each]) => `${key}=${identifyValue(each)}`).sort());
  }
}

/** Each value with no keys in it, with the keys that lead to it. An item of a list goes by its name, if it has one. */
export function flattenValue(value: ConfigValue, path: string[] = []): [path: string[], value: ConfigValue][] {
  if (value.kind === 'table' && value.entries.size > 0)
    return [...value.entries].flatMap(([key, each]) => flattenValue(each, [...path, key]));
  if (value.kind !== 'list' || !value.items.some(({ kind }) => kind === 'table')) return [[path, value]];
  return value.items.flatMap((item, n) => {
    const name = ['name', 'displayName'].map((key) => getEntry(item, key) ?? getEntry(item, 'test', key)).find(Boolean);
    return flattenValue(item, [...path, readScalar(name) ?? String(n)]);
  });
}
