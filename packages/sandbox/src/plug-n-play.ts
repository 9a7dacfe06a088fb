// Yarn's Plug'n'Play has no node_modules, but a map that gives each package's place as a relative path. By default that
// leads out of the checkout to a cache of zip files, which Yarn only ever reads. So the cache is shared, and not copied.
import fs from 'node:fs';
import path from 'node:path';
import { isWithin, removeFile, tryGit } from '@test-receipt/record';
import { removeLink } from './checked-out-links.ts';
import { OUR_PACKAGE, type SandboxPaths } from './paths.ts';

const MAPS = ['.pnp.cjs', '.pnp.data.json'];
export const PNP_FILES: string[] = [...MAPS, '.pnp.loader.mjs', '.yarn/install-state.gz'];
export const PNP_FOLDERS: string[] = ['.yarn/cache', '.yarn/unplugged'];

const LOCATION = /(?<="packageLocation": ")[^"]+/g;
/** A package with peer dependencies. The number says how many folders up from `.yarn` the rest of the path starts. */
const VIRTUAL = /^(.*)(\/(?:__virtual__|\$\$virtual)\/[^/]+\/)(\d+)\/(.*)$/;

const REGISTRY = /"packageRegistryData": \[/;
const RECORDERS = 'test-receipt-recorders';

interface PackageMap {
  text: string;
  /** The folder of the user's map. */
  from: string;
  /** The folder of the sandbox's. */
  to: string;
  /** In the script, the map is one string in single quotes. */
  isScript: boolean;
}

/** Makes the maps in these folders, which are the user's, lead to the same packages from the sandbox. */
export function turnPackageMaps(paths: SandboxPaths, folders: string[]): void {
  editMaps(paths, folders, ({ text, isScript, ...place }) =>
    text.replace(LOCATION, (written) => {
      const location = isScript ? written.replaceAll("\\'", "'") : written;
      return quote(turnLocation(location, { ...place, sourceRoot: paths.sourceRoot }), isScript);
    }),
  );
}

/**
 * Our recorders may be loaded from the user's checkout. Unless the sandbox's map lists that place, Yarn loads the user's
 * map for it, and then refuses each package that both maps list.
 */
export function admitRecorders(paths: SandboxPaths, folders: string[]): void {
  if (!isWithin(paths.sourceRoot, OUR_PACKAGE)) return;
  editMaps(paths, folders, ({ text, to, isScript }) => {
    if (text.includes(RECORDERS)) return text;
    const place = `{"packageLocation": "${formatLocation(to, OUR_PACKAGE)}", "packageDependencies": [], "linkType": "HARD"}`;
    return text.replace(REGISTRY, (opening) => opening + quote(`["${RECORDERS}", [["npm:0", ${place}]]],`, isScript));
  });
}

/** Under `yarn run`, NODE_OPTIONS loads the map, which an install has yet to write. */
export function omitMapOptions(options: string | undefined): string | undefined {
  return options?.replace(/--(require|experimental-loader) ("[^"]*\.pnp\.[\w.]+"|\S*\.pnp\.[\w.]+)/g, '').trim();
}

function editMaps(paths: SandboxPaths, folders: string[], edit: (map: PackageMap) => string): void {
  const { sourceRoot, root, standIns } = paths;
  for (const stored of folders.flatMap((folder) => MAPS.map((name) => path.posix.join(folder, name)))) {
    const file = path.join(root, stored);
    if (!fs.existsSync(file)) continue;
    const text = fs.readFileSync(file, 'utf8');
    const from = path.dirname(path.join(sourceRoot, stored));
    const edited = edit({ text, from, to: path.dirname(file), isScript: stored.endsWith('.cjs') });
    if (edited === text) continue;
    // A map that git knows must stay as it is in the sandbox's tree.
    if (standIns.has(stored) || tryGit(['check-ignore', '--quiet', '--', stored], { cwd: root }).ok) removeFile(file);
    else removeLink(paths, stored);
    fs.writeFileSync(file, edited);
  }
}

function quote(text: string, isScript: boolean): string {
  return isScript ? text.replaceAll("'", "\\'") : text;
}

function formatLocation(from: string, target: string): string {
  return `${path.relative(from, target).split(path.sep).join('/')}/`;
}

/** `from` is the folder of the user's map, and `to` that of the sandbox's. */
export function turnLocation(location: string, place: { sourceRoot: string; from: string; to: string }): string {
  const { sourceRoot, from, to } = place;
  const [, start = '.', marker, depth = '0', rest = location] = VIRTUAL.exec(location) ?? [];
  const target = path.resolve(from, start, '../'.repeat(Number(depth)), rest);
  if (isWithin(sourceRoot, target)) return location;

  const relative = formatLocation(path.resolve(to, start), target);
  if (!marker) return relative;
  const below = relative.replace(/^(\.\.\/)*/, '');
  return `${start}${marker}${(relative.length - below.length) / '../'.length}/${below}`;
}
