import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/project.ts';

const PAGES = [
  'README.md',
  'examples/README.md',
  ...fs.readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`),
];

function anchorsOf(file: string) {
  const headings = [...fs.readFileSync(file, 'utf8').matchAll(/^#+ (.+)/gm)];
  return headings.map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES.filter((page) => page.endsWith('.md')))('each link of %s leads somewhere', (page) => {
  const file = path.join(ROOT, page);
  const links = [...fs.readFileSync(file, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, name, anchor]) => {
    const target = name ? path.resolve(path.dirname(file), name) : file;
    return !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
