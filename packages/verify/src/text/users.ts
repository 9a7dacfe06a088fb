// Which files may import which, told by the last names in their imports. It only chooses what to parse, so naming too
// many costs time and nothing else.
import { posix } from 'node:path';
import { type BasisKind, groupBy } from '@test-receipt/receipt';
import type { Side } from '../side.ts';

export const CODE_KINDS: Set<BasisKind | undefined> = new Set(['test', 'helper', 'setup', 'mock'] as const);

const IMPORTS =
  /(?:\bfrom|\bimport|\brequire(?:Actual)?|\bimportActual)\s*\(?\s*['"]([^'"\n]{1,300})['"]|^[ \t]*(?:from|import)[ \t]+([\w., ]{1,300})(?:\(([\w\s,]{1,2000}))?/gm;

/** The names that a file of a side imports. */
export type NamesOf = (side: Side, path: string) => Set<string>;

/** A file that both sides have alike is scanned once. */
export function importScanner(): NamesOf {
  const known = new Map<string, Set<string>>();
  return (side, path) => {
    const { digest, length } = side.basis.get(path)!;
    const key = `${digest} ${length} ${path}`;
    if (!known.has(key)) {
      const imports = [...(side.textOf(path) ?? '').matchAll(IMPORTS)];
      const names = imports.flatMap(([, specifier, words, more = '']) =>
        specifier ? [moduleName(specifier, path)] : `${words} ${more}`.split(/\W+/),
      );
      known.set(key, new Set(names));
    }
    return known.get(key)!;
  };
}

/** Gives a file, and those that may import it, directly or not. */
export function userFinder(side: Side, namesOf: NamesOf): (path: string) => Set<string> {
  const files = [...side.basis.values()].filter(({ kind }) => CODE_KINDS.has(kind)).map(({ path }) => path);
  const imports = files.flatMap((path) => [...namesOf(side, path)].map((name) => ({ name, path })));
  const byName = groupBy(imports, ({ name }) => name);
  const direct = (path: string): string[] => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const below = /(^|\/)conftest\.py$/.test(path)
      ? files.filter((file) => file.startsWith(folder) && file.endsWith('.py'))
      : [];
    return [...(byName.get(moduleName(path)) ?? []).map((each) => each.path), ...below];
  };
  return (path) => {
    const users = new Set([path]);
    for (const each of users) for (const user of direct(each)) users.add(user);
    return users;
  };
}

export function moduleName(specifier: string, from = ''): string {
  const whole = specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : specifier;
  return posix.basename(whole.replace(/\.([cm]?[jt]sx?|py)$/, '').replace(/\/(index|__init__)$/, ''));
}
