import fs from 'node:fs';
import path from 'node:path';
import { readReports } from '@test-receipt/junit';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/project.ts';
import { read, suite, testcase } from './reports.ts';

const declared = (encoding: string) =>
  `<?xml version="1.0" encoding="${encoding}"?>\n${suite('\n<testcase classname="Till" name="crème"/>\n')}\n`;

test.each([
  ['no declaration', suite('<testcase classname="Till" name="crème"/>')],
  ['a BOM and CRLF', `\uFEFF${declared('utf-8').replaceAll('\n', '\r\n')}`],
  ['UTF-16 under a declaration of UTF-8', Buffer.from(`\uFEFF${declared('utf-8')}`, 'utf16le')],
  ['Latin-1', Buffer.from(declared('ISO-8859-1'), 'latin1')],
  ['blank lines first', `\n\n${declared('utf-8')}`],
  ['a doctype', `<!DOCTYPE testsuite SYSTEM "junit.dtd">${suite('<testcase classname="Till" name="cr&#232;me"/>')}`],
])('a file with %s is read', async (_what, bytes) => {
  expect((await read(bytes)).tests).toMatchObject([{ title: ['Till', 'crème'], status: 'passed' }]);
});

test.each(['\x1b', '&#27;', '#x1B'])('a colour written with %j is read', async (escape) => {
  const { tests } = await read(suite(testcase(`<failure>${escape}[31mred</failure>`)));
  expect(tests[0]!.failure).toBe('\x1b[31mred');
});

test.each([
  ['is empty', ' \n'],
  ['is not XML', `> shop@1.0.0 test\n${suite('')}`],
  ['its root is <project>', '<project/>'],
  ['is not well-formed XML at line 2', `${suite('')}\n${suite('')}`],
  ['declares entities of its own', `<!DOCTYPE a [<!ENTITY b "c">]>${suite('')}`],
])('the refusal says that the file %s', async (cause, xml) => {
  await expect(read(xml)).rejects.toThrow(new RegExp(`report\\.xml .*${cause}`));
});

test('a file past the size limit is refused', async () => {
  const root = temporaryFolder();
  const file = path.join(root, 'huge.xml');
  fs.writeFileSync(file, '');
  fs.truncateSync(file, 2 ** 30);
  await expect(readReports([file], { root, directory: root })).rejects.toThrow('over the limit of 500 MiB');
});

test('no cut of a report is taken for a whole one', async () => {
  const whole = `<?xml version="1.0"?>${suite(testcase() + testcase('<failure><![CDATA[a]]>&amp;</failure>'))}`;
  for (let length = 1; length < whole.length; length += 1) {
    await expect(read(whole.slice(0, length))).rejects.toThrow('is cut off');
  }
});
