// The one way to resolve and compare paths. A file has many: through a link, and on Windows and macOS in another case,
// by a short name such as `RUNNER~1`, or with its accents encoded apart from their letters (NFD).
import { fileURLToPath } from 'node:url';
import escapeStringRegexp from 'escape-string-regexp';
import { HOST, type Platform } from './platform.ts';

const SHORT_NAME = /~\d/;
/** `\\?\C:\x` is `C:\x`. */
const LONG_PATH_MARK = /^\\\\\?\\(?=[a-z]:)/i;

/** The real path of a file, or the one that it would have once written. */
export function resolveRealPath(file: string, platform: Platform = HOST): string {
  const { path } = platform;
  const absolute = path.resolve(file);
  try {
    return platform.readRealPath(absolute);
  } catch {
    const folder = path.dirname(absolute);
    return folder === absolute ? absolute : path.join(resolveRealPath(folder, platform), path.basename(absolute));
  }
}

/** The way from a folder down to a file, or undefined if the file is not in it. No link is followed. */
export function findPathBelow(folder: string, file: string, platform: Platform = HOST): string | undefined {
  const [above, names] = [listNames(folder, platform), listNames(file, platform)];
  const isOnTheWay = (name: string, n: number): boolean => fold(name, platform) === fold(names[n] ?? '', platform);
  return above.every(isOnTheWay) ? names.slice(above.length).join(platform.path.sep) : undefined;
}

/** A folder is within itself. */
export function isWithin(folder: string, file: string, platform: Platform = HOST): boolean {
  return findPathBelow(folder, file, platform) !== undefined;
}

export function isSamePath(a: string, b: string, platform: Platform = HOST): boolean {
  return findPathBelow(a, b, platform) === '';
}

/** Makes a path or file URL repo-relative, as git lists it and receipts store it. A relative path starts at `from`. */
export function toRepoPath(root: string, file: string, from: string = root, platform: Platform = HOST): string {
  const { path, name } = platform;
  const absolute = respell(path.resolve(from, file.startsWith('file://') ? fileURLToPath(file) : file), platform);
  const findByRealPath = (real: string): string => findPathBelow(root, real, platform) ?? path.relative(root, real);
  const relative = findPathBelow(root, absolute, platform) ?? findByRealPath(resolveRealPath(absolute, platform));
  return (name === 'darwin' ? relative.normalize() : relative).split(path.sep).join('/') || '.';
}

/** The source of a regular expression that finds a path in a text, however it is written there. It has no group. */
export function buildPathPattern(file: string, platform: Platform = HOST): string {
  if (!ignoresCase(platform)) return escapeStringRegexp(file);
  const matchCharacter = (character: string): string => {
    // A string literal, JSON and NODE_OPTIONS double each backslash.
    if (platform.name === 'win32' && /[\\/]/.test(character)) return String.raw`(?:\\\\?|/)`;
    const cases = [character, character.toLowerCase(), character.toUpperCase()];
    const forms = platform.name === 'darwin' ? cases.flatMap((each) => [each.normalize('NFD'), each]) : cases;
    return `(?:${[...new Set(forms)].map(escapeStringRegexp).join('|')})`;
  };
  return Array.from(platform.name === 'darwin' ? file.normalize() : file, matchCharacter).join('');
}

/** Writes a path with the separators of one that `buildPathPattern` found, so that it fits into the same text. */
export function spellLike(found: string, file: string, { name }: Platform = HOST): string {
  const separator = name === 'win32' ? /(?<=[^\\/])(\\\\?|\/)/.exec(found)?.[0] : undefined;
  return separator ? file.replaceAll('\\', separator) : file;
}

/** Both systems can be set to tell cases apart. Two folders whose names differ in nothing else are then taken for one. */
function ignoresCase({ name }: Platform): boolean {
  return name === 'win32' || name === 'darwin';
}

function fold(name: string, platform: Platform): string {
  if (!ignoresCase(platform)) return name;
  return (platform.name === 'darwin' ? name.normalize() : name).toLowerCase();
}

function listNames(file: string, platform: Platform): string[] {
  const { path, name } = platform;
  let absolute = path.resolve(file).replace(LONG_PATH_MARK, '');
  if (name === 'win32' && SHORT_NAME.test(absolute)) absolute = resolveRealPath(absolute, platform);
  return absolute.split(path.sep).filter(Boolean);
}

/** Gives a path the case that it has on the disk. A link keeps its own name. */
function respell(absolute: string, platform: Platform): string {
  if (!ignoresCase(platform)) return absolute;
  const real = resolveRealPath(absolute, platform);
  return isSamePath(real, absolute, platform) ? real : absolute;
}
