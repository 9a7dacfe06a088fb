// A file such as package.json holds the runners' settings beside much that belongs to head's source.
import path from 'node:path';
import { RUNNER_SECTIONS, TEST_SCRIPT } from '@test-receipt/receipt';
import * as toml from 'smol-toml';

type Table = Record<string, unknown>;

/** Head's text with base's settings of the runners. A text that cannot be parsed stays as it is. */
export function restoreRunnerSettings(file: string, oldText: string | undefined, newText: string): string {
  try {
    switch (path.posix.extname(file)) {
      case '.json':
        return JSON.stringify(
          restoreManifest(JSON.parse(oldText ?? '{}') as Table, JSON.parse(newText) as Table),
          null,
          2,
        );
      case '.toml': {
        const [old, now] = [toml.parse(oldText ?? ''), toml.parse(newText)];
        const isOfRunner = (key: string): boolean => RUNNER_SECTIONS.pyprojectTool.includes(key);
        return toml.stringify({ ...now, tool: restoreKeys(old.tool, now.tool, isOfRunner) });
      }
      default:
        return restoreSections(oldText ?? '', newText);
    }
  } catch {
    return newText;
  }
}

function restoreManifest(old: Table, now: Table): Table {
  return {
    ...restoreKeys(old, now, (key) => RUNNER_SECTIONS.packageJson.includes(key)),
    scripts: restoreKeys(old.scripts, now.scripts, (name) => TEST_SCRIPT.test(name)),
  };
}

function restoreKeys(old: unknown, now: unknown, isRestored: (key: string) => boolean): Table {
  return Object.fromEntries([
    ...Object.entries(now ?? {}).filter(([key]) => !isRestored(key)),
    ...Object.entries(old ?? {}).filter(([key]) => isRestored(key)),
  ]);
}

function restoreSections(oldText: string, newText: string): string {
  const split = (text: string): string[] => text.split(/^(?=\[)/m);
  const isOfRunner = (section: string): boolean => RUNNER_SECTIONS.ini.some((name) => section.startsWith(`[${name}]`));
  return [...split(newText).filter((section) => !isOfRunner(section)), ...split(oldText).filter(isOfRunner)].join('\n');
}
