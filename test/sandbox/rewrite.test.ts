import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { rewrite } from '../../packages/sandbox/src/rewrite.ts';
import { temporaryFolder } from '../support/project.ts';

// On Windows and macOS, `Add.js` and `add.js` are two such names.
test('a file that goes does not take along one that comes under another name of the same path', () => {
  const root = fs.realpathSync.native(temporaryFolder());
  const file = path.join(root, 'add.js');
  fs.writeFileSync(file, 'head');
  const undo = rewrite(root, { './add.js': 'base', 'add.js': null });
  expect(fs.readFileSync(file, 'utf8')).toBe('base');
  undo();
  expect(fs.readFileSync(file, 'utf8')).toBe('head');
});
