import type * as Toml from 'smol-toml';

type Table = Record<string, unknown>;

/** Files that hold test settings among much else, each with the way to pick those out. */
const PICKERS: Record<string, (text: string) => Table> = {
  'package.json'(text) {
    const { scripts, jest, mocha, vitest, nyc, c8 } = JSON.parse(text) as Table;
    const testScripts = Object.entries(scripts ?? {}).filter(([name]) => /^(pre|post)?test(\W|$)/.test(name));
    return { ...Object.fromEntries(testScripts), jest, mocha, vitest, nyc, c8 };
  },
  'pyproject.toml'(text) {
    const { parse } = require('smol-toml') as typeof Toml;
    const { pytest, coverage } = (parse(text).tool ?? {}) as Table;
    return { pytest, coverage };
  },
  'setup.cfg': pickIniSections,
  'tox.ini': pickIniSections,
};

function pickIniSections(text: string): Table {
  const sections = text.split(/^(?=\[)/m).filter((section) => /^\[((tool:)?pytest|coverage:\w+)\]/.test(section));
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
