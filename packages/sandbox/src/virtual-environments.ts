// A virtual environment in the checkout may hold gigabytes. The sandbox gets a thin one in its place, which
// imports from the user's and installs into itself.
import fs from 'node:fs';
import path from 'node:path';
import { buildPathPattern, copyPath, isWithin, removePath, resolveRealPath } from '@test-receipt/record';
import { link, readLink } from './links.ts';
import { isOwnFolder, type SandboxPaths, listFolderChain } from './paths.ts';
import { exclude } from './repository.ts';

/** The folders that `python -m venv` makes. Any other is linked. */
const REBUILT = /^(bin|Scripts|include|lib(64)?|(python|pypy)[\d.]+t?)$/i;
const MAX_SCRIPT_BYTES = 2 ** 16;

interface Layer {
  /** The paths by which the user's environment may name itself. The first is its real one. */
  spellings: [string, ...string[]];
  to: string;
}

export function layOverVirtualEnvironments(paths: SandboxPaths, directory: string): void {
  const found = listFolderChain(directory)
    .filter((folder) => isOwnFolder(path.join(paths.root, folder)))
    .flatMap((folder) =>
      fs.readdirSync(path.join(paths.sourceRoot, folder)).map((name) => path.posix.join(folder, name)),
    )
    .filter((each) => fs.existsSync(path.join(paths.sourceRoot, each, 'pyvenv.cfg')));
  for (const each of found) {
    const [given, to] = [path.join(paths.sourceRoot, each), path.join(paths.root, each)];
    // Where git does not ignore it, it has been copied with the working tree.
    removePath(to);
    layOver({ spellings: [resolveRealPath(given), given], to }, '.');
  }
  exclude(paths, found);
}

function layOver(layer: Layer, folder: string): void {
  const [from] = layer.spellings;
  fs.mkdirSync(path.join(layer.to, folder));
  for (const entry of fs.readdirSync(path.join(from, folder), { withFileTypes: true })) {
    const name = path.join(folder, entry.name);
    const [theirs, ours] = [path.join(from, name), path.join(layer.to, name)];
    if (entry.name === 'site-packages') extendSitePackages(theirs, ours);
    else if (entry.isDirectory() && REBUILT.test(entry.name)) layOver(layer, name);
    else if (entry.isFile()) copyScript(layer, theirs, ours);
    else {
      const target = path.resolve(path.dirname(theirs), readLink(theirs) ?? theirs);
      const isAlias = target !== theirs && isWithin(from, target);
      link(isAlias ? path.join(layer.to, path.relative(from, target)) : target, ours);
    }
  }
}

/** The first line lets pip take the folder off the path of an isolated build. The second runs the .pth files in it. */
function extendSitePackages(theirs: string, ours: string): void {
  fs.mkdirSync(ours);
  const literal = JSON.stringify(theirs).replace(/\P{ASCII}/gu, toPythonEscape);
  // Before 3.13, Python on Windows reads the file in the local code page, and fails on what that lacks.
  const isReadable = process.platform !== 'win32' || literal === JSON.stringify(theirs);
  const lines = `${isReadable ? theirs : ''}\nimport site; site.addsitedir(${literal})\n`;
  // Python reads such files in the order of their names, and what the tests install must come first.
  fs.writeFileSync(path.join(ours, 'zz-test-receipt.pth'), lines);
}

function toPythonEscape(character: string): string {
  return `\\U${character.codePointAt(0)!.toString(16).padStart(8, '0')}`;
}

/** A script names its environment's Python by absolute path. A compiled program is only linked. */
function copyScript({ spellings, to }: Layer, theirs: string, ours: string): void {
  const { size, mode } = fs.statSync(theirs);
  const text = size > MAX_SCRIPT_BYTES ? undefined : fs.readFileSync(theirs, 'utf8');
  // Windows lets few users link a file, and its environments hold only small launchers.
  if (text === undefined || text.includes('\0')) return (process.platform === 'win32' ? copyPath : link)(theirs, ours);

  const turned = text.replace(new RegExp(spellings.map((each) => buildPathPattern(each)).join('|'), 'g'), () => to);
  // A shebang cannot hold a path with a space. This is what pip writes then.
  const throughShell = (_: string, python: string): string => `#!/bin/sh\n'''exec' "${python}" "$0" "$@"\n' '''`;
  const needsShell = /\s/.test(to) && turned.startsWith(`#!${to}`);
  fs.writeFileSync(ours, needsShell ? turned.replace(/^#!(.*)/, throughShell) : turned, { mode });
}
