import fs from 'node:fs';
import { expect, it } from 'vitest';
import { relocated } from '../../packages/probe/src/scratch/environment.ts';
import { temporaryFolder } from '../support/project.ts';

const [origin, root] = [temporaryFolder('origin'), temporaryFolder('scratch')];
for (const folder of [`${origin}/src`, `${root}/src`, `${origin}/.tools`]) fs.mkdirSync(folder);
fs.writeFileSync(`${origin}/r.xml`, '');
const moved = (rest: string) => relocated({ origin, root, home: root }, `--out=${origin}${rest}`);

it.each(['', '/', '/r.xml', '/new/r.xml', '/src/new.xml'])(
  '"%s" in the checkout moves to the scratch checkout',
  (rest) => {
    expect(moved(rest)).toBe(`--out=${root}${rest}`);
  },
);

it.each(['/.tools', '/.tools/bin/go', '-other/r.xml'])('"%s" stays', (rest) => {
  expect(moved(rest)).toBe(`--out=${origin}${rest}`);
});
