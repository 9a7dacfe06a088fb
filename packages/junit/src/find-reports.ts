import fs from 'node:fs';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { escapePath, globSync, isDynamicPattern } from 'tinyglobby';

/** The absolute paths of the files that some file names, folders and globs stand for. */
export function globReports(names: string[], { cwd, hidden }: { cwd: string; hidden: boolean }): string[] {
  const patterns = names.map((name) => {
    const file = path.resolve(cwd, name);
    if (!fs.existsSync(file)) return toPosix(name);
    return path.posix.join(escapePath(toPosix(name)), fs.statSync(file).isDirectory() ? '**/*.[xX][mM][lL]' : '');
  });
  const ignore = names.some((name) => name.includes('node_modules')) ? [] : ['**/node_modules/**', '**/.git/**'];
  return globSync(patterns, { cwd, ignore, absolute: true, dot: hidden, expandDirectories: false });
}

/** The files that an argument of `import` stands for, as messages name them. A glob or folder with none is refused. */
export function findReports(named: string): string[] {
  const stat = fs.statSync(named, { throwIfNoEntry: false });
  if (stat ? !stat.isDirectory() : !isDynamicPattern(toPosix(named))) return [named];

  const folder = stat ? named : '.';
  const files = globReports([stat ? '.' : named], { cwd: folder, hidden: false });
  if (files.length > 0) return files.map((file) => path.join(folder, path.relative(folder, file)));
  const message = stat ? `${named} holds no XML file.` : `No file matches ${named}.`;
  throw new TestReceiptError('missing-file', message, 'Check the path, and that the runner reached its end.');
}

function toPosix(file: string): string {
  return file.split(path.sep).join('/');
}
