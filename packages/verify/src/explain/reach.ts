// Which source a test may run, and whether any of it changed. It goes by names, within the files that the test imports.
import { groupBy, memoize, memoizeWeakly } from '@test-receipt/receipt';
import { type Definition, listTokens } from '@test-receipt/source';
import { collectRenaming } from './renames.ts';
import { readVersions, type SourceChange, type SourceSide } from './source-change.ts';
import type { ChangedFile } from '../change.ts';

/** Members that run, or are read, without being named. */
const IMPLICIT_MEMBER = /^(constructor|__\w+__|toString|toJSON|valueOf|then|render|Meta|\?)$/;

/** Gives the definitions that code with these names may reach, the nearest first. A path names a module's default. */
export function collectReached(side: SourceSide, testFile: string, names: Iterable<string>): Set<Definition> {
  const byTrigger = indexTriggers(side)(testFile);
  const [words, reached] = [new Set(names), new Set<Definition>()];
  const waiting = new Map<string, Definition[]>();
  const reach = (definition: Definition): void => {
    reached.add(definition);
    for (const word of [definition.name, definition.range.file.path, ...side.readMentions(definition)]) words.add(word);
  };
  const visited = new Set<string>();
  for (const word of words) {
    visited.add(word);
    for (const definition of waiting.get(word) ?? []) reach(definition);
    for (const definition of byTrigger.get(word) ?? []) {
      const { owner } = definition;
      if (!owner || visited.has(owner) || !byTrigger.has(owner)) reach(definition);
      else waiting.set(owner, [...(waiting.get(owner) ?? []), definition]);
    }
  }
  return reached;
}

const indexTriggers = memoizeWeakly((side: SourceSide) =>
  memoize((testFile: string) => {
    const definitions = [...side.collectImportedSource(testFile)].flatMap((path) => side.readDefinitions(path) ?? []);
    const entries = definitions
      .filter(({ parent }) => !parent)
      .flatMap((definition) => listTriggers(definition).map((trigger) => ({ trigger, definition })));
    const groups = groupBy(entries, ({ trigger }) => trigger);
    return new Map([...groups].map(([trigger, all]) => [trigger, all.map(({ definition }) => definition)]));
  }),
);

/** The words by which a definition comes into play. */
function listTriggers({ kind, name, owner, range, code: [value] }: Definition): string[] {
  if (kind === 'effect' || name === 'default') return [owner || range.file.path];
  if (owner && (kind === 'entry' || kind === 'value' || IMPLICIT_MEMBER.test(name))) return [owner];
  // `@app.route(…)` hands a function to `app`, which calls it.
  const decorators = value && 'decorators' in value ? value.decorators : [];
  const holders = decorators.map((each) => (each.kind === 'call' ? each.parts[0] : each).parts[0]?.name ?? name);
  return [name.replace(/^set /, ''), ...(owner ? [] : holders)];
}

/** Whether a definition of either side does something that the other side's does not. A rename or move is no edit. */
const createEditTest: (source: SourceChange) => (definition: Definition, side: 'base' | 'head') => boolean =
  memoizeWeakly((source) => {
    const { exports, members } = collectRenaming(source);
    const rename = (name: string): string => exports.get(name) ?? members.get(name) ?? name;
    const identify = memoize(({ name, owner, code }: Definition) =>
      [owner, name, ...listTokens(code)].map(rename).join('\0'),
    );
    const versions = { base: indexFiles(source, 'base'), head: indexFiles(source, 'head') };
    const collectIdentities = memoize((all: Definition[]) => new Set(all.map(identify)));

    return (definition, side) => {
      const file = versions[side].get(definition.range.file.path);
      if (!file || definition.kind === 'link' || definition.parent || !readVersions(source, file)) return false;
      const other = side === 'base' ? 'head' : 'base';
      const has = (each: ChangedFile): boolean =>
        collectIdentities(readVersions(source, each)?.[other] ?? []).has(identify(definition));
      const { name } = definition;
      const mayHaveIt = (each: ChangedFile): boolean =>
        [name, rename(name)].some((word) => each[other]?.text?.includes(word) && !each[side]?.text?.includes(word));
      return !has(file) && !source.files.filter(mayHaveIt).some(has);
    };
  });

function indexFiles({ files }: SourceChange, side: 'base' | 'head'): Map<string | undefined, ChangedFile> {
  return new Map(files.map((file) => [file[side]?.path, file]));
}

/** The first edited definition that a test with these names may reach, on either side. */
export function findReachedEdit(
  source: SourceChange,
  testFiles: Record<'base' | 'head', string>,
  names: string[],
): Definition | undefined {
  const isEdited = createEditTest(source);
  const find = (side: 'base' | 'head'): Definition | undefined => {
    const imported = source[side].collectImportedSource(testFiles[side]);
    if (!source.files.some((file) => imported.has(file[side]?.path ?? ''))) return undefined;
    return [...collectReached(source[side], testFiles[side], names)].find((each) => isEdited(each, side));
  };
  return find('head') ?? find('base');
}

/** The first edited definition in these changed files. */
export function findEdit(source: SourceChange, files: ChangedFile[]): Definition | undefined {
  const isEdited = createEditTest(source);
  for (const file of files) {
    const { base = [], head = [] } = readVersions(source, file) ?? {};
    const edited = head.find((each) => isEdited(each, 'head')) ?? base.find((each) => isEdited(each, 'base'));
    if (edited) return edited;
  }
  return undefined;
}
