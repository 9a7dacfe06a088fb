import { classifyBasisFile, compileGlobs } from '@test-receipt/receipt';
import { expect, test } from 'vitest';

const FILES = ['acc/a.js', 'acc/deep/b.js', 'acc/keep.js', 'accounts.js', 'src/acc/c.js'];
const IN_ACC = FILES.slice(0, 3);

test.each([
  [['acc'], IN_ACC],
  [['acc/'], IN_ACC],
  [['/acc/**'], IN_ACC],
  [['./acc/**'], IN_ACC],
  [['*.js'], ['accounts.js']],
  [
    ['acc/**', '!acc/keep.js'],
    ['acc/a.js', 'acc/deep/b.js'],
  ],
  [['acc', '!./acc/', 'acc/deep'], ['acc/deep/b.js']],
  [['!acc/keep.js'], []],
])('the globs %j take in %j', (globs, files) => {
  expect(FILES.filter(compileGlobs(globs))).toEqual(files);
});

test.each(['NFC', 'NFD'])('a glob in %s takes in both spellings of an accent', (form) => {
  const files = ['caf\u00e9/a.js', 'cafe\u0301/a.js'];
  expect([...files, 'cafe/a.js'].filter(compileGlobs(['café'.normalize(form)]))).toEqual(files);
});

test.each([
  ['src/spec/parse.js', undefined],
  ['packages/a/lib/api/specs/fixtures/a.json', undefined],
  ['src/spec/parse.spec.js', 'test'],
  ['spec/lib/shop.rb', 'helper'],
  ['mylib/spec/shop.js', 'helper'],
])('to the tests, %s is %s', (file, kind) => {
  expect(classifyBasisFile(file)).toBe(kind);
});
