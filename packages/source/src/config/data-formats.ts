// YAML, TOML and INI to config values.
import type * as Toml from 'smol-toml';
import type * as Yaml from 'yaml';
import { UnparsableError } from '../unparsable.ts';
import { type ConfigValue, createScalar, listEntries, listItems, type Scalar } from './value.ts';

/** Aliases of aliases let a short YAML text stand for any number of values. */
const MAX_YAML_VALUES = 100_000;

export function parseYaml(text: string, yaml: typeof Yaml): ConfigValue {
  const lineCounter = new yaml.LineCounter();
  const document = yaml.parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false });
  const [error] = document.errors;
  if (error) throw new UnparsableError('Invalid YAML', lineCounter.linePos(error.pos[0]).line);

  const findLine = (node: unknown): number => (yaml.isNode(node) ? lineCounter.linePos(node.range?.[0] ?? 0).line : 1);
  const anchors = new Map<string, ConfigValue>();
  const sizes = new Map<ConfigValue, number>();
  let count = 0;

  const convertContent = (node: unknown, line: number): ConfigValue => {
    if (yaml.isSeq(node)) return { kind: 'list', line, items: node.items.map((item) => convert(item, findLine(item))) };
    if (!yaml.isMap(node)) return createScalar(yaml.isScalar(node) ? (node.value as Scalar) : null, line);
    const pairs = node.items.map(({ key, value }) => [String(key), convert(value, findLine(key))] as const);
    const merged = pairs.flatMap(([key, value]) => (key === '<<' ? listItems(value).flatMap(listEntries) : []));
    return { kind: 'table', line, entries: new Map([...merged, ...pairs.filter(([key]) => key !== '<<')]) };
  };
  const convert = (node: unknown, line: number): ConfigValue => {
    const countBefore = count;
    const aliased = yaml.isAlias(node) ? anchors.get(node.source) : undefined;
    count += (aliased && sizes.get(aliased)) ?? 1;
    if (count > MAX_YAML_VALUES) throw new UnparsableError('It has too many values', 0);
    const value = aliased ?? convertContent(node, line);
    if (yaml.isNode(node) && !yaml.isAlias(node) && node.anchor) {
      anchors.set(node.anchor, value);
      sizes.set(value, count - countBefore);
    }
    return value;
  };
  return convert(document.contents, 1);
}

export function parseToml(text: string, toml: typeof Toml): ConfigValue {
  // The parser gives no positions, so a key is taken to stand at its first mention from its parent's line on.
  const keysByLine = text.split('\n').map((line) => line.split('=')[0]!.split(/[\s."'[\]]+/));
  const findLine = (key: string, from: number): number =>
    keysByLine.findIndex((keys, n) => n + 1 >= from && keys.includes(key)) + 1 || from;

  const convert = (value: unknown, line: number): ConfigValue => {
    if (Array.isArray(value)) return { kind: 'list', line, items: value.map((item) => convert(item, line)) };
    if (value instanceof Date) return createScalar(value.toISOString(), line);
    if (typeof value !== 'object' || value === null) return createScalar(value as Scalar, line);
    const entries = Object.entries(value).map(([key, each]) => [key, convert(each, findLine(key, line))] as const);
    return { kind: 'table', line, entries: new Map(entries) };
  };
  try {
    return convert(toml.parse(text), 1);
  } catch (error) {
    throw error instanceof toml.TomlError ? new UnparsableError('Invalid TOML', error.line) : error;
  }
}

/** INI as Python reads it. A value of several lines becomes a list. */
export function parseIni(text: string): ConfigValue {
  const sections = new Map<string, ConfigValue>();
  let entries: Map<string, ConfigValue> | undefined;
  let last: { items: ConfigValue[]; indent: number } | undefined;
  for (const [n, whole] of text.split('\n').entries()) {
    const [content, indent, line] = [whole.trim(), whole.search(/\S/), n + 1];
    if (!/^[^#;]/.test(content)) continue;
    const section = /^\[([^\]]+)\]/.exec(content)?.[1];
    const split = content.search(/[=:]/);
    if (last && indent > last.indent) {
      last.items.push(createScalar(content, line));
    } else if (section) {
      [entries, last] = [new Map(), undefined];
      sections.set(section, { kind: 'table', line, entries });
    } else if (entries && split > 0) {
      const first = content.slice(split + 1).trim();
      last = { items: first ? [createScalar(first, line)] : [], indent };
      entries.set(content.slice(0, split).trim(), { kind: 'list', line, items: last.items });
    } else {
      throw new UnparsableError('Invalid INI', line);
    }
  }
  for (const section of sections.values()) {
    for (const [key, value] of listEntries(section)) {
      const [only, other] = listItems(value);
      if (only && !other && section.kind === 'table') section.entries.set(key, { ...only, line: value.line });
    }
  }
  return { kind: 'table', line: 1, entries: sections };
}
