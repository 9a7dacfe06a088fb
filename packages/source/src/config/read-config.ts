// Reads the config files of one version of a project into one model. Config is parsed, and never run.
import { posix } from 'node:path';
import { createLimitError, LIMITS } from '../limits.ts';
import { loadJsParser } from '../parsers/js.ts';
import { catchUnparsable } from '../reader.ts';
import { lowerJs } from '../syntax/lower-js.ts';
import { UnparsableError } from '../unparsable.ts';
import { chooseFormat, classifyConfigFile, type ConfigFileKind, type Format } from './config-files.ts';
import { parseIni, parseToml, parseYaml } from './data-formats.ts';
import { readFlags } from './flags.ts';
import { readGithubJobs } from './github-jobs.ts';
import { readGitlabJobs } from './gitlab-jobs.ts';
import { readHooks } from './hooks.ts';
import type { ConfigModel, Place, Setting, Task } from './model.ts';
import { readScriptConfig } from './script-config.ts';
import { readPackageTasks, readScripts, readToxTasks } from './scripts.ts';
import { splitWords } from './shell.ts';
import { createStep, type FindScripts } from './steps.ts';
import { type ConfigValue, createScalar, flattenValue, listScalars } from './value.ts';

export interface ConfigFile {
  path: string;
  text: string;
  /** The runner that loaded the file as its config, for one whose name does not say whose it is. */
  runner?: string | undefined;
}

type Parse = (file: ConfigFile) => ConfigValue;
type ReadTasks = (file: string, root: ConfigValue, findScripts: FindScripts) => Task[];

const TASK_READERS: Record<NonNullable<ConfigFileKind['tasks']>[number], ReadTasks> = {
  package: readPackageTasks,
  tox: readToxTasks,
  github: readGithubJobs,
  gitlab: readGitlabJobs,
  hooks: readHooks,
  'other-ci': readOtherCi,
};

export async function readConfig(files: ConfigFile[]): Promise<ConfigModel> {
  const faults = new Map<string, string>();
  const attempt = <Result>(path: string, read: () => Result): Result | undefined => {
    const result = catchUnparsable(read);
    if (!(result instanceof UnparsableError)) return result;
    // A parser's own message may quote the file, and so a secret.
    faults.set(path, result.line > 0 ? `It cannot be parsed at line ${result.line}` : 'It cannot be read as config');
    return undefined;
  };

  const parsed: [ConfigFile, ConfigValue][] = [];
  for (const file of files) {
    const parse = await loadParser(chooseFormat(file.path));
    const root = attempt(file.path, () => {
      if (file.text.length > LIMITS.characters) throw createLimitError('characters');
      return parse({ ...file, text: file.text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') });
    });
    if (root) parsed.push([file, root]);
  }

  const manifests = parsed.filter(([{ path }]) => posix.basename(path) === 'package.json');
  const scripts = new Map(manifests.map(([{ path }, root]) => [posix.dirname(path), readScripts(path, root)]));
  const models = parsed.flatMap(([file, root]) => attempt(file.path, () => modelFile(file, root, scripts)) ?? []);
  return { settings: models.flatMap(({ settings }) => settings), tasks: models.flatMap(({ tasks }) => tasks), faults };
}

/** Loads only the parser that the format needs. */
async function loadParser(format: Format): Promise<Parse> {
  if (format === 'ini') return ({ text }) => parseIni(text);
  if (format === 'yaml')
    return import('yaml').then(
      (yaml) =>
        ({ text }) =>
          parseYaml(text, yaml),
    );
  if (format === 'toml')
    return import('smol-toml').then(
      (toml) =>
        ({ text }) =>
          parseToml(text, toml),
    );
  if (format === 'text') {
    return ({ path, text }) => ({
      kind: 'table',
      line: 1,
      entries: new Map([[posix.basename(path), createScalar(text.trim(), 1)]]),
    });
  }
  // JSON, with or without comments, is an expression of JavaScript.
  const parseJs = await loadJsParser();
  return (given) => {
    const file = format === 'json' ? { path: 'config.js', text: `module.exports = ${given.text}` } : given;
    return readScriptConfig(lowerJs(parseJs(file.path, file.text).body, file));
  };
}

function modelFile(
  { path, runner }: ConfigFile,
  root: ConfigValue,
  scripts: Map<string, Map<string, Place>>,
): Omit<ConfigModel, 'faults'> {
  const usual =
    runner === 'vitest' ? { test: 'vitest', '': 'vite' } : { [runner === 'pytest' ? runner : '']: runner ?? 'other' };
  const { sections = {}, tasks = [] } = classifyConfigFile(path) ?? { sections: usual };
  return {
    settings: flattenValue(root).flatMap(([keys, value]) => readSettings(path, keys, value, sections)),
    tasks: tasks.flatMap((kind) => TASK_READERS[kind](path, root, (folder) => scripts.get(folder))),
  };
}

function readSettings(file: string, keys: string[], value: ConfigValue, sections: Record<string, string>): Setting[] {
  const key = keys.join('.');
  const dotted = `${key.replace(/^coverage:/, 'coverage.')}.`;
  const [section, tool] = Object.entries(sections).find(([each]) => !each || dotted.startsWith(`${each}.`)) ?? [];
  if (section === undefined || tool === undefined) return [];

  const name = dotted.slice(section ? section.length + 1 : 0, -1);
  const place = { file, owner: /^(.*\b(projects|workspace)\.[^.]+|\d+)\./.exec(key)?.[1] ?? '', key, value };
  if (name !== 'addopts' && name !== 'mocha.opts') return [{ tool, name, value, place }];
  return readFlags(tool, splitWords(listScalars(value).join(' ')), place);
}

/** The config of any other CI service is one step that may do anything, so that a move to that service is no loss. */
function readOtherCi(file: string, value: ConfigValue, findScripts: FindScripts): Task[] {
  const route: [Place] = [{ file, owner: '', key: file, value }];
  const step = createStep('unknown', file, [], { findScripts, folder: '.', budget: { steps: 1 }, limits: [], route });
  return [{ arena: 'ci', file, name: '', steps: [step], settings: [] }];
}
