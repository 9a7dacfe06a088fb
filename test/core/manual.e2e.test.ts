import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Project, ROOT } from '../support/project.ts';

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const page = read('docs/cli.md');
const project = new Project();

/** The first word of each row of the help that begins so. */
async function listedInHelp(command: string[], start: RegExp) {
  const { stdout } = await project.cli([...command, '--help']);
  const words = [...stdout.split('Examples:')[0]!.matchAll(/^ {2}([\w-]+)/gm)].map(([, word]) => word!);
  return words.filter((word) => start.test(word) && word !== 'help');
}
const commands = await listedInHelp([], /^\w/);

test('docs/cli.md has each command', () => {
  const documented = [...page.split('\n## ')[0]!.matchAll(/^\| \[?`(\w+)/gm)].map(([, name]) => name!);
  expect(documented.sort()).toEqual(commands.toSorted());
});

test('docs/cli.md has each flag, with the commands that take it', async () => {
  const documented = [...page.matchAll(/^\| `(--[\w-]+)[^|]*\| ([^|]*) \|/gm)].flatMap(([, flag, names]) =>
    names!.match(/\w+/g)!.map((name) => `${name} ${flag}`),
  );
  const real: string[] = [];
  for (const name of commands) for (const flag of await listedInHelp([name], /^--/)) real.push(`${name} ${flag}`);
  expect(documented.sort()).toEqual(real.sort());
});

test('docs/cli.md names each export and subpath', async () => {
  const names = Object.keys(await import('../../packages/core/src/public.ts'));
  const subpaths = Object.keys(JSON.parse(read('package.json')).exports).filter(
    (each) => !/^\.(\/package\.json)?$/.test(each),
  );
  for (const name of names) expect(page).toMatch(new RegExp(`\`${name}[(\`]`));
  for (const subpath of subpaths) expect(page).toContain(`\`test-receipt${subpath.slice(1)}\``);
});
