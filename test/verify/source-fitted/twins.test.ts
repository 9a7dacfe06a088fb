import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findTwins } from '../../../packages/core/src/change/twins.ts';
import { temporaryFolder } from '../../support/project.ts';
import { type Case, findFitted, JS, type Language, PYTHON } from './cases.ts';

interface Row extends Case {
  /** Files that git ignores. They are older than the source, unless `isRebuilt`. */
  ignored?: Record<string, string | Buffer>;
  isRebuilt?: true;
  /** The source in the checkout, where it is no longer head's. */
  onDisk?: string;
}

/** Gathers the twins from a real folder, as a command does, and judges them. */
async function findStale(language: Language, row: Row): Promise<string[]> {
  const root = temporaryFolder('twins');
  const head = row.head ?? language.writeSource(row.top, row.first);
  const all: NonNullable<Case['files']> = {
    [language.source]: [row.base ?? language.writeSource(), head],
    ...row.files,
  };
  const tree = new Map(
    Object.entries(all).flatMap(([file, [, text]]) => (text === null ? [] : [[file, text] as const])),
  );
  for (const [file, content] of [...tree, ...Object.entries(row.ignored ?? {})]) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), file === language.source ? (row.onDisk ?? content) : content);
    const time = tree.has(file) ? 2000 : row.isRebuilt ? 3000 : 1000;
    fs.utimesSync(path.join(root, file), time, time);
  }
  const toVersion = (file: string, text: string | null) => (text === null ? undefined : { path: file, text });
  const files = Object.entries(all)
    .filter(([, [old, now]]) => old !== now)
    .map(([file, [old, now]]) => ({ base: toVersion(file, old), head: toVersion(file, now) }));
  const readFromTree = (paths: string[]) => paths.map((file) => ({ path: file, text: tree.get(file) }));
  const twins = findTwins(files, { paths: tree, readFromTree, root });
  return (await findFitted(language, { ...row, twins })).map(({ file, message }) => `${file}: ${message}`);
}

const write = (body: string): string => `export const f = (a: number, b: number): number => ${body};\n`;
const build = (body: string): string =>
  `"use strict";\nObject.defineProperty(exports, "__esModule", { value: true });\nexports.f = void 0;\nconst f = (a, b) => ${body};\nexports.f = f;\n`;
const EDIT = { base: write('a * 2'), head: write('a * 3') };
const importing = (specifier: string): Case['files'] => {
  const text = JS.writeTests(['expect(f(0)).toBe(0);']).replace('../src/shop', specifier);
  return { [JS.testFile]: [text, text] };
};
const pyc = (flags: number): Buffer => Buffer.from([0, 0, 13, 10, flags, 0, 0, 0, 0, 0]);
const LACKS = 'is loaded in the place of this file, and lacks its change';

describe('a built script', () => {
  test.each([
    ['a * 2', 'a * 3'],
    ['a * b', 'a + b'],
    ['a - b', 'b - a'],
    ['a', 'Math.abs(a)'],
    ['Math.abs(a)', 'a'],
  ])('is stale when built from %s and not from %s', async (old, now) => {
    const judgeBuild = (body: string) =>
      findStale(JS, { base: write(old), head: write(now), ignored: { 'src/shop.js': build(body) }, isRebuilt: true });
    expect(await judgeBuild(old)).toEqual([`src/shop.ts: src/shop.js, which git ignores, ${LACKS}`]);
    expect(await judgeBuild(now)).toEqual([]);
  });

  test.each<[string, Row, string[]]>([
    [
      'committed before',
      { ...EDIT, files: { 'src/shop.js': [build('a * 2'), build('a * 2')] } },
      [`src/shop.ts: src/shop.js ${LACKS}`],
    ],
    [
      'added by the change',
      { ...EDIT, files: { 'src/shop.js': [null, build('a * 2')] } },
      [`src/shop.ts: src/shop.js ${LACKS}`],
    ],
    ['committed with the change', { ...EDIT, files: { 'src/shop.js': [build('a * 2'), build('a * 3')] } }, []],
    [
      'of source in which only types changed',
      { base: write('a'), head: write('a as number'), ignored: { 'src/shop.js': build('a') } },
      [],
    ],
    [
      'where tests name the ending of the source',
      { ...EDIT, files: importing('../src/shop.ts'), ignored: { 'src/shop.js': build('a * 2') } },
      [],
    ],
    [
      'in a build folder that tests import',
      { ...EDIT, files: importing('../dist'), ignored: { 'dist/shop.js': build('a * 2') } },
      [`src/shop.ts: dist/shop.js, which git ignores, ${LACKS}`],
    ],
    ['in a build folder that they do not', { ...EDIT, ignored: { 'dist/shop.js': build('a * 2') } }, []],
    [
      'in a checkout that has moved on',
      { ...EDIT, onDisk: write('a'), ignored: { 'src/shop.js': build('a * 2') } },
      [],
    ],
    ['that cannot be parsed', { ...EDIT, ignored: { 'src/shop.js': '((' } }, []],
  ])('%s', async (_, row, findings) => expect(await findStale(JS, row)).toEqual(findings));
});

describe('beside a Python module', () => {
  const edit = { first: 'a += 1' };
  const [extension, cached] = ['shop.cpython-312-x86_64-linux-gnu.so', '__pycache__/shop.cpython-312.pyc'];
  const shadowed = ['shop.py: shop/__init__.py is loaded in the place of this file'];

  test.each<[string, Row, string[]]>([
    ['a package', { ...edit, files: { 'shop/__init__.py': ['x = 1', 'x = 1'] } }, shadowed],
    ['a new package, where the module did not change', { files: { 'shop/__init__.py': [null, 'x = 1'] } }, shadowed],
    [
      'a module that became a package',
      { files: { 'old.py': ['x = 1', null], 'old/__init__.py': [null, 'x = 2'] } },
      [],
    ],
    ['a folder of data', { ...edit, files: { 'shop/rates.json': ['{}', '{}'] } }, []],
    [
      'an older extension module',
      { ...edit, ignored: { [extension]: '' } },
      [`shop.py: ${extension}, which git ignores, ${LACKS}`],
    ],
    ['a rebuilt extension module', { ...edit, ignored: { [extension]: '' }, isRebuilt: true }, []],
    ['bytecode that Python checks', { ...edit, ignored: { [cached]: pyc(0) } }, []],
    [
      'bytecode that Python does not check',
      { ...edit, ignored: { [cached]: pyc(1) } },
      [`shop.py: ${cached}, which git ignores, ${LACKS}`],
    ],
    [
      'bytecode in the place of a removed module',
      { files: { 'old.py': ['x = 1', null] }, ignored: { 'old.pyc': pyc(0) } },
      ['old.py: old.pyc, which git ignores, is loaded in the place of this file, which is gone'],
    ],
  ])('%s', async (_, row, findings) => expect(await findStale(PYTHON, row)).toEqual(findings));
});
