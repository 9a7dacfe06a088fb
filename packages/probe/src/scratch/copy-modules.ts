import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { copyBytes } from './copy-bytes.ts';
import { counterpartOf, isWithin, type Place } from './place.ts';

const CACHES = new Set(['.cache', '.vite', '.vite-temp', '.vitest-cache', '.tmp']);
/** The files in which pnpm writes down where the checkout is. */
const NAMES_THE_CHECKOUT = /[/\\](\.bin[/\\][^/\\]+|\.modules\.yaml|\.pnpm-workspace-state[\w.-]*)$/;
const MAX_SHIM_BYTES = 2 ** 22;

interface Copy {
  place: Place;
  /** The real path of the user's node_modules. */
  from: string;
  to: string;
}

/**
 * Gives the scratch checkout its own node_modules. Files are copied: behind a link a dependency would load the user's
 * workspace packages, and through a hard link a write would reach the user's file.
 */
export async function copyModules(place: Place, modules: string): Promise<void> {
  const given = path.join(place.origin, modules);
  const copy = { place, from: fs.realpathSync(given), to: path.join(place.root, modules) };
  const isAlias = copy.from !== given && isWithin(place.origin, copy.from);
  if (isAlias && path.basename(copy.from) === 'node_modules') link(counterpartOf(place, copy.from), copy.to);
  else if (isShared(copy)) linkPackages(copy);
  else await copyFolder(copy, copy.from, copy.to, 0);
}

/** A folder outside the checkout that leads nowhere into it. pnpm would reinstall through links, so not one of its. */
function isShared({ place, from }: Copy): boolean {
  if (isWithin(place.origin, from) || fs.existsSync(path.join(from, '.pnpm'))) return false;
  const leadsBack = (file: string): boolean => fs.existsSync(file) && isWithin(place.origin, fs.realpathSync(file));
  return !packagesIn(from).some((name) => leadsBack(path.join(from, name)));
}

/** One link for each package, so that caches and `npm ci` stay in the scratch checkout. */
function linkPackages({ from, to }: Copy): void {
  fs.mkdirSync(to);
  for (const name of packagesIn(from)) {
    fs.mkdirSync(path.dirname(path.join(to, name)), { recursive: true });
    link(path.join(from, name), path.join(to, name));
  }
}

function packagesIn(modules: string): string[] {
  return fs.readdirSync(modules, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (CACHES.has(name) || entry.isFile()) return [];
    const isGroup = entry.isDirectory() && (name.startsWith('@') || name === '.bin');
    return isGroup ? fs.readdirSync(path.join(modules, name)).map((inner) => path.join(name, inner)) : [name];
  });
}

async function copyFolder(copy: Copy, from: string, to: string, depth: number): Promise<void> {
  // Lets a Ctrl-C be heard.
  if (depth <= 2) await setImmediate();
  fs.mkdirSync(to);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    if (depth === 0 && CACHES.has(entry.name)) continue;
    const [source, target] = [from + path.sep + entry.name, to + path.sep + entry.name];
    if (entry.isDirectory()) await copyFolder(copy, source, target, depth + 1);
    else if (entry.isSymbolicLink()) link(destinationOf(copy, source), target);
    else if (entry.isFile()) {
      copyBytes(source, target);
      if (NAMES_THE_CHECKOUT.test(source)) relocate(copy, target);
    }
  }
}

/** Where the copy of a link leads: to the copy of its target or, outside the checkout, to the target itself. */
function destinationOf({ place, from, to }: Copy, file: string): string {
  const named = path.resolve(path.dirname(file), fs.readlinkSync(file));
  const isKnown = isWithin(from, named) || isWithin(place.origin, named) || !fs.existsSync(named);
  const target = isKnown ? named : fs.realpathSync(named);
  if (isWithin(from, target)) return path.join(to, path.relative(from, target));
  return isWithin(place.origin, target) ? counterpartOf(place, target) : target;
}

function relocate({ place, from, to }: Copy, file: string): void {
  if (fs.statSync(file).size > MAX_SHIM_BYTES) return;
  const text = fs.readFileSync(file, 'utf8');
  if (text.includes('\0')) return;
  const moved = text
    .split(from)
    .map((part) => part.replaceAll(place.origin, () => place.root))
    .join(to);
  if (moved !== text) fs.writeFileSync(file, moved);
}

/** Windows lets anyone make a junction, and other systems ignore the type. */
export function link(target: string, file: string): void {
  fs.symlinkSync(target, file, 'junction');
}
