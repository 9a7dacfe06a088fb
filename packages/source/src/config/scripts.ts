// The scripts of package.json and the environments of tox.
import { posix } from 'node:path';
import { type Place, readLimit, type Task } from './model.ts';
import { classifyName, isCheck } from './programs.ts';
import { type FindScripts, MAX_STEPS, readPackageScript, readSteps } from './steps.ts';
import { type ConfigValue, getEntry, listEntries, listItems, listScalars, readScalar } from './value.ts';

export function readScripts(file: string, manifest: ConfigValue): Map<string, Place> {
  const scripts = listEntries(getEntry(manifest, 'scripts'));
  return new Map(scripts.map(([name, value]) => [name, { file, owner: name, key: `scripts.${name}`, value }]));
}

/** The scripts whose names say that they check something. A `pretest` is part of `test`. */
export function readPackageTasks(file: string, _: ConfigValue, findScripts: FindScripts): Task[] {
  const folder = posix.dirname(file);
  const names = [...(findScripts(folder)?.keys() ?? [])];
  const isPartOfAnother = (name: string): boolean => names.includes(/^(?:pre|post)(.+)/.exec(name)?.[1] ?? '');
  return names
    .filter(
      (name) =>
        (isCheck({ kind: classifyName(name) }) || /^test:(?!.*(watch|debug|update))/.test(name)) &&
        !isPartOfAnother(name),
    )
    .map((name) => {
      const steps = readPackageScript(name, { findScripts, folder, limits: [], budget: { steps: MAX_STEPS } }, []);
      return { arena: 'script', file, name, steps, settings: [] };
    });
}

export function readToxTasks(file: string, root: ConfigValue, findScripts: FindScripts): Task[] {
  const tox = getEntry(root, 'tool', 'tox');
  const environments = [
    ...listEntries(root).filter(([key]) => /^testenv(:|$)/.test(key)),
    ...listEntries(tox).flatMap(([key, value]) =>
      key === 'env_run_base' ? [[`tool.tox.${key}`, value] as const] : [],
    ),
    ...listEntries(getEntry(tox, 'env')).map(([key, value]) => [`tool.tox.env.${key}`, value] as const),
  ];
  return environments.flatMap(([section, environment]) => {
    const name = `tox ${/(?:testenv:|\.env\.)(.+)/.exec(section)?.[1] ?? 'test'}`;
    const [commands, ignoreOutcome] = ['commands', 'ignore_outcome'].map((key) => {
      const value = getEntry(environment, key);
      return value && { file, owner: name, key: `${section}.${key}`, value };
    });
    if (!commands || classifyName(name) === 'setup') return [];
    const limits = readLimit(ignoreOutcome, 'may-fail', (value) => /^true$/i.test(readScalar(value) ?? ''));
    // A line may start with the environments that it is for, and with a dash if its failure is to be ignored.
    const script = listItems(commands.value)
      .map((line) => listScalars(line).join(' '))
      .join('\n')
      .replaceAll('\\\n', ' ')
      .replace(/\{posargs[^}]*\}|^[\w!,{}-]+: /gm, '')
      .replace(/^- ?(.*)/gm, '$1 || true');
    const context = { findScripts, folder: posix.dirname(file), limits, budget: { steps: MAX_STEPS } };
    const steps = readSteps(script, { ...context, route: [commands] }, { errexit: true });
    return { arena: 'script' as const, file, name, steps, settings: [] };
  });
}
