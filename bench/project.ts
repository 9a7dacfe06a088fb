// A generated git repository to measure in, outside the checkout.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const ROOT: string = path.resolve(import.meta.dirname, '..');

/** The built command, to be followed by its arguments. */
export const CLI: string[] = [process.execPath, path.join(ROOT, 'dist/bin.cjs')];

/** Mocha 11, as the tests' set-up installs it, to be followed by its arguments. */
export const MOCHA: string[] = [
  process.execPath,
  path.join(ROOT, 'test/runners/mocha-11/node_modules/mocha/bin/mocha.js'),
];

export const times = <Item>(length: number, make: (n: number) => Item): Item[] =>
  Array.from({ length }, (_, n) => make(n));

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** Commits `files` on main in `folder`, and returns that. */
export function makeRepository(folder: string, files: Record<string, string>): string {
  const all = {
    'package.json': '{ "private": true }\n',
    '.gitignore': 'node_modules\n__pycache__\ntest-results\n*.xml\n',
    ...files,
  };
  writeFiles(folder, all);
  // Git reads a file again for as long as it is no older than the index. In a real checkout few are.
  const earlier = new Date(Date.now() - 60_000);
  for (const name of Object.keys(all)) fs.utimesSync(path.join(folder, name), earlier, earlier);
  const git = (...args: string[]): Buffer => execFileSync('git', args, { cwd: folder });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('-c', 'user.name=bench', '-c', 'user.email=bench@example.com', 'commit', '--quiet', '--message=base');
  return folder;
}
