import { posix } from 'node:path';
import type { BasisFile } from '@test-receipt/receipt';
import { type Outline, type Reader, readerFor, UnparsableError } from '@test-receipt/source';
import { isUnchanged, type Side } from '../side.ts';

/** The test text of one side. A file is parsed when it is first asked for. */
export interface Text extends Reader {
  /** Undefined for a file that is not there or cannot be read. */
  outline(path: string | undefined): Outline | undefined;
}

export async function textOfSide(side: Side, wanted: string[]): Promise<Text> {
  const paths = { [Symbol.iterator]: () => [...side.basis.keys(), ...side.code.keys()].values() };
  const reader = await readerFor({ paths, textOf: (path) => side.textOf(path) }, wanted);
  return {
    ...reader,
    outline(path) {
      const outline = path !== undefined && side.basis.has(path) ? reader.outlineOf(path) : undefined;
      return outline instanceof UnparsableError ? undefined : outline;
    },
  };
}

/** The text that two sides differ in. */
export interface Reading {
  base: Text;
  head: Text;
  /** The basis files that differ, or that only one side has. */
  changed: string[];
  /** The test files that are changed, or that lean on a helper that is. No other test file is parsed. */
  affected: Set<string>;
  /** The changed helpers that some test file leans on. */
  reached: Set<string>;
}

const CODE_KINDS = new Set(['test', 'helper', 'setup', 'mock']);

export async function readChanges(base: Side, head: Side): Promise<Reading> {
  const changed = [...new Set([...base.basis.keys(), ...head.basis.keys()])]
    .filter((path) => !isUnchanged(path, base, head))
    .sort();
  const kindOf = (path: string): BasisFile['kind'] => (head.basis.get(path) ?? base.basis.get(path))!.kind;
  const affected = new Set(changed.filter((path) => kindOf(path) === 'test' || base.basis.get(path)?.kind === 'test'));
  const reached = new Set<string>();
  for (const side of [base, head]) {
    const shared = changed.filter((path) => CODE_KINDS.has(side.basis.get(path)?.kind ?? ''));
    const usersOf = shared.length > 0 ? userFinder(side) : undefined;
    for (const path of shared) {
      const tests = [...usersOf!(path)].filter((user) => user !== path && kindOf(user) === 'test');
      for (const test of tests) affected.add(test);
      if (tests.length > 0) reached.add(path);
    }
  }
  const wanted = changed.filter((path) => CODE_KINDS.has(kindOf(path)) || path.endsWith('.snap'));
  return { base: await textOfSide(base, wanted), head: await textOfSide(head, wanted), changed, affected, reached };
}

const IMPORTS =
  /(?:\bfrom|\bimport|\brequire(?:Actual)?|\bimportActual)\s*\(?\s*['"]([^'"\n]{1,300})['"]|^[ \t]*(?:from|import)[ \t]+([\w., ]{1,300})(?:\(([\w\s,]{1,2000}))?/gm;

/**
 * Finds the files that may import a file, directly or not, by the last names in their imports. It only chooses what to
 * parse, so naming too many costs time and nothing else.
 */
function userFinder(side: Side): (path: string) => Set<string> {
  const files = [...side.basis.values()].filter(({ kind }) => CODE_KINDS.has(kind)).map(({ path }) => path);
  const byName = new Map<string, string[]>();
  for (const path of files) {
    const imports = [...(side.textOf(path) ?? '').matchAll(IMPORTS)];
    const names = imports.flatMap(([, specifier, words, more = '']) =>
      specifier ? [moduleName(specifier, path)] : `${words} ${more}`.split(/\W+/),
    );
    for (const name of new Set(names))
      byName
        .set(name, byName.get(name) ?? [])
        .get(name)!
        .push(path);
  }
  const direct = (path: string): string[] => {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const below = /(^|\/)conftest\.py$/.test(path)
      ? files.filter((file) => file.startsWith(folder) && file.endsWith('.py'))
      : [];
    return [...(byName.get(moduleName(path, '')) ?? []), ...below];
  };
  return (path) => {
    const users = new Set([path]);
    for (const each of users) for (const user of direct(each)) users.add(user);
    return users;
  };
}

function moduleName(specifier: string, from: string): string {
  const whole = specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : specifier;
  return posix.basename(whole.replace(/\.([cm]?[jt]sx?|py)$/, '').replace(/\/(index|__init__)$/, ''));
}
