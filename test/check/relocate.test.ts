import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { relocatorFor } from '../../packages/probe/src/scratch/relocate.ts';
import { temporaryFolder } from '../support/project.ts';

function places(junit: string[] = []) {
  const [origin, root] = [temporaryFolder('my (é)'), temporaryFolder('scratch')];
  for (const file of ['src/a.js', 'r.xml', '.tools/bin/go', '.cache/x', 'out dir/r.xml', 'coverage/x', 'dist/a.js']) {
    fs.mkdirSync(path.dirname(`${origin}/${file}`), { recursive: true });
    fs.writeFileSync(`${origin}/${file}`, 'theirs', { mode: file.endsWith('go') ? 0o755 : 0o644 });
  }
  for (const folder of ['src', '.git/info']) fs.mkdirSync(`${root}/${folder}`, { recursive: true });
  const relocator = () =>
    relocatorFor(
      { origin, root, home: root },
      junit.map((glob) => origin + glob),
    );
  return { origin, root, relocator };
}
afterEach(() => vi.unstubAllEnvs());

it.each(['', '/', '/r.xml', '/new/r.xml', '/src/new.xml', '/out dir/r.xml', '/out dir/new.xml -v', '/coverage'])(
  '"%s" in the checkout moves to the scratch checkout',
  (rest) => {
    const { origin, root, relocator } = places();
    expect(relocator()(`--out=${origin}${rest}`)).toBe(`--out=${root}${rest}`);
  },
);

it.each(['/.tools', '/.tools/bin/go', '/.tools/bin/go test', '/.cache', '/dist/a.js', '-other/r.xml'])(
  '"%s" stays',
  (rest) => {
    const { origin, relocator } = places();
    expect(relocator()(`--out=${origin}${rest}`)).toBe(`--out=${origin}${rest}`);
  },
);

it('a file in an ignored folder can still be read, and a program beside it stays', () => {
  const { origin, root, relocator } = places();
  expect([`${origin}/.tools/r.xml`, `${origin}/.cache/x`, `${origin}/.tools/bin`].map(relocator())).toEqual([
    `${root}/.tools/r.xml`,
    `${root}/.cache/x`,
    `${origin}/.tools/bin`,
  ]);
  expect(fs.readFileSync(`${root}/.cache/x`, 'utf8')).toBe('theirs');
});

it('an ignored folder moves if JUnit XML is expected in it', () => {
  const { origin, root, relocator } = places(['/out dir/*.xml']);
  expect(relocator()(`${origin}/out dir`)).toBe(`${root}/out dir`);
});

it('a path by way of a link to the checkout moves too', () => {
  const { origin, root, relocator } = places();
  const link = path.join(temporaryFolder(), 'link');
  fs.symlinkSync(origin, link);
  vi.stubEnv('PWD', `${link}/src`);
  expect(relocator()(`${link}/src:/usr${link}/src`)).toBe(`${root}/src:/usr${link}/src`);
});
