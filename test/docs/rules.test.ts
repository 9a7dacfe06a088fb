import fs from 'node:fs';
import { RULES } from '@test-receipt/verify';
import { expect, test } from 'vitest';
import { locatePage } from './examples.ts';

const SECTION = /^### `([\w-]+)`\n\nLevel: `(\w+)`(, fixed)?\.\n.*?^What to do: (.*?)\n$/gms;
const sections = [...fs.readFileSync(locatePage('rules.md'), 'utf8').matchAll(SECTION)];

const dropMarkup = (text: string) => text.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1').replaceAll('`', '');

test('docs/rules.md has each rule, with its level and whether it is fixed', () => {
  const documented = sections.map(([, rule, level, fixed = '']) => `${rule} ${level}${fixed}`);
  const real = Object.entries(RULES).map(([rule, { fixed, level }]) => `${rule} ${level}${fixed ? ', fixed' : ''}`);
  expect(documented.sort()).toEqual(real.sort());
});

test('docs/rules.md has the advice that findings give', () => {
  const documented = sections.map(([, rule, , , advice]) =>
    `${rule}: ${dropMarkup(advice!).replaceAll('\n', ' ')}`.toLowerCase(),
  );
  const real = Object.entries(RULES).map(([rule, { advice, reviewAdvice }]) =>
    `${rule}: ${advice}${reviewAdvice ? ` For a review: ${reviewAdvice}` : ''}`.replaceAll('"', '').toLowerCase(),
  );
  expect(documented.sort()).toEqual(real.sort());
});
