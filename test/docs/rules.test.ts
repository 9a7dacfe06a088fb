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

test('docs/rules.md has the advice that findings give', () => {
  const text = fs.readFileSync(path.join(ROOT, 'docs/rules.md'), 'utf8').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
  const rows = [...text.matchAll(/^\| `([\w-]+)`.* \| ([^|]*) \|$/gm)].filter(([, rule]) => rule! in RULES);
  const documented = rows.map(([, rule, advice]) => `${rule}: ${advice!.replaceAll('`', '')}.`.toLowerCase());
  const real = Object.entries(RULES).map(([rule, { advice, reviewAdvice }]) =>
    `${rule}: ${advice}${reviewAdvice ? ` For a review: ${reviewAdvice}` : ''}`.toLowerCase(),
  );
  expect(documented.sort()).toEqual(real.sort());
});
