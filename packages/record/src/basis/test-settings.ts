import { RUNNER_SECTIONS, TEST_SCRIPT } from '@test-receipt/receipt';
import type * as Toml from 'smol-toml';

type Table = Record<string, unknown>;

/** Files that hold test settings among much else, each with the way to pick those out. */
const PICKERS: Record<string, (text: string) => Table> = {
  'package.json'(text) {
    const manifest = JSON.parse(text) as Table;
    const testScripts = Object.entries(manifest.scripts ?? {}).filter(([name]) => TEST_SCRIPT.test(name));
    return { ...Object.fromEntries(testScripts), ...pickKeys(manifest, [...RUNNER_SECTIONS.packageJson, 'nyc', 'c8']) };
  },
  'pyproject.toml'(text) {
    const { parse } = require('smol-toml') as typeof Toml;
    return pickKeys((parse(text).tool ?? {}) as Table, [...RUNNER_SECTIONS.pyprojectTool, 'coverage']);
  },
  'setup.cfg': pickIniSections,
  'tox.ini': pickIniSections,
};

function pickKeys(table: Table, keys: string[]): Table {
  return Object.fromEntries(keys.map((key) => [key, table[key]]));
}

function pickIniSections(text: string): Table {
  const isOfTests = (section: string): boolean =>
    RUNNER_SECTIONS.ini.some((name) => section.startsWith(`[${name}]`)) || /^\[coverage:\w+\]/.test(section);
  const sections = text.split(/^(?=\[)/m).filter(isOfTests);
  const lines = sections.flatMap((section) => section.split('\n')).map((line) => line.trim());
  return sections.length > 0 ? { lines: lines.filter((line) => /^[^#;]/.test(line)) } : {};
}

const getFileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export function sharesTestSettings(path: string): boolean {
  return Object.hasOwn(PICKERS, getFileName(path));
}

/** The test settings in a shared file, as text that layout and key order do not change. Undefined if it has none. */
export function extractTestSettings(path: string, text: string): string | undefined {
  try {
    const settings = JSON.stringify(PICKERS[getFileName(path)]!(text), sortKeys);
    return settings === '{}' ? undefined : settings;
  } catch {
    return text; // Nothing can be picked out of a broken file, so all of it counts.
  }
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
