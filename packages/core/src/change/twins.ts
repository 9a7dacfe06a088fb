// Finds the files that an import may load in the place of changed source.
import fs from 'node:fs';
import path from 'node:path';
import { decodeText, isCode, memoize, tryRead } from '@test-receipt/receipt';
import type { ChangedFile, FileVersion, Twin } from '@test-receipt/verify';

type Candidate = Pick<Twin, 'path' | 'of' | 'kind'>;

export interface TwinSearch {
  /** The paths of head's tree. */
  paths: { has(path: string): boolean };
  readFromTree: (paths: string[]) => FileVersion[];
  /** The checkout, if head ran there and so could load what git ignores. */
  root: string | undefined;
}

const COMPILED_SCRIPT = /\.(?:([cm])ts|tsx?|jsx)$/;
const BUILD_FOLDERS = ['dist', 'build', 'lib', 'out'];
const MAX_TEXT_BYTES = 2 ** 20;
/** The flags of a .pyc file that Python loads without a look at its source (PEP 552). */
const UNCHECKED_HASH = 1;

export function findTwins(files: ChangedFile[], { paths, readFromTree, root }: TwinSearch): Twin[] {
  const listFolder = memoize((folder: string) =>
    root === undefined ? [] : (tryRead(() => fs.readdirSync(path.join(root, folder))) ?? []),
  );
  const candidates = files.flatMap((file) => listCandidates(file, listFolder).map((twin) => ({ twin, file })));

  const inTree = candidates
    .map(({ twin }) => twin)
    .filter((twin) => paths.has(twin.path) && (paths.has(twin.of) || twin.kind === 'binary'));
  const texts = new Map(
    readFromTree(inTree.map((twin) => twin.path).filter(isCode)).map((each) => [each.path, each.text]),
  );
  const changed = new Set(files.map(({ head }) => head?.path));
  const tracked = inTree.map((twin) => ({
    ...twin,
    text: texts.get(twin.path),
    isIgnored: false,
    isOlder: !changed.has(twin.path),
  }));
  const ignored = candidates.flatMap(({ twin, file }) =>
    root === undefined || paths.has(twin.path) ? [] : (readIgnored(twin, file, root) ?? []),
  );
  return [...new Map([...tracked, ...ignored].map((twin) => [`${twin.path}\0${twin.of}`, twin])).values()];
}

function listCandidates({ base, head }: ChangedFile, listFolder: (folder: string) => string[]): Candidate[] {
  const of = (head ?? base)!.path;
  if (head && COMPILED_SCRIPT.test(of) && !/\.d\.[cm]?ts$/.test(of)) return listBuiltScripts(of);
  if (!of.endsWith('.py')) return [];

  const { dir, name } = path.posix.parse(of);
  const listBinaries = (folder: string, ending: RegExp): Candidate[] =>
    listFolder(folder)
      .filter((file) => file.startsWith(`${name}.`) && ending.test(file))
      .map((file) => ({ path: path.posix.join(folder, file), of, kind: 'binary' }));
  // Python takes a package first, then an extension module, then the source, and a .pyc beside it only without that.
  if (!head) return listBinaries(dir, /\.(so|pyd|pyc)$/);
  const binaries = [
    ...listBinaries(dir, /\.(so|pyd)$/),
    ...listBinaries(path.posix.join(dir, '__pycache__'), /\.pyc$/),
  ];
  if (name !== '__init__')
    return [{ path: path.posix.join(dir, name, '__init__.py'), of, kind: 'package' }, ...binaries];
  return base || !dir ? binaries : [{ path: of, of: `${dir}.py`, kind: 'package' }];
}

function listBuiltScripts(of: string): Candidate[] {
  const built = of.replace(COMPILED_SCRIPT, '.$1js');
  const beside = [built, built.replace(/\.js$/, '.mjs'), built.replace(/\/index\.js$/, '.js')];
  const apart = /(^|\/)src\//.test(of)
    ? BUILD_FOLDERS.map((folder) => built.replace(/(^|\/)src\//, `$1${folder}/`))
    : [];
  return [
    ...[...new Set(beside)].map((file): Candidate => ({ path: file, of, kind: 'script' })),
    ...apart.map((file): Candidate => ({ path: file, of, kind: 'build' })),
  ];
}

/** No receipt vouches for an ignored file. It counts only while the source beside it is still that of head. */
function readIgnored(twin: Candidate, { head }: ChangedFile, root: string): Twin | undefined {
  const [file, source] = [path.join(root, twin.path), path.join(root, twin.of)];
  const stat = tryRead(() => fs.statSync(file));
  if (!stat?.isFile()) return undefined;
  const readText = (from: string): string | undefined =>
    tryRead(() => decodeText(fs.readFileSync(from)).replaceAll('\r\n', '\n'));
  if (readText(source) !== head?.text || (twin.path.includes('__pycache__/') && !isUnchecked(file))) return undefined;

  const isOlder = stat.mtimeMs < (tryRead(() => fs.statSync(source).mtimeMs) ?? Infinity);
  const text = twin.kind !== 'binary' && stat.size <= MAX_TEXT_BYTES ? readText(file) : undefined;
  return { ...twin, text, isIgnored: true, isOlder };
}

function isUnchecked(file: string): boolean {
  return tryRead(() => fs.readFileSync(file).readUInt32LE(4)) === UNCHECKED_HASH;
}
