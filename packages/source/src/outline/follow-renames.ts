// Makes test code read alike on both sides of a rename. New names are read as the old ones and not the reverse, since
// an old name may also be one of an assertion library, and base's assertions must all be recognized.
import { posix } from 'node:path';
import type { ImportResolver } from '../imports.ts';
import { isPython } from '../languages.ts';
import { type Expression, listAllSyntax, type Statement } from '../syntax/tree.ts';
import { isImport, listExpressions, readText } from './definitions.ts';

export interface Renaming {
  /** For what modules export: the old name, by the new. */
  exports: Map<string, string>;
  /** For methods and options. */
  members: Map<string, string>;
  /** For modules: the new path, by the old. */
  paths: Map<string, string>;
}

/** Calls that name a member or a module in a string. */
const NAMES_IN_TEXT = /^(spyOn|spy|stub|replace\w*|method|getter|setattr|patch|object|(do|set|un)?[mM]ock|module)$/;

/** Changes the syntax in place. Its ranges still show the text as it was written. */
export function followRenames(body: Statement[], names: Renaming, resolve: ImportResolver): void {
  const all = listAllSyntax(body);
  const binds = all.flatMap((each) => ('kind' in each && each.kind === 'bind' ? each : []));
  const imports = binds.filter(({ value }) => isImport(value.name === 'await' ? value.parts[0]! : value));
  const imported = new Set(imports.map(({ target }) => target.name));
  const isModule = (value: Expression | undefined): boolean =>
    value !== undefined &&
    (isImport(value) ||
      (value.kind === 'name' ? imported.has(value.name) : value.kind === 'member' && isModule(value.parts[0])));
  const patterns = binds.filter(({ value }) => isModule(value.name === 'await' ? value.parts[0] : value));
  const importedKeys = new Set(patterns.flatMap(({ target }) => target.parts));
  const rename = (name: string, isOfModule: boolean): string =>
    (isOfModule ? names.exports.get(name) : undefined) ?? names.members.get(name) ?? name;

  for (const each of listExpressions(body)) {
    if (each.kind === 'member') each.name = rename(each.name, isModule(each.parts[0]));
    else if (each.kind === 'named') each.name = rename(each.name, importedKeys.has(each));
    // What `from shop import *` brings.
    else if (each.kind === 'name' && imported.has('*') && !binds.some(({ target }) => target.name === each.name))
      each.name = names.exports.get(each.name) ?? each.name;
    else if (each.kind === 'call' && NAMES_IN_TEXT.test(each.parts[0].name)) {
      const [, first, second] = each.parts;
      editText(first, (text) => respellTarget(text, each.range.file.path, names, resolve));
      if (readText(first) === undefined) editText(second, (text) => rename(text, isModule(first)));
    }
  }
}

function editText(syntax: Expression | undefined, edit: (text: string) => string): void {
  const text = readText(syntax);
  const literal = syntax?.kind === 'literal' ? syntax : syntax?.parts[0];
  if (text !== undefined && literal?.kind === 'literal') literal.value = edit(text);
}

/** The first argument of `jest.mock('../src/cart')` or `patch('shop.cart.total')`. */
function respellTarget(text: string, from: string, names: Renaming, resolve: ImportResolver): string {
  const targets = new Set(names.paths.values());
  if (!isPython(from)) {
    const path = resolve(text, from);
    if (path === undefined || !targets.has(path)) return text;
    return `./${posix.relative(posix.dirname(from), path)}`;
  }
  const parts = text.split('.');
  const renameAll = (members: string[]): string[] =>
    members.map((name) => names.exports.get(name) ?? names.members.get(name) ?? name);
  for (let count = parts.length - 1; count > 0; count -= 1) {
    const path = resolve(parts.slice(0, count).join('.'), from);
    if (path === undefined) continue;
    const module = targets.has(path) ? path.replace(/(\/__init__)?\.py$/, '').split('/') : parts.slice(0, count);
    return [...module, ...renameAll(parts.slice(count))].join('.');
  }
  return text;
}
