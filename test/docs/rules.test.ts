import fs from 'node:fs';
import path from 'node:path';
import { RULES } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.ts';

test('docs/rules.md has each rule, with its level and whether it is fixed', () => {
  const rows = fs
    .readFileSync(path.join(ROOT, 'docs/rules.md'), 'utf8')
    .matchAll(/^\| `([\w-]+)`(\*?) \| (hold|review|note|off) \|/gm);
  const documented = [...rows].map(([, rule, star, level]) => `${rule}${star} ${level}`);
  const real = Object.entries(RULES).map(([rule, { fixed, level }]) => `${rule}${fixed ? '*' : ''} ${level}`);
  expect(documented.sort()).toEqual(real.sort());
});
