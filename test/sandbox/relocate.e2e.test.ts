import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { createSandboxPaths } from '../../packages/sandbox/src/paths.ts';
import { createRelocator } from '../../packages/sandbox/src/relocate.ts';
import { IS_WINDOWS } from '../support/platform.ts';
import { temporaryFolder } from '../support/project.ts';

const PROGRAM = IS_WINDOWS ? '.tools/bin/go.exe' : '.tools/bin/go';

function places(junit: string[] = []) {
  const [origin, root] = [temporaryFolder('my (é)'), temporaryFolder('scratch')];
  for (const file of ['src/a.js', 'r.xml', PROGRAM, '.cache/x', 'out dir/r.xml', 'coverage/x', 'dist/a.js']) {
    fs.mkdirSync(path.dirname(`${origin}/${file}`), { recursive: true });
    fs.writeFileSync(`${origin}/${file}`, 'theirs', { mode: file === PROGRAM ? 0o755 : 0o644 });
  }
  for (const folder of ['src', '.git/info']) fs.mkdirSync(`${root}/${folder}`, { recursive: true });
  const relocator = () =>
    createRelocator(
      { ...createSandboxPaths(origin, root), root },
      junit.map((glob) => origin + glob),
    );
  return { origin, root, relocator };
}
afterEach(() => vi.unstubAllEnvs());

it.each([
  '',
  '/',
  '/r.xml',
  '/new/r.xml',
  '/src/new.xml',
  '/out dir/r.xml',
  '/out dir/new.xml -v',
  '/coverage',
  '/.cache',
])('"%s" in the checkout moves to the scratch checkout', (rest) => {
  const { origin, root, relocator } = places();
  expect(relocator()(`--out=${origin}${rest}`)).toBe(`--out=${root}${rest}`);
});

it.each(['/.tools', `/${PROGRAM}`, `/${PROGRAM} test`, '/dist', '/dist/a.js', '/../other', '-other/r.xml'])(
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

it('an ignored folder of data is copied, and its links lead into the copy', () => {
  const { origin, root, relocator } = places();
  fs.symlinkSync(`${origin}/out dir/r.xml`, `${origin}/out dir/latest`);
  fs.symlinkSync(`${origin}/out dir`, `${origin}/out dir/self`);
  expect(relocator()(`${origin}/out dir/`)).toBe(`${root}/out dir/`);
  expect(fs.readFileSync(`${root}/out dir/latest`, 'utf8')).toBe('theirs');
  expect(fs.realpathSync(`${root}/out dir/self/latest`)).toBe(path.join(root, 'out dir/r.xml'));
});

it('an ignored folder of more than 100 MiB stays', () => {
  const { origin, relocator } = places();
  fs.truncateSync(`${origin}/.cache/x`, 101 * 2 ** 20);
  expect(relocator()(`${origin}/.cache`)).toBe(`${origin}/.cache`);
});

it.each(['-I@/src', 'sqlite:///@/new.db?mode=rwc', 'file:@', 'A="@/src"\r\nB=`@`\r\n'])('%j names it', (text) => {
  const { origin, root, relocator } = places();
  expect(relocator()(text.replaceAll('@', origin))).toBe(text.replaceAll('@', root));
});

it.each(['/usr@', 'postgres://db:5432@', 'redis:/@:6379'])('%j only ends as its path does', (text) => {
  const { origin, relocator } = places();
  expect(relocator()(text.replace('@', origin))).toBe(text.replace('@', origin));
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
