// How imports name files. The resolver finds the one file that an import names. The scanner needs no parser, and tells
// which files a text may import, so that a caller can choose what to parse. The scanner must name every file that the
// resolver can find.
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { isPython } from './languages.ts';
import type { SourceFile } from './syntax/range.ts';

/** Gives the project's file that a specifier names in the file `from`. */
export type ImportResolver = (specifier: string, from: string) => string | undefined;

const JS_ENDING = /(\/index)?\.([cm]?[jt]sx?|vue|svelte)$/;
const PYTHON_ENDING = /(\/__init__)?\.py$/;
/** The usual aliases of a project's root or source folder, such as `@/`, `~`, `#` and `@app/`. No package is named so. */
const ROOT_ALIAS = /^(?:[@~#$]{1,2}\/|[#~$]|@(?:app|src|root|lib)\/)(.+)/;
/** The folders that are often imported by name, as `test/…` or `@test/…`. */
const FOLDER_ALIAS = /^@?((?:src|lib|app|tests?|specs?|e2e|test[-_]?(?:utils|helpers))(?:\/.*)?)$/;
/** Modules that Python finds before a file that only has the same name. */
const PYTHON_LIBRARY =
  /^(abc|argparse|asyncio|base64|calendar|collections|contextlib|copy|csv|dataclasses|datetime|decimal|email|enum|functools|glob|hashlib|html|http|inspect|io|itertools|json|locale|logging|math|mock|operator|os|pathlib|pickle|platform|pytest|queue|random|re|requests|secrets|select|shutil|signal|socket|ssl|string|subprocess|sys|tempfile|threading|time|token|types|typing|unittest|urllib|uuid|warnings|xml|yaml)(\.|$)/;

const JS_IMPORT = /(?:\bfrom|\bimport|\brequire(?:Actual)?|\bimportActual)\s*\(?\s*['"]([^'"\n]{1,300})['"]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from|import)[ \t]+([\w., ]{1,300})(?:\(([\w\s,]{1,2000}))?/gm;

/** What a specifier asks for: a path without its ending, with a leading slash. */
interface Target {
  stem: string;
  /** The stem starts at the project's root. Otherwise it starts at some import root. */
  isWhole: boolean;
  /** The specifier can name nothing installed, so its root may be any folder. */
  mayLieAnywhere?: boolean;
}

/**
 * Resolves among the project's paths, since a receipt has no text of the config that sets aliases. `packages` are the
 * names of the packages that the project depends on. With them, any other name is known to be an alias.
 */
export function createImportResolver(paths: Iterable<string>, packages?: Set<string>): ImportResolver {
  const publishers = packages && new Set([...packages].map(toPublisher));
  const allPaths = new Set(paths);
  const modules = [...allPaths].map((path) => ({
    path,
    stem: `/${path}`.replace(isPython(path) ? PYTHON_ENDING : JS_ENDING, ''),
  }));
  const byLastName = groupBy(modules, ({ stem }) => posix.basename(stem));

  const findFile = (target: Target, from: string): string | undefined => {
    const candidates = (byLastName.get(posix.basename(target.stem)) ?? []).filter(
      ({ path, stem }) =>
        isPython(path) === isPython(from) && (target.isWhole ? stem === target.stem : stem.endsWith(target.stem)),
    );
    const getRoot = (stem: string): string => stem.slice(0, -target.stem.length);
    // The file that lies nearest to the importing one wins.
    const [nearest] = candidates
      .filter(({ stem }) => target.isWhole || isImportRoot(getRoot(stem), from))
      .map(({ path }) => path)
      .sort((a, b) => countSharedStart(b, from) - countSharedStart(a, from) || a.length - b.length);
    if (nearest !== undefined || !target.mayLieAnywhere) return nearest;

    // Config can make any folder a root, but for a Python package. So a path that only one file ends in names that file.
    const [only, other] = candidates.filter(({ stem }) => !allPaths.has(`${getRoot(stem)}/__init__.py`.slice(1)));
    return other ? undefined : only?.path;
  };

  return (specifier, from) => {
    const targets = isPython(from)
      ? [readPythonSpecifier(specifier, from)]
      : readJsSpecifier(specifier, from, publishers);
    return targets.map((target) => findFile(target, from)).find((path) => path !== undefined);
  };
}

/**
 * Also guesses where a package of the project begins, for tests that import it by its name: `shop/cart` is src/cart in
 * packages/shop, or else in a folder above the test. A guess may widen the code that a test is taken to use, and no more.
 */
export function createSourceResolver(paths: Iterable<string>, packages?: Set<string>): ImportResolver {
  const resolve = createImportResolver(paths, packages);
  const publishers = new Set([...(packages ?? [])].map(toPublisher));
  return (specifier, from) => {
    const found = resolve(specifier, from);
    const [, name, inner = ''] = /^(?:@[^/]+\/)?(\w[^/:]*)(\/.*)?$/.exec(specifier) ?? [];
    if (found !== undefined || name === undefined || isPython(from) || isBuiltin(specifier)) return found;
    const isOwn = packages !== undefined && !publishers.has(toPublisher(specifier));
    const above = isOwn ? from.split('/').map((_, n, names) => names.slice(0, -1 - n).join('/')) : [];
    const stems = [`packages/${name}`, ...above].flatMap((folder) =>
      ['src', 'lib'].map((root) => `./${posix.join(folder, root)}${inner}`),
    );
    return stems.map((stem) => resolve(stem, 'index.js')).find((path) => path !== undefined);
  };
}

function readPythonSpecifier(specifier: string, from: string): Target {
  const dotted = specifier.replace(/^\.+/, '');
  const dots = specifier.length - dotted.length;
  const path = dotted.replaceAll('.', '/');
  if (dots === 0) return { stem: `/${path}`, isWhole: false, mayLieAnywhere: !PYTHON_LIBRARY.test(dotted) };
  const stem = posix.join('/', posix.dirname(from), '../'.repeat(dots - 1), path, '.').replace(/\/$/, '');
  return { stem, isWhole: true };
}

/** What a specifier may ask for, the likeliest first. */
function readJsSpecifier(specifier: string, from: string, publishers: Set<string> | undefined): Target[] {
  const toStem = (path: string): string =>
    path
      .replace(/\/$/, '')
      .replace(JS_ENDING, '')
      .replace(/\/index$/, '');
  if (specifier.startsWith('.'))
    return [{ stem: toStem(posix.join('/', posix.dirname(from), specifier)), isWhole: true }];

  if (isBuiltin(specifier) || specifier.includes(':') || publishers?.has(toPublisher(specifier))) return [];
  const underRoot = ROOT_ALIAS.exec(specifier)?.[1];
  if (!publishers && underRoot === undefined && !FOLDER_ALIAS.test(specifier)) return [];

  // The alias is the name of its folder, as in `@components/Button`, or stands for a folder of another name.
  const whole = specifier.replace(/^[@~#$]+\/?/, '');
  const isMarked = whole !== specifier;
  const tails = isMarked && whole.includes('/') ? [whole, whole.slice(whole.indexOf('/') + 1)] : [whole];
  return tails.map((tail) => ({ stem: toStem(`/${tail}`), isWhole: false, mayLieAnywhere: true }));
}

/** `jest` for `jest` and for `@jest/globals`, which a project may import without depending on it. */
function toPublisher(specifier: string): string {
  return specifier.replace(/^@|\/.*/gs, '');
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
  return posix.basename(
    whole
      .replace(/^[@~#$]+/, '')
      .replace(/\.([cm]?[jt]sx?|py)$/, '')
      .replace(/\/(index|__init__)$/, ''),
  );
}

/** The module names that a file may import. They are too many rather than too few. */
export function scanImportedNames({ path, text }: SourceFile): Set<string> {
  if (!isPython(path)) return new Set(scanSpecifiers({ path, text }).map((specifier) => toModuleName(specifier, path)));
  const names = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, words, wordsInParentheses = '']) =>
    `${words} ${wordsInParentheses}`.split(/\W+/),
  );
  return new Set(names);
}

/** The specifiers in a text. `from a import b` gives `a` and `a.b`, and `import a.b` gives the same. */
export function scanSpecifiers({ path, text }: SourceFile): string[] {
  if (!isPython(path)) return [...text.matchAll(JS_IMPORT)].map(([, specifier]) => specifier!);
  return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, words = '', wordsInParentheses = '']) => {
    const [from, members] = `${words} ${wordsInParentheses}`.split(/\simport\b/) as [string, string?];
    const listNames = (list: string): string[] => list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
    const inner = listNames(members ?? '').map((name) => `${from.trim().replace(/\w$/, '$&.')}${name}`);
    const listPackages = (dotted: string): string[] =>
      [...dotted.matchAll(/\w(?=\.)/g)].map(({ index }) => dotted.slice(0, index + 1));
    return [...listNames(from).flatMap((dotted) => [...listPackages(dotted), dotted]), ...inner];
  });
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
