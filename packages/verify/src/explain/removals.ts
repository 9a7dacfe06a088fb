// The things that a change takes out of the source for good: modules, functions, classes, methods, options and so on.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import { type Definition, isPython, listTokens } from '@test-receipt/source';
import type { ChangedFile } from '../change.ts';
import { collectRenaming } from './renames.ts';
import { readVersions, type SourceChange } from './source-change.ts';
import { traceDefinitions } from './successors.ts';
import { getWord } from './uses.ts';

/** One thing that went. The methods of a class that went, and all of a module that went, are parts of that. */
export interface Removal {
  kind: Definition['kind'] | 'module';
  name: string;
  path: string;
}

export interface Removals {
  byDefinition: Map<Definition, Removal>;
  /** The keys of `byDefinition`, by their names. Flags, routes and default exports have no such name, and are under ''. */
  byName: Map<string, Definition[]>;
  /** The modules that went as a whole, by path. */
  modules: Map<string, Removal>;
  /** The names that the change brings in. */
  freshNames: Set<string>;
}

export const findRemovals: (source: SourceChange) => Removals = memoizeWeakly((source) => {
  const fates = traceDefinitions(source);
  const gone = new Set(fates.gone.filter((each) => each.kind !== 'entry' && !mayLiveOn(each, source)));
  const { paths: moves } = collectRenaming(source);
  const byDefinition = new Map<Definition, Removal>();
  const modules = new Map<string, Removal>();

  for (const file of new Set([...fates.files, ...source.files.filter(({ head }) => !head)])) {
    const { base: all = [] } = readVersions(source, file) ?? {};
    const path = file.base?.path ?? '';
    const isTop = ({ kind, owner }: Definition): boolean => !owner && (kind === 'function' || kind === 'class');
    const hasSuccessor = (each: Definition): boolean =>
      fates.renamed.has(each) || (each.name !== 'default' && fates.moved.has(each));
    if (!file.head && all.length > 0 && !moves.has(path) && !all.filter(isTop).some(hasSuccessor))
      modules.set(path, { kind: 'module', name: path, path });

    const wholes = new Map<string, Removal>();
    for (const each of all.filter((definition) => gone.has(definition))) {
      const own = { kind: each.kind, name: each.name, path };
      const removal =
        modules.get(path) ?? (each.parent && byDefinition.get(each.parent)) ?? wholes.get(each.owner) ?? own;
      byDefinition.set(each, removal);
      if (!each.owner && !each.parent) wholes.set(each.name, removal);
    }
  }
  const byName = groupBy(byDefinition.keys(), getWord);
  return { byDefinition, byName, modules, freshNames: new Set(fates.fresh.map(({ name }) => name)) };
});

/** Whether head may still offer the name, in a way that its definitions do not show. */
function mayLiveOn(definition: Definition, source: SourceChange): boolean {
  const { name, range } = definition;
  const word = name.split(' ').at(-1)!;
  if (listUnparsed(source).some(({ head }) => head && (head.text?.includes(word) ?? true))) return true;

  const file = indexByOldPath(source).get(range.file.path)!;
  const { base, head } = readVersions(source, file)!;
  const mentions = (side: 'base' | 'head', all: Definition[]): boolean =>
    all.some((each) => !each.parent && source[side].readMentions(each).includes(word));
  if (mentions('head', head) && !mentions('base', base)) return true;
  if (definition.kind !== 'option') return definition.kind === 'flag' && mentions('head', head);

  const { parent = definition } = definition;
  const successors = head.filter((each) => each.name === parent.name && each.owner === parent.owner);
  const takesAnyKeyword = ({ code }: Definition): boolean => listTokens(code).includes(' ... keywords');
  return isPython(range.file.path)
    ? !takesAnyKeyword(parent) && successors.some(takesAnyKeyword)
    : mentions('head', successors);
}

const listUnparsed = memoizeWeakly((source: SourceChange) => [
  ...traceDefinitions(source).files.filter((file) => !readVersions(source, file)),
  ...source.files.filter(({ head }) => head && head.text === undefined),
]);

const indexByOldPath = memoizeWeakly(
  ({ files }: SourceChange) => new Map<string | undefined, ChangedFile>(files.map((file) => [file.base?.path, file])),
);
