import { execFileSync, spawn } from 'node:child_process';
import path from 'node:path';
import { readReports } from '@test-receipt/junit';
import { LIMITS } from '@test-receipt/receipt';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LACKS } from '../support/platform.ts';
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

test('a long text is cut, and what follows it is read', async () => {
  const output = `<system-out><![CDATA[${'noise ]'.repeat(200_000)}]]></system-out>`;
  const { tests } = await read(
    suite(testcase(`${output}<failure message="${'a&lt;'.repeat(300_000)}"/>`) + testcase()),
  );
  expect(tests).toMatchObject([{ status: 'failed', failure: 'a<'.repeat(6000) }, { status: 'passed' }]);
});

test.skipIf(LACKS.fifos)('a pipe that never ends is refused at the limit on size', async () => {
  const lowered = vi.spyOn(LIMITS.file, 'max', 'get').mockReturnValue(200_000);
  onTestFinished(() => lowered.mockRestore());
  const root = temporaryFolder('pipe');
  execFileSync('mkfifo', ['report.xml'], { cwd: root });
  spawn('sh', ['-c', '(echo "<testsuite>"; yes) > report.xml'], { cwd: root });
  await expect(readReports([path.join(root, 'report.xml')], { root, directory: root })).rejects.toThrow(
    'over the limit',
  );
});

test('no cut of a report is taken for a whole one', async () => {
  const whole = `<?xml version="1.0"?>${suite(testcase() + testcase('<failure><![CDATA[a]]>&amp;</failure>'))}`;
  for (let length = 1; length < whole.length; length += 1) {
    await expect(read(whole.slice(0, length))).rejects.toThrow('is cut off');
  }
});
