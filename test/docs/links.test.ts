import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.ts';
import { MANUAL, readPage } from './pages.ts';

/** npm packs the first three whatever `files` says. */
const SHIPPED: string[] = ['README.md', 'LICENSE', 'package.json', ...JSON.parse(readPage('package.json')).files];
const PAGES = [...fs.readdirSync(ROOT).filter((name) => name.endsWith('.md')), 'examples/README.md', ...MANUAL];

function isShipped(file: string): boolean {
  return SHIPPED.some((entry) => file === entry || file.startsWith(`${entry}/`));
}

function readProse(page: string): string {
  return readPage(page).replace(/^```[^]*?^```$/gm, '');
}

/** As GitHub makes them from the headings. */
function listAnchors(page: string): string[] {
  return [...readProse(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function listLinks(page: string): { link: string; target: string; anchor: string }[] {
  return [...readProse(page).matchAll(/\]\((?!https?:)(([^)#]*)#?([^)]*))\)/g)].map(([, link, name, anchor]) => ({
    link: link!,
    target: name ? path.posix.join(page, '..', name) : page,
    anchor: anchor!,
  }));
}

test.each(PAGES)('each link of %s leads to a file, and to a heading that it has', (page) => {
  const broken = listLinks(page).filter(
    ({ target, anchor }) =>
      !fs.existsSync(path.join(ROOT, target)) || (anchor && !listAnchors(target).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test.each(PAGES.filter(isShipped))('each link of %s also works in the installed package', (page) => {
  const unshipped = listLinks(page).filter(({ target }) => !isShipped(target));
  expect(unshipped.map(({ link }) => link)).toEqual([]);
});

test('the table of contents lists every page', () => {
  const listed = listLinks('docs/README.md').map(({ target }) => target);
  expect(['docs/README.md', ...listed].sort()).toEqual(MANUAL.toSorted());
});
