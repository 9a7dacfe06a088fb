import { stripVTControlCharacters } from 'node:util';
import type { RunError, Test } from '@test-receipt/receipt';
import type { Builder, TestCase } from 'junit-report-builder';
import { OWN_PREFIX, type OwnProperties, takeFirstLine } from './elements.ts';
import { OWN_STATUSES } from './general-dialect.ts';

export interface Suite {
  name: string;
  tests: Test[];
  /** Each becomes a testcase with an `<error>`, unless the runner tolerated it. */
  errors?: RunError[];
}

/** JUnit XML that `readReports` reads back with the same counts. */
export async function writeReport(name: string, suites: Suite[]): Promise<string> {
  // The library's types describe an ES module, but it is CommonJS.
  const library = (await import('junit-report-builder')).default as unknown as Builder;
  const builder = library.newBuilder().name(name);
  for (const { name: suiteName, tests, errors = [] } of suites) {
    const suite = builder.testSuite().name(suiteName);
    suite.time(toSeconds(tests.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0)));
    addProperties(suite, { writer: 'test-receipt' });
    for (const test of tests) writeTest(suite.testCase(), test, suiteName);
    for (const error of errors) if (!error.tolerated) writeError(suite.testCase(), error, suiteName);
  }
  return `${builder.build()}\n`;
}

function writeTest(element: TestCase, test: Test, suiteName: string): void {
  const { title, file, project, status, durationMs, attempts, reason, failure = '' } = test;
  // CI systems show one row for each classname and name, so the classname holds all the rest of the identity.
  element.className([project, file, ...title.slice(0, -1)].filter(Boolean).join(' › ') || suiteName);
  element.name(title.at(-1) ?? '');
  if (file) element.file(file);
  if (durationMs !== undefined) element.time(toSeconds(durationMs));
  if (status === 'failed') element.failure(takeFirstLine(failure)).stacktrace(escapeCdata(failure));
  else if (status !== 'passed') element.skipped();
  addProperties(element, {
    status: OWN_STATUSES.find((own) => own === status),
    reason,
    attempts: attempts?.toString(),
  });
}

function writeError(element: TestCase, { kind, file, message }: RunError, suiteName: string): void {
  element.className(file ?? suiteName).name(`Error outside the tests (${kind})`);
  if (file) element.file(file);
  addProperties(element.error(takeFirstLine(message), kind, escapeCdata(message)), { error: kind });
}

function addProperties(element: { property(name: string, value: string): unknown }, properties: OwnProperties): void {
  for (const [name, value] of Object.entries(properties)) if (value) element.property(OWN_PREFIX + name, value);
}

/** The library splits a section at only the first `]]>`, and makes new ones when it then drops illegal characters. */
function escapeCdata(text: string): string {
  const legal = stripVTControlCharacters(text).replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '');
  const first = legal.indexOf(']]>');
  return legal.replaceAll(']]>', (end, at) => (at === first ? end : ']]]]><![CDATA[>'));
}

const toSeconds = (milliseconds: number): number => milliseconds / 1000;
