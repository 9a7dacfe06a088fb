// Points the imports of an old test at the files and names that head's source has. Local names and lines stay as they are.
import { posix } from 'node:path';
import { groupBy } from '@test-receipt/receipt';
import { isPython } from '@test-receipt/source';
import type { Rename } from '../explain/renames.ts';

type Resolve = (specifier: string, from: string) => string | undefined;

export interface Relocations {
  /** The new path of each file that moved, by its old path. */
  moves: Map<string, string>;
  renames: Rename[];
  resolveInBase: Resolve;
  resolveInHead: Resolve;
}

const JS_NAMED_IMPORT =
  /\bimport(\s+type)?\s*(?:([\w$]+)\s*,\s*)?\{([^{}]*)\}\s*from\s*(['"])([^'"\n]+)\4|\b(const|let|var)\s*\{([^{}]*)\}\s*=\s*(require|await import)\((['"])([^'"\n]+)\9\)(?![.(])/g;
const JS_STRING = /(['"`])([\w@~#$.][^'"`\s]*)\1/g;
const JS_COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** What is left of a call or statement that takes a specifier, just before that. */
const TAKES_SPECIFIER = /\b(from|import|require|resolve|\w*[mM]ock\w*|\w+Actual|module)(<[^<>]*>)?\s*\(?\s*$/;
const PYTHON_FROM_IMPORT = /\bfrom[ \t]+([\w.]+)[ \t]+import[ \t]+(\([^()]*\)|(?:[\w, \t]|\\\n)+)/g;
const PYTHON_DOTTED_NAME = /(?<![\w.])[A-Za-z_]\w*(?:\.\w+)+|(?<=^[ \t]*import[ \t]+|\bfrom[ \t]+)\w+\b(?!\.)/gm;

export function rewriteImports(path: string, text: string, relocations: Relocations): string {
  return isPython(path) ? rewritePython(path, text, relocations) : rewriteScript(path, text, relocations);
}

/** Where a module is in head. A specifier that still finds a file keeps it, or a copy could stand in for broken code. */
function findMove(specifier: string, from: string, relocations: Relocations): [old: string, now: string] | undefined {
  const old = relocations.resolveInBase(specifier, from);
  const now = old && relocations.moves.get(old);
  return now && relocations.resolveInHead(specifier, from) === undefined ? [old, now] : undefined;
}

/** The name that an import must ask for in head, and the file, if that is another than the specifier leads to. */
function followExport(name: string, module: string, { renames, moves }: Relocations): { name: string; path?: string } {
  const rename = renames.find(({ kind, from }) => kind === 'export' && from.name === name);
  if (!rename) return { name };
  // A module that only passes the export on does so under its new name.
  const hasLeft = rename.from.path === module && rename.to.path !== (moves.get(module) ?? module);
  return { name: rename.to.name, ...(hasLeft && { path: rename.to.path }) };
}

function keepLines(old: string, now: string): string {
  return now + '\n'.repeat(old.split('\n').length - 1);
}

function rewriteScript(path: string, text: string, relocations: Relocations): string {
  const rewriteStatement = (whole: string, ...groups: (string | undefined)[]): string => {
    const [type = '', main, listed, , imported, keyword, destructured, loader, , required] = groups;
    const specifier = imported ?? required ?? '';
    const module = relocations.resolveInBase(specifier, path);
    const list = (listed ?? destructured ?? '').replace(JS_COMMENT, '').split(',');
    const items = list.flatMap((item) => {
      const [, prefix = '', name = '', alias] = /^\s*(type\s+)?([\w$]+)\s*(.*?)\s*$/s.exec(item) ?? [];
      if (!name) return item.trim() ? { text: item.trim(), target: specifier, isNew: false } : [];
      // A package of the workspace is imported by a name that no file has.
      const now = followExport(name, module ?? '', relocations);
      const local = now.name === name || /^(as\b|:)/.test(alias ?? '') ? '' : `${keyword ? ':' : ' as'} ${name}`;
      const target = now.path && module ? respellScript(specifier, path, module, now.path) : specifier;
      return {
        text: `${prefix}${now.name}${local} ${alias}`.trim(),
        target,
        isNew: now.name !== name || target !== specifier,
      };
    });
    if (!items.some(({ isNew }) => isNew)) return whole;

    const statements = [...groupBy(items, ({ target }) => target)].map(([target, own]) => {
      const names = `{ ${own.map((item) => item.text).join(', ')} }`;
      return keyword ? `${keyword} ${names} = ${loader}('${target}')` : `import${type} ${names} from '${target}'`;
    });
    return keepLines(whole, [...(main ? [`import ${main} from '${specifier}'`] : []), ...statements].join('; '));
  };

  return text
    .replace(JS_NAMED_IMPORT, rewriteStatement)
    .replace(JS_STRING, (_whole, quote: string, written: string, at: number, all: string) => {
      const isSpecifier = written.startsWith('.') || TAKES_SPECIFIER.test(all.slice(Math.max(0, at - 80), at));
      const move = isSpecifier ? findMove(written, path, relocations) : undefined;
      return quote + (move ? respellScript(written, path, ...move) : respellPath(written, path, relocations)) + quote;
    });
}

/** A relative specifier of `now`, with the kind of ending that the old one had. */
function respellScript(specifier: string, from: string, old: string, now: string): string {
  const relative = formatRelative(from, now);
  const ending = /\.[cm]?[jt]sx?$/.exec(specifier)?.[0];
  if (ending === undefined)
    return specifier.endsWith(posix.extname(old)) ? relative : relative.replace(/\.[jt]sx?$/, '');
  // TypeScript is imported under the ending of what is built from it.
  return old.endsWith(ending) ? relative : relative.replace(/\.([cm]?)tsx?$/, '.$1js');
}

/** The path of a moved file of any kind, written out from the test's folder or from the root. */
function respellPath(written: string, from: string, { moves }: Relocations): string {
  const nearby = written.startsWith('.') ? moves.get(posix.join(posix.dirname(from), written)) : undefined;
  return nearby ? formatRelative(from, nearby) : ((written.includes('/') ? moves.get(written) : undefined) ?? written);
}

function formatRelative(from: string, file: string): string {
  const relative = posix.relative(posix.dirname(from), file);
  return relative.startsWith('../') ? relative : `./${relative}`;
}

function rewritePython(path: string, text: string, relocations: Relocations): string {
  const follow = (dotted: string): string => {
    const move = findMove(dotted, path, relocations);
    return move ? respellPython(dotted, path, ...move) : dotted;
  };
  const rewriteStatement = (whole: string, specifier: string, list: string): string => {
    const module = relocations.resolveInBase(specifier, path);
    const written = list
      .replace(/#.*|[()\\]/g, '')
      .split(',')
      .map((item) => item.trim().split(/\s+as\s+/));
    const items = written.flatMap(([name, local = name]) => {
      if (!name) return [];
      const inner = specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`;
      const [, movedFrom, movedName] = /^(.*?\.*)\.?(\w+)$/.exec(follow(inner))!;
      if (follow(inner) !== inner) return { from: movedFrom!.replace(/(?<=\w)\.$/, ''), name: movedName!, local };
      const now = followExport(name, module ?? '', relocations);
      const from = now.path && module ? respellPython(specifier, path, module, now.path) : follow(specifier);
      return { from, name: now.name, local };
    });
    if (items.every(({ from, name }, n) => from === specifier && name === written[n]?.[0])) return whole;
    const statements = items.map(({ from, name, local }) => `${from ? `from ${from} ` : ''}import ${name} as ${local}`);
    return keepLines(whole, statements.join('; '));
  };
  /** `shop.cart.total`, in code or in the text that `patch` is given. */
  const rewriteDottedName = (dotted: string, at: number, all: string): string => {
    const parts = dotted.split('.');
    const isBare = /^[ \t]*import[ \t]+$/.test(all.slice(all.lastIndexOf('\n', at) + 1, at));
    const isNamed = isBare || /(['"]|from[ \t]+)$/.test(all.slice(Math.max(0, at - 8), at));
    // In code, one name is a local one, which the import goes on to bind.
    for (let count = parts.length; count >= (isNamed ? 1 : 2); count -= 1) {
      const module = parts.slice(0, count).join('.');
      if (follow(module) === module) continue;
      const needsAlias = isBare && parts.length === 1 && !/^[ \t]+as\b/.test(all.slice(at + dotted.length));
      return [follow(module), ...parts.slice(count)].join('.') + (needsAlias ? ` as ${dotted}` : '');
    }
    return dotted;
  };
  return text.replace(PYTHON_FROM_IMPORT, rewriteStatement).replace(PYTHON_DOTTED_NAME, rewriteDottedName);
}

/** The dotted name of `now`, from the root that the old one started at. */
function respellPython(specifier: string, from: string, old: string, now: string): string {
  const toParts = (file: string): string[] => file.replace(/(\/__init__)?\.py$/, '').split('/');
  if (specifier.startsWith('.')) {
    const parts = posix.relative(posix.dirname(from), toParts(now).join('/')).split('/');
    const below = parts.filter((part) => part !== '..');
    return '.'.repeat(1 + parts.length - below.length) + below.join('.');
  }
  const root = toParts(old).slice(0, -specifier.split('.').length);
  const parts = toParts(now);
  const isBelowRoot = root.every((part, n) => part === parts[n]);
  const start = isBelowRoot ? root.length : 0;
  // A move into a src/ layout changes the root too.
  return parts.slice(parts[start] === 'src' && !specifier.startsWith('src.') ? start + 1 : start).join('.');
}
