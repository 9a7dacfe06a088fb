import fs from 'node:fs';
import path from 'node:path';
import { RULES } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.ts';

test('each rule has a file or folder of its name, and nothing else passes for a rule', () => {
  const entries = fs.readdirSync(path.join(ROOT, 'packages/verify/src/rules'));
  const names = entries.map((entry) => path.basename(entry, '.ts'));
  expect(names.sort()).toEqual([...Object.keys(RULES), 'index', 'reporting'].sort());
});
