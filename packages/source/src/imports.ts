// How imports name files. The resolver finds the one file that an import names. The scanner needs no parser, and tells
// which files a text may import, so that a caller can choose what to parse. The scanner must name every file that the
// resolver can find.
import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { isPython } from './languages.ts';
import type { SourceFile } from './syntax/range.ts';

/** Gives the project's file that a specifier names in the file `from`. */
export type ImportResolver = (specifier: string, from: string) => string | undefined;

const JS_ENDING = /(\/index)?\.([cm]?[jt]sx?|vue|svelte)$/;
const PYTHON_ENDING = /(\/__init__)?\.py$/;
/** The usual aliases of a project's root, such as `@/` and `~`, and the folders that are often imported by name. */
const ROOT_ALIAS = /^(?:[@~#]{1,2}\/|[#~]|(?=(?:src|lib|tests?)\/))(.+)/;

const IMPORT =
  /(?:\bfrom|\bimport|\brequire(?:Actual)?|\bimportActual)\s*\(?\s*['"]([^'"\n]{1,300})['"]|^[ \t]*(?:from|import)[ \t]+([\w., ]{1,300})(?:\(([\w\s,]{1,2000}))?/gm;

/** What a specifier asks for: a path without its ending, with a leading slash. */
interface Target {
  stem: string;
  /** The stem starts at the project's root. Otherwise it starts at some import root. */
  isWhole: boolean;
}

/** Resolves among the project's paths alone, since a receipt embeds no config of aliases. */
export function createImportResolver(paths: Iterable<string>): ImportResolver {
  const modules = [...paths].map((path) => ({
    path,
    stem: `/${path}`.replace(isPython(path) ? PYTHON_ENDING : JS_ENDING, ''),
  }));
  const byLastName = groupBy(modules, ({ stem }) => posix.basename(stem));

  return (specifier, from) => {
    const target = isPython(from) ? readPythonSpecifier(specifier, from) : readJsSpecifier(specifier, from);
    if (!target) return undefined;
    const candidates = (byLastName.get(posix.basename(target.stem)) ?? [])
      .filter(({ path, stem }) => isPython(path) === isPython(from) && fitsTarget(stem, target, from))
      .map(({ path }) => path);
    // The file that lies nearest to the importing one wins.
    return candidates.sort((a, b) => countSharedStart(b, from) - countSharedStart(a, from) || a.length - b.length)[0];
  };
}

function readPythonSpecifier(specifier: string, from: string): Target {
  const dotted = specifier.replace(/^\.+/, '');
  const dots = specifier.length - dotted.length;
  const path = dotted.replaceAll('.', '/');
  if (dots === 0) return { stem: `/${path}`, isWhole: false };
  const stem = posix.join('/', posix.dirname(from), '../'.repeat(dots - 1), path, '.').replace(/\/$/, '');
  return { stem, isWhole: true };
}

function readJsSpecifier(specifier: string, from: string): Target | undefined {
  const toStem = (path: string): string =>
    path
      .replace(/\/$/, '')
      .replace(JS_ENDING, '')
      .replace(/\/index$/, '');
  if (specifier.startsWith('.'))
    return { stem: toStem(posix.join('/', posix.dirname(from), specifier)), isWhole: true };
  const aliased = ROOT_ALIAS.exec(specifier)?.[1];
  return aliased === undefined ? undefined : { stem: toStem(`/${aliased}`), isWhole: false };
}

function fitsTarget(stem: string, target: Target, from: string): boolean {
  if (target.isWhole) return stem === target.stem;
  return stem.endsWith(target.stem) && isImportRoot(stem.slice(0, -target.stem.length), from);
}

/**
 * An import root is a folder above the importing file, or a source folder. Else `import json` would find any
 * json.py.
 */
function isImportRoot(folder: string, from: string): boolean {
  return `/${from}`.startsWith(`${folder}/`) || /\/(src|lib|app)$/.test(folder);
}

function countSharedStart(a: string, b: string): number {
  let n = 0;
  while (n < a.length && a[n] === b[n]) n += 1;
  return n;
}

/** The conftest.py files that pytest would load for a file with no import, from the top down. They need not exist. */
export function listConftests(path: string): string[] {
  if (!isPython(path)) return [];
  const folders = path.split('/').slice(0, -1);
  return ['', ...folders].map((_, depth) => [...folders.slice(0, depth), 'conftest.py'].join('/'));
}

/** The last name of a path, or of a specifier in the file `from`: `cart` for src/cart/index.js and for '../cart'. */
export function toModuleName(specifier: string, from = ''): string {
  const whole = specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : specifier;
  return posix.basename(whole.replace(/\.([cm]?[jt]sx?|py)$/, '').replace(/\/(index|__init__)$/, ''));
}

/** The module names that a file may import. They are too many rather than too few. */
export function scanImportedNames({ path, text }: SourceFile): Set<string> {
  const names = [...text.matchAll(IMPORT)].flatMap(([, specifier, words, wordsInParentheses = '']) =>
    specifier ? [toModuleName(specifier, path)] : `${words} ${wordsInParentheses}`.split(/\W+/),
  );
  return new Set(names);
}

/** Takes each file's scanned names. The finder gives a file and all that may import it, directly or not. */
export function createImporterFinder(namesByPath: Map<string, Set<string>>): (path: string) => Set<string> {
  const imports = [...namesByPath].flatMap(([importer, names]) => [...names].map((name) => ({ importer, name })));
  const loads = [...namesByPath.keys()].flatMap((importer) =>
    listConftests(importer).map((path) => ({ importer, path })),
  );
  const byName = groupBy(imports, ({ name }) => name);
  const byConftest = groupBy(loads, ({ path }) => path);

  return (path) => {
    const found = new Set([path]);
    for (const each of found) {
      const direct = [...(byName.get(toModuleName(each)) ?? []), ...(byConftest.get(each) ?? [])];
      for (const { importer } of direct) found.add(importer);
    }
    return found;
  };
}
