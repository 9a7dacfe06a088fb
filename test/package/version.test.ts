import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.ts';
import { VERSION } from './distribution.ts';

test('each page that names the tarball names that of this version', () => {
  const named = globSync(['README.md', 'docs/*.md', 'examples/README.md'], { cwd: ROOT }).flatMap((page) => {
    const names = fs.readFileSync(path.join(ROOT, page), 'utf8').match(/test-receipt-\d[\d.]*\.tgz/g) ?? [];
    return names.map((name) => ({ page, name }));
  });
  expect(named).not.toEqual([]);
  expect(named.filter(({ name }) => name !== `test-receipt-${VERSION}.tgz`)).toEqual([]);
});
