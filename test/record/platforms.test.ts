// The rules of Windows and macOS, on a disk that is given as data.
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createPlaceMask } from '../../packages/record/src/secrets/mask.ts';
import { retryWhileLocked } from '../../packages/record/src/system/files.ts';
import {
  buildPathPattern,
  findPathBelow,
  resolveRealPath,
  spellLike,
  toRepoPath,
} from '../../packages/record/src/system/paths.ts';
import type { Platform } from '../../packages/record/src/system/platform.ts';
import { findWindowsProgram, survivesShell } from '../../packages/record/src/system/programs.ts';

/** `aliases` are links, short names and drives, each with the folder that it stands for. */
function aPlatform(name: NodeJS.Platform, files: string[], aliases: Record<string, string> = {}): Platform {
  const rules = name === 'win32' ? path.win32 : path.posix;
  const fold = (file: string) => (name === 'linux' ? file : file.normalize().toLowerCase());
  const listUpwards = (file: string): string[] =>
    rules.dirname(file) === file ? [file] : [file, ...listUpwards(rules.dirname(file))];
  const find = (file: string, among: string[]) => {
    const alias = Object.keys(aliases).find((each) => fold(file).startsWith(fold(each)));
    const named = alias ? rules.join(aliases[alias]!, file.slice(alias.length)) : file;
    return among.find((each) => fold(each) === fold(named));
  };
  return {
    name,
    path: rules,
    isFile: (file) => find(file, files) !== undefined,
    readRealPath(file) {
      const real = find(file, files.flatMap(listUpwards));
      if (real === undefined) throw new Error('ENOENT');
      return real;
    },
  };
}

const SHOP = String.raw`C:\Users\runneradmin\Shop`;
const windows = aPlatform('win32', [String.raw`${SHOP}\test\Add.test.js`], {
  'C:\\Users\\RUNNER~1': String.raw`C:\Users\runneradmin`,
  'S:\\': SHOP,
  [String.raw`${SHOP}\linked`]: String.raw`${SHOP}\test`,
});
const [NFC, NFD] = ['Zo\u00eb', 'Zoe\u0308'];
const macOS = aPlatform('darwin', [`/private/var/${NFD}/test/${NFD}.test.js`], { '/var': '/private/var' });
const linux = aPlatform('linux', ['/srv/shop/test/add.test.js']);

describe('a path is stored as git lists it', () => {
  test.each([
    [String.raw`${SHOP}\test\Add.test.js`, 'test/Add.test.js'],
    [String.raw`C:\Users\RUNNER~1\Shop\test\Add.test.js`, 'test/Add.test.js'],
    [String.raw`c:\users\runneradmin\shop\TEST\add.test.js`, 'test/Add.test.js'],
    ['C:/Users/runneradmin/Shop/test/Add.test.js', 'test/Add.test.js'],
    [`\\\\?\\${SHOP}\\test\\Add.test.js`, 'test/Add.test.js'],
    [String.raw`S:\test\Add.test.js`, 'test/Add.test.js'],
    [String.raw`C:\Users\RUNNER~1\Shop\test\gone.test.js`, 'test/gone.test.js'],
    [String.raw`linked\Add.test.js`, 'linked/Add.test.js'],
    [String.raw`..test\a.js`, '..test/a.js'],
    [`${SHOP}ping\\a.js`, '../Shopping/a.js'],
    [String.raw`D:\a.js`, 'D:/a.js'],
    [SHOP.toLowerCase(), '.'],
  ])('on Windows: %s', (file, stored) => {
    expect(toRepoPath(SHOP, file, SHOP, windows)).toBe(stored);
  });

  test.each([`/private/var/${NFD}/test/${NFD}.test.js`, `/var/${NFC}/Test/${NFC}.test.js`])('on macOS: %s', (file) => {
    const root = `/private/var/${NFD}`;
    expect(toRepoPath(root, file, root, macOS)).toBe(`test/${NFC}.test.js`);
  });

  test('on Linux, where case and the form of an accent tell files apart', () => {
    expect(toRepoPath('/srv/shop', `test/${NFD}.js`, '/srv/shop', linux)).toBe(`test/${NFD}.js`);
    expect(toRepoPath('/srv/shop', '/srv/Shop/a.js', '/srv/shop', linux)).toBe('../Shop/a.js');
  });
});

test('a file that is yet to be written has the real path of its folder', () => {
  expect(resolveRealPath(String.raw`c:\users\RUNNER~1\new\a.txt`, windows)).toBe(
    String.raw`C:\Users\runneradmin\new\a.txt`,
  );
});

test.each([
  [String.raw`c:\USERS\RUNNER~1\shop\test`, 'test'],
  [`${SHOP}\\`, ''],
  [String.raw`${SHOP}\..\Other`, undefined],
  [String.raw`D:\Users\runneradmin\Shop\test`, undefined],
  [String.raw`\\host\Users\runneradmin\Shop`, undefined],
])('on Windows the way down to %s is %j', (file, below) => {
  expect(findPathBelow(SHOP, file, windows)).toBe(below);
});

describe('a folder in a text', () => {
  test.each([
    [String.raw`node c:\users\runneradmin\shop\a.js`, String.raw`node T:\copy\a.js`],
    ['file:///C:/Users/runneradmin/Shop/a.js', 'file:///T:/copy/a.js'],
    [String.raw`--require "C:\\Users\\runneradmin\\Shop\\a.js"`, String.raw`--require "T:\\copy\\a.js"`],
  ])('is found, and replaced in the style of %s', (text, turned) => {
    const pattern = new RegExp(buildPathPattern(SHOP, windows));
    expect(text.replace(pattern, (found) => spellLike(found, String.raw`T:\copy`, windows))).toBe(turned);
  });

  test('is masked however Windows writes it', () => {
    const mask = createPlaceMask(
      [
        [String.raw`C:\Users\Ann`, '~'],
        ['C:\\Users\\Ann\\Shop\\', ''],
      ],
      windows,
    );
    expect(mask(String.raw`C:/users/ann/a.js, c:\Users\Ann\Shop\b.js, "C:\\Users\\Ann", C:\Users\Anna`)).toBe(
      String.raw`~/a.js, b.js, "~", C:\Users\Anna`,
    );
  });

  test('is masked on macOS in either form of an accent, and on Linux only as it is', () => {
    const text = `/Users/${NFC}/a /users/${NFD}/b`;
    expect(createPlaceMask([[`/Users/${NFD}`, '~']], macOS)(text)).toBe('~/a ~/b');
    expect(createPlaceMask([[`/Users/${NFC}`, '~']], linux)(text)).toBe(`~/a /users/${NFD}/b`);
  });
});

describe('on Windows the program', () => {
  const own = [
    'git.js',
    'npm.cmd',
    'gradlew.bat',
    'tool.js',
    'node_modules\\.bin\\mocha',
    'node_modules\\.bin\\mocha.cmd',
  ];
  const installed = ['C:\\Git Tools\\git.exe', 'C:\\node\\npm', 'C:\\node\\npm.cmd', 'C:\\node\\python3.12.exe'];
  const disk = aPlatform('win32', [...own.map((file) => `C:\\shop\\${file}`), ...installed]);
  const place = { cwd: 'C:\\shop', env: { Path: '"C:\\Git Tools";;C:\\node', PATHEXT: '.JS;.EXE' } };

  test.each([
    ['git', 'C:\\Git Tools\\git.exe'],
    ['npm', 'C:\\node\\npm.cmd'],
    ['npm.cmd', 'C:\\node\\npm.cmd'],
    ['python3.12', 'C:\\node\\python3.12.exe'],
    ['gradlew', 'C:\\shop\\gradlew.bat'],
    ['node_modules\\.bin\\mocha', 'C:\\shop\\node_modules\\.bin\\mocha.cmd'],
    ['./tool.js', 'C:\\shop\\tool.js'],
    ['tool', undefined],
    ['nosuch', undefined],
  ])('%s is %s', (program, file) => {
    expect(findWindowsProgram(program, place, disk)).toBe(file);
  });
});

test("a shell script is not put in front of a program that needs macOS's DYLD_ variables", () => {
  expect(survivesShell({ PATH: '/bin', _x1: '' })).toBe(true);
  expect(survivesShell({ PATH: '/bin', DYLD_LIBRARY_PATH: '/opt/lib' })).toBe(false);
});

describe('work on a file that fails', () => {
  function attempt(code: string, failures: number, platform: Platform) {
    let tries = 0;
    const work = () => {
      if (++tries <= failures) throw Object.assign(new Error(code), { code });
      return 'done';
    };
    try {
      return [retryWhileLocked(work, platform, () => {}), tries];
    } catch (error) {
      return [(error as Error).message, tries];
    }
  }

  test.each(['EBUSY', 'EPERM', 'EACCES'])('with %s is tried again on Windows', (code) => {
    expect(attempt(code, 3, windows)).toEqual(['done', 4]);
  });

  test('is given up in the end', () => {
    expect(attempt('EBUSY', Infinity, windows)).toEqual(['EBUSY', 9]);
  });

  test('for another cause, or on another system, is not tried again', () => {
    expect(attempt('ENOSPC', 1, windows)).toEqual(['ENOSPC', 1]);
    expect(attempt('EACCES', 1, linux)).toEqual(['EACCES', 1]);
  });
});
