// Finds the stand-ins that set-up files import from among the project's source, such as msw handlers under src/.
// Their text travels in the receipt, so a file that may be the product's is left out.
import { posix } from 'node:path';
import { type BasisEntry, decodeText, isCode, memoize } from '@test-receipt/receipt';
import { createImportResolver, isJs, scanSpecifiers, toModuleName } from '@test-receipt/source';
import { splitNulTerminated, tryGit } from '../git/commands.ts';
import type { Listing } from '../tree/listing.ts';
import { readBasisEntry } from './entry.ts';

const STAND_IN_FOLDER = /(^|\/)_*(mocks|fakes|msw)_*\//i;
/** Products have such names too, as a client's `stub.js` or a league's `fixtures.py`. */
const STAND_IN_NAME = /(^|[/._-])([mM]ock|[fF]ake|[sS]tub|[fF]ixture)s?([/._A-Z-])|[a-z](Mock|Fake|Stub)s?\./;
const MOCKING_LIBRARY =
  /^(msw|@mswjs\/\w+|nock|miragejs|fetch-mock|axios-mock-adapter|sinon|vitest|@jest\/globals|unittest\.mock|mock|responses|respx|requests_mock)($|\/)/;
/** A file that nothing imports may be where the product starts. */
const ENTRY_POINT = /(^|\/)(index|main|app|server|cli|__init__|__main__)\.\w+$/i;
/** From where a set-up file puts something in the place of the platform or of a module, to the end of that statement. */
const REPLACEMENT =
  /(?:\b(?:globalThis|global|window)\.(?:fetch|XMLHttpRequest|WebSocket|EventSource|\w+Storage|navigator|matchMedia|\w+Observer)\s*=|\b(?:stubGlobal|setupServer|(?:vi|jest)\.(?:do)?[mM]ock|mock(?:Implementation|ReturnValue|ResolvedValue)|nock)\().*(?:\n[ \t].*)*/g;

interface Search {
  root: string;
  listing: Listing;
  basis: Map<string, BasisEntry>;
  resolve(specifier: string, from: string): string | undefined;
  read: (file: string) => BasisEntry | undefined;
}

/** A stand-in counts as set-up code, and the data that it imports as a fixture. */
export function findStandIns(root: string, basis: Map<string, BasisEntry>, listing: Listing): BasisEntry[] {
  const getResolver = memoize(() => createImportResolver(listing.files.keys()));
  const search: Search = {
    root,
    listing,
    basis,
    resolve: (specifier, from) => getResolver()(specifier, from),
    read: memoize(
      (path: string) => basis.get(path) ?? readBasisEntry(root, { path, kind: 'setup', id: listing.files.get(path) }),
    ),
  };

  const reached = new Set([...basis.values()].filter(({ kind }) => kind === 'setup').map(({ path }) => path));
  const candidates = new Set<string>();
  for (const importer of reached) {
    const text = readText(importer, search);
    for (const specifier of scanSpecifiers({ path: importer, text })) {
      const file = search.resolve(specifier, importer);
      if (file === undefined || reached.has(file)) continue;
      const isNeighbour = candidates.has(importer) && file.startsWith(`${posix.dirname(importer)}/`);
      const isLikely = (): boolean => !ENTRY_POINT.test(file) && (isNeighbour || isPutInPlace(specifier, text));
      if (!basis.has(file) && (hasStandInMark(file, search) || isLikely())) candidates.add(file);
      if (basis.has(file) || candidates.has(file)) reached.add(file);
    }
  }
  return dropProductCode(candidates, search).flatMap((file) => {
    const entry = search.read(file);
    return entry ? { ...entry, kind: isCode(file) ? 'setup' : 'fixture' } : [];
  });
}

function readText(file: string, { read }: Search): string {
  const bytes = read(file)?.bytes;
  return bytes ? decodeText(bytes) : '';
}

function hasStandInMark(path: string, search: Search): boolean {
  if (STAND_IN_FOLDER.test(path) || STAND_IN_NAME.test(posix.basename(path))) return true;
  if (STAND_IN_NAME.test(path) && !ENTRY_POINT.test(path)) return true;
  const text = readText(path, search);
  // Vitest's tests may stand in the source that they test.
  const usesLibrary = scanSpecifiers({ path, text }).some((specifier) => MOCKING_LIBRARY.test(specifier));
  return usesLibrary && !text.includes('import.meta.vitest') && !/(^|\/)(index|__init__)\.\w+$/.test(path);
}

/** Whether a script uses what it imports from a module to replace something, as in `globalThis.fetch = fake`. */
function isPutInPlace(specifier: string, text: string): boolean {
  const replacements = text.match(REPLACEMENT)?.join('\n') ?? '';
  const before = text.slice(0, text.indexOf(specifier));
  const clause = before.slice(
    Math.max(...['import ', 'const ', 'let ', 'var '].map((word) => before.lastIndexOf(word))),
  );
  const names = new Set(clause.match(/[\w$]+(?=\s*([,}=]|from\b))/g));
  return replacements.match(/(?<![\w$]|[^.]\.)[\w$]+/g)?.some((word) => names.has(word)) ?? false;
}

/** Outside a folder of mocks, a file is the product's as soon as any of the product's code imports it. */
function dropProductCode(candidates: Set<string>, search: Search): string[] {
  const doubtful = [...candidates].filter((file) => !STAND_IN_FOLDER.test(file));
  if (doubtful.length === 0) return [...candidates];
  const mentioning = findMentions(doubtful, search);
  const product = new Set(mentioning ? [] : doubtful);
  const users = new Set(
    mentioning?.filter((file) => !candidates.has(file) && !search.basis.has(file) && !hasStandInMark(file, search)),
  );
  for (const user of users) {
    const text = readText(user, search);
    for (const specifier of scanSpecifiers({ path: user, text })) {
      const file = search.resolve(specifier, user);
      // An alias that cannot be resolved may well name the file.
      const named = doubtful.filter((each) =>
        file ? each === file : isJs(each) && toModuleName(each) === toModuleName(specifier, user),
      );
      for (const each of named) {
        product.add(each);
        users.add(each);
      }
    }
  }
  return [...candidates].filter((file) => !product.has(file));
}

/** The files of code that have the name of one of these in their text. Undefined where git cannot tell. */
function findMentions(files: string[], { root, listing }: Search): string[] | undefined {
  const patterns = files.flatMap((file) => ['-e', toModuleName(file)]);
  const { ok, stdout } = tryGit(['grep', '--untracked', '--no-color', '-I', '-l', '-z', '-F', ...patterns], {
    cwd: root,
  });
  return ok ? splitNulTerminated(stdout).filter((file) => isCode(file) && listing.files.has(file)) : undefined;
}
