import fs from 'node:fs';
import path from 'node:path';
import { TestReceiptError } from '@test-receipt/receipt';
import { globSync, isDynamicPattern } from 'tinyglobby';

/** The files that a file name, a folder or a glob stands for. A glob or folder with none is refused. */
export function findReports(named: string): string[] {
  const stat = fs.statSync(named, { throwIfNoEntry: false });
  const pattern = named.split(path.sep).join('/');
  if (stat ? !stat.isDirectory() : !isDynamicPattern(pattern)) return [named];

  const files = stat
    ? globSync('**/*.xml', { cwd: named, caseSensitiveMatch: false }).map((file) => path.join(named, file))
    : globSync(pattern, {
        expandDirectories: false,
        ignore: pattern.includes('node_modules') ? [] : '**/node_modules',
      });
  if (files.length > 0) return files;
  const message = stat ? `${named} holds no XML file.` : `No file matches ${named}.`;
  throw new TestReceiptError('missing-file', message, 'Check the path, and that the runner reached its end.');
}
