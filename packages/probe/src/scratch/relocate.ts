// Paths into the user's checkout, in a command and its variables, must lead into the scratch checkout.
import fs from 'node:fs';
import path from 'node:path';
import { isCode, storedPath } from '@test-receipt/record';
import { copyBytes } from './copy-bytes.ts';
import { counterpartOf, isWithin, literally, type Place, upFrom } from './place.ts';
import { exclude } from './repository.ts';

const HOLDS_REPORTS = /report|result|coverage|junit|artifact/i;
const EXECUTABLE = 0o111;

export type Relocate = (text: string) => string;

/**
 * Gives what turns such paths in a text. In a folder that only the user's checkout has, a toolchain or a cache stays
 * where it is, and whatever may be a report gets a place in the scratch checkout. `junit` has globs of known reports.
 */
export function relocatorFor(place: Place, junit: string[] = []): Relocate {
  const { origin, root } = place;
  const checkout = patternOf(origin);
  const reports = junit.map((glob) =>
    path.resolve(
      origin,
      glob.replace(checkout, () => origin),
    ),
  );
  const made = new Set<string>();
  const isLeftBehind = (folder: string): boolean =>
    made.has(folder) ||
    (fs.existsSync(path.join(origin, folder) + path.sep) && !fs.existsSync(path.join(root, folder)));

  const follows = (file: string): boolean => {
    const missing = upFrom(storedPath(origin, file)).filter(isLeftBehind);
    if (missing.length === 0) return true;
    if (!mayBeReport(file, origin, reports)) return false;
    if (!made.has(missing.at(-1)!)) exclude(place, missing.slice(-1));
    for (const folder of missing) made.add(folder);
    makeRoomFor(file, counterpartOf(place, file));
    return true;
  };
  return (text) =>
    text.replace(checkout, (spelling, at: number) =>
      follows(pathAt(origin, text.slice(at + spelling.length))) ? root : spelling,
    );
}

/** Finds the checkout's path in a text. The user's shell may know it by way of a link, as in `$PWD/report.xml`. */
function patternOf(origin: string): RegExp {
  const spellings = [literally(origin)];
  for (let folder = process.env.PWD ?? '.'; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (fs.existsSync(folder) && fs.realpathSync(folder) === origin) spellings.push(`(?<![\\w.-])${literally(folder)}`);
  }
  return new RegExp(`(?:${spellings.join('|')})(?=$|[/\\\\\\s:;,"'])`, 'g');
}

/** The path with which `origin + rest` begins. A space may end it or be a part of it, which the disk tells. */
function pathAt(origin: string, rest: string): string {
  const words = /^[^:;,"'*]*/.exec(rest)![0].split(/(?=\s)/);
  const readings = words.map((_, at) => origin + words.slice(0, at + 1).join(''));
  const inFolder = (file: string): boolean => isWithin(origin, file) && fs.existsSync(path.dirname(file));
  return (
    readings.filter(inFolder).findLast((file) => fs.existsSync(file)) ?? readings.findLast(inFolder) ?? readings[0]!
  );
}

function mayBeReport(file: string, origin: string, reports: string[]): boolean {
  const stat = fs.statSync(file, { throwIfNoEntry: false });
  if (!stat) return true;
  if (stat.isDirectory())
    return HOLDS_REPORTS.test(path.relative(origin, file)) || reports.some((report) => isWithin(file, report));
  return stat.isFile() && !(stat.mode & EXECUTABLE) && !isCode(file);
}

/** A file is copied, since the command may just as well read it. */
function makeRoomFor(file: string, counterpart: string): void {
  const stat = fs.statSync(file, { throwIfNoEntry: false });
  fs.mkdirSync(stat?.isDirectory() ? counterpart : path.dirname(counterpart), { recursive: true });
  if (stat?.isFile() && !fs.existsSync(counterpart)) copyBytes(file, counterpart);
}
