// The renames and moves that source and tests made together.
import { groupBy, memoizeWeakly } from '@test-receipt/receipt';
import type { Definition, Renaming } from '@test-receipt/source';
import type { ChangedFile } from '../change.ts';
import { readVersions, type SourceChange, type SourceSide } from './source-change.ts';
import { traceDefinitions } from './successors.ts';
import { countWord } from './telling-files.ts';

/** Something that has another name in head, or lies in another file, or both. */
export interface Rename {
  /** An `export` stands at the top of a module. A `member` is a method or an option. */
  kind: 'export' | 'member';
  from: { name: string; path: string };
  to: { name: string; path: string };
}

/** Only those of names that the changed test code uses. The files that moved as a whole are in `source.moves`. */
export const findRenames: (source: SourceChange) => Rename[] = memoizeWeakly((source) => {
  const { moved, renamed } = traceDefinitions(source);
  const isPlain = ([old, now]: [Definition, Definition]): boolean =>
    old.kind !== 'flag' && old.kind !== 'route' && old.kind !== 'entry' && now.kind !== 'link';
  const renames = [...renamed].filter((pair) => isPlain(pair) && isThorough(pair, source));
  const moves = [...moved].filter((pair) => isPlain(pair) && pair.every(isExport));

  const locate = ({ name, range }: Definition): Rename['from'] => ({ name, path: range.file.path });
  const all = [...renames, ...moves].map(([old, now]): Rename => ({
    kind: isExport(old) ? 'export' : 'member',
    from: locate(old),
    to: locate(now),
  }));
  // One old name with two new ones tells nothing, and nor does the reverse.
  const isUnique = (own: 'from' | 'to', other: 'from' | 'to'): ((rename: Rename) => boolean) => {
    const groups = groupBy(all, (each) => each[own].name);
    return (rename) => groups.get(rename[own].name)!.every((each) => each[other].name === rename[other].name);
  };
  return all.filter(isUnique('from', 'to')).filter(isUnique('to', 'from'));
});

function isExport({ owner, parent }: Definition): boolean {
  return !owner && !parent;
}

/**
 * Whether tests that take the new name for the old are sure to use the same code, as does the rest of the source. A
 * copy that is kept for the tests, while the callers go to something else, is no rename.
 */
function isThorough([old, now]: [Definition, Definition], source: SourceChange): boolean {
  const isFollowed = ({ base, head }: ChangedFile): boolean =>
    !head ||
    base?.path === old.range.file.path ||
    countWord(head, old.name) >= countWord(base, old.name) ||
    countWord(head, now.name) > countWord(base, now.name);
  if (!source.files.every(isFollowed)) return false;

  // Tests name a member on any object, and an export of any module, so the new name must have meant nothing before.
  const asMember = new RegExp(`\\.${now.name.replace(/\W/g, '.')}\\b`);
  if (source.testFiles.some(({ base }) => asMember.test(base?.text ?? ''))) return false;
  const hadName = (each: Definition): boolean =>
    isExport(old) ? isExport(each) && each.name === now.name : source.base.readMentions(each).includes(now.name);
  const imported = source.testFiles.flatMap(({ base }) => [
    ...(base ? source.base.collectImportedSource(base.path) : []),
  ]);
  const suspects = [...new Set(imported)].filter((path) => source.base.readText(path)?.includes(now.name));
  return !suspects.some((path) => source.base.readDefinitions(path)?.some(hadName));
}

/** What makes both sides' test code read alike where it only follows the source. */
export const collectRenaming: (source: SourceChange) => Renaming = memoizeWeakly((source) => {
  const select = (kind: Rename['kind']): Map<string, string> =>
    new Map(
      findRenames(source)
        .filter((each) => each.kind === kind && each.from.name !== each.to.name)
        .map(({ from, to }) => [to.name, from.name]),
    );
  return { exports: select('export'), members: select('member'), paths: collectModuleMoves(source) };
});

/** Git sees no move where a small file was also edited. One whose definitions all went to one new file moved too. */
function collectModuleMoves(source: SourceChange): Map<string, string> {
  const moves = new Map(source.moves);
  const added = new Set(source.files.flatMap(({ base, head }) => (base ? [] : (head?.path ?? []))));
  const byOrigin = groupBy(findRenames(source), ({ from }) => from.path);
  for (const file of source.files) {
    const renames = file.base && !file.head ? byOrigin.get(file.base.path) : undefined;
    const [target, otherTarget] = new Set(renames?.map(({ to }) => to.path));
    if (!renames || !target || otherTarget || !added.has(target)) continue;
    const own = readVersions(source, file)!.base.filter((each) => isExport(each) && each.name && each.kind !== 'link');
    if (own.every(({ name }) => renames.some(({ from }) => from.name === name))) moves.set(file.base!.path, target);
  }
  return moves;
}

/** Whether what one module of base exports under a name is what another exports in head, moved or passed on. */
export function isSameExport(source: SourceChange, name: string, from: string, to: string): boolean {
  const newName = [...collectRenaming(source).exports].find(([, old]) => old === name)?.[0] ?? name;
  const [before, after] = [findOrigin(source.base, from, name), findOrigin(source.head, to, newName)];
  if (before === undefined || after === undefined) return false;
  const isMove = (each: Rename): boolean =>
    each.from.name === name && each.from.path === before && each.to.path === after;
  return (source.moves.get(before) ?? before) === after || findRenames(source).some(isMove);
}

/** The file that defines a name: the module itself, or the only one among all that it imports. */
function findOrigin(side: SourceSide, module: string, name: string): string | undefined {
  const defines = (path: string): boolean =>
    Boolean(side.readText(path)?.includes(name)) &&
    (side.readDefinitions(path) ?? []).some((each) => isExport(each) && each.name === name && each.kind !== 'link');
  if (defines(module)) return module;
  const [only, other] = [...side.collectImportedSource(module)].filter(defines);
  return other === undefined ? only : undefined;
}
