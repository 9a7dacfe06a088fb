import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { type Bound, leaseCopy } from '../../packages/sandbox/src/kept-copies.ts';
import { IS_WINDOWS, LACKS } from '../support/platform.ts';
import { temporaryFolder } from '../support/project.ts';
import { listKeptCopies, stateOf } from '../core/checked-project.ts';

const PACKAGES = { 'a/index.js': 'one', 'a/lib/deep.js': 'deep', 'b/index.js': 'two' };
const ROOMY: Bound = { copies: 10, bytes: 2 ** 30, ageMs: Infinity };

function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** Each entry with its mode, and a file with its text. */
const readTree = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => {
      const stats = fs.lstatSync(path.join(folder, name));
      return [name, stats.mode, stats.isFile() && fs.readFileSync(path.join(folder, name), 'utf8')];
    });

/** Repeats an edit until the file system's clock, which is coarse, shows it. */
function touch(file: string, edit: (file: string) => void) {
  const before = fs.statSync(file).ctimeMs;
  do edit(file);
  while (fs.statSync(file).ctimeMs === before);
}

function setUp(bound = ROOMY) {
  const temporary = temporaryFolder('tmp');
  const theirs = writeFiles(temporaryFolder('modules'), PACKAGES);
  const lease = async (from = theirs) => {
    const home = fs.mkdtempSync(path.join(temporary, 'home-'));
    const to = path.join(home, 'project/node_modules');
    const treat = (folder: string) => (folder === path.join(from, '.cache') ? 'omit' : 'copy');
    return { to, ...(await leaseCopy(home, { from, to, treat }, bound)) };
  };
  return { theirs, lease, listKept: () => listKeptCopies(temporary) };
}

const replace = (file: string, make: (file: string) => void) => {
  fs.rmSync(file, { recursive: true });
  make(file);
};

const EDITS: Record<string, (folder: string) => void> = {
  'a file is edited, and keeps its size and its time': (folder) => {
    const { atime, mtime } = fs.statSync(`${folder}/a/index.js`);
    touch(`${folder}/a/index.js`, (file) => fs.writeFileSync(file, 'uno'));
    fs.utimesSync(`${folder}/a/index.js`, atime, mtime);
  },
  'a file becomes a program': (folder) => touch(`${folder}/a/index.js`, (file) => fs.chmodSync(file, 0o755)),
  'a package is added': (folder) => writeFiles(folder, { 'c/lib/index.js': 'three' }),
  'a package is removed': (folder) => fs.rmSync(`${folder}/a`, { recursive: true }),
  'a package takes the place of another': (folder) => replace(`${folder}/a`, (a) => fs.renameSync(`${folder}/b`, a)),
  'a folder becomes a file': (folder) => replace(`${folder}/a/lib`, (file) => fs.writeFileSync(file, '')),
  'a file becomes a folder': (folder) => replace(`${folder}/b/index.js`, (file) => writeFiles(file, { x: '' })),
};

describe.for(['original', 'copy'])('a kept copy equals its original after, in the %s,', (side) => {
  it.for(Object.keys(EDITS))('%s', async (title, { skip }) => {
    skip(title === 'a file becomes a program' && LACKS.fileModes);
    const { theirs, lease } = setUp();
    const first = await lease();
    EDITS[title]!(side === 'copy' ? first.to : theirs);
    first.giveBack();
    const expected = readTree(theirs);
    expect([readTree((await lease()).to), readTree(theirs)]).toEqual([expected, expected]);
  });
});

describe('a kept copy', () => {
  it('is used again with no file copied', async () => {
    const { lease, listKept } = setUp();
    const first = await lease();
    const readNumber = (folder: string) => fs.statSync(`${folder}/a/index.js`, { bigint: true }).ino;
    const number = readNumber(first.to);
    // While it is open, no new file gets its number. NTFS never gives one twice, and moves no folder with an open file.
    const held = IS_WINDOWS ? undefined : fs.openSync(`${first.to}/a/index.js`, 'r');
    first.giveBack();
    const second = await lease();
    expect([readNumber(second.to), listKept()]).toEqual([number, []]);
    if (held !== undefined) fs.closeSync(held);
  });

  it('serves one scratch checkout at a time', async () => {
    const { theirs, lease, listKept } = setUp();
    (await lease()).giveBack();
    const [one, other] = await Promise.all([lease(), lease()]);
    writeFiles(one.to, { 'a/index.js': 'a mutant wrote this' });
    expect(readTree(other.to)).toEqual(readTree(theirs));
    for (const each of [one, other]) each.giveBack();
    expect(listKept()).toHaveLength(2);
  });

  it('has no cache of either side', async () => {
    const { theirs, lease, listKept } = setUp();
    writeFiles(theirs, { '.cache/head': '' });
    const { to, giveBack } = await lease();
    expect(fs.readdirSync(to)).toEqual(['a', 'b']);
    writeFiles(to, { '.cache/base': '' });
    giveBack();
    expect(fs.readdirSync(`${listKept()[0]}/files`)).toEqual(['a', 'b']);
  });

  it.for(['stamps.json', 'files', 'files/a/lib'])('is mended when a cleaner has removed %s', async (name) => {
    const { theirs, lease, listKept } = setUp();
    (await lease()).giveBack();
    fs.rmSync(`${listKept()[0]}/${name}`, { recursive: true });
    expect(readTree((await lease()).to)).toEqual(readTree(theirs));
  });

  it.for(['a', 'a/index.js', '.', '..'])('is not written through a link that a test put at "%s"', async (name) => {
    const { theirs, lease } = setUp();
    const elsewhere = writeFiles(temporaryFolder('elsewhere'), { 'node_modules/a/index.js': 'precious' });
    const before = stateOf({ dir: elsewhere });
    const { to, giveBack } = await lease();
    replace(path.join(to, name), (file) => fs.symlinkSync(path.join(elsewhere, 'node_modules', name), file));
    giveBack();
    expect([readTree((await lease()).to), stateOf({ dir: elsewhere })]).toEqual([readTree(theirs), before]);
  });

  it.skipIf(LACKS.fileModes)('lies in a private folder, and is not used once others can write there', async () => {
    const { theirs, lease, listKept } = setUp();
    (await lease()).giveBack();
    const kept = listKept();
    expect(fs.statSync(path.dirname(kept[0]!)).mode & 0o777).toBe(0o700);
    fs.chmodSync(path.dirname(kept[0]!), 0o777);
    const { to, giveBack } = await lease();
    expect(readTree(to)).toEqual(readTree(theirs));
    giveBack();
    expect(listKept()).toEqual(kept);
  });
});

describe('the bound', () => {
  /** Uses a folder for each name in turn, and gives the names of those whose copy is then kept. */
  async function keepAfter(bound: Partial<Bound>, names: string[]) {
    const { lease, listKept } = setUp({ ...ROOMY, ...bound });
    const all = temporaryFolder('modules');
    for (const name of new Set(names)) writeFiles(all, { [`${name}/${name}`]: 'x'.repeat(name === 'huge' ? 1e6 : 1) });
    for (const name of names) {
      const { giveBack } = await lease(path.join(all, name));
      const start = Date.now();
      while (Date.now() === start);
      giveBack();
    }
    return listKept()
      .flatMap((kept) => fs.readdirSync(`${kept}/files`))
      .sort();
  }

  it.for<Partial<Bound>>([{ copies: 2 }, { bytes: 20_000 }])('of %j drops the least recently used', async (bound) => {
    expect(await keepAfter(bound, ['a', 'b', 'a', 'c'])).toEqual(['a', 'c']);
  });

  it('drops a copy that exceeds it alone, and no other', async () => {
    expect(await keepAfter({ bytes: 20_000 }, ['a', 'huge'])).toEqual(['a']);
  });

  it('drops a copy that was not used for long', async () => {
    const { lease, listKept } = setUp({ ...ROOMY, ageMs: 3600_000 });
    (await lease(temporaryFolder('other'))).giveBack();
    const [kept] = listKept();
    fs.renameSync(kept!, path.join(path.dirname(kept!), path.basename(kept!).replace(/^\d+/, '1')));
    (await lease()).giveBack();
    expect(listKept().map((each) => fs.readdirSync(`${each}/files`))).toEqual([['a', 'b']]);
  });
});
