// What a runner would report for a test file. It shares no code with packages/source, whose reading it is to test.
//
// A plainly declared test is found by a scan of the lines, and passes. For any other, the text states the report in
// `=>` lines above the line that the runner names. They replace what the scan finds there, and are no part of the file:
//
//   => slug › lowers                         one line for each test, with its whole title
//   => charges | 2 assertions                where that is not the number of `expect(` in its block
//   => finds | notRun: left out by .only     a status, and a reason if the runner gives one
//   => (not reported)
import type { Status, Test } from '@test-receipt/receipt';
import type { Runner } from './projects.ts';

const STATED = /^ *=> (.*)$/;
const GROUP = /^ *(?:(?:test\.)?describe\((['"`])(?<title>.*?)\1,|class (?<name>\w+))/;
const TEST = /^ *(?:(?:test|it)\((['"`])(?<title>.*?)\1,|(?:async )?def (?<name>test\w*))/;
const END_OF_DECORATOR = /^ *(@|\)$)/;

const COUNTS_ASSERTIONS: Runner[] = ['jest', 'playwright'];
const GIVES_NO_LINES: Runner[] = ['vitest'];

const measureIndent = (line: string) => line.search(/\S/);

export function removeStatedReports(text: string): string {
  return text
    .split('\n')
    .filter((line) => !STATED.test(line))
    .join('\n');
}

export function reportTests(runner: Runner, file: string, text: string): Test[] {
  const lines = removeStatedReports(text).split('\n');
  const stated = readStatedReports(text);
  return lines.flatMap((_, index) => {
    const reports = stated.get(index) ?? scanLine(lines, index);
    return reports.map(({ status = 'passed', ...report }): Test => {
      const isCounted = COUNTS_ASSERTIONS.includes(runner) && status === 'passed';
      return {
        file,
        status,
        line: GIVES_NO_LINES.includes(runner) ? undefined : index + 1,
        assertions: isCounted ? countExpectCalls(lines, index) : undefined,
        ...report,
      };
    });
  });
}

type Report = Pick<Test, 'title'> & Partial<Test>;

/** By the index of the line below them, in the text without them. */
function readStatedReports(text: string): Map<number, Report[]> {
  const reports = new Map<number, Report[]>();
  let index = 0;
  for (const line of text.split('\n')) {
    const statement = STATED.exec(line)?.[1];
    if (statement === undefined) index += 1;
    else if (statement === '(not reported)') reports.set(index, []);
    else reports.set(index, [...(reports.get(index) ?? []), parseReport(statement)]);
  }
  return reports;
}

function parseReport(statement: string): Report {
  const [title = '', detail] = statement.split(' | ');
  const report = { title: title.split(' › ') };
  if (detail === undefined) return report;
  if (/^\d+ assertions?$/.test(detail)) return { ...report, assertions: Number.parseInt(detail) };
  const [status, reason] = detail.split(': ');
  return { ...report, status: status as Status, reason };
}

function scanLine(lines: string[], index: number): Report[] {
  const own = matchTitle(TEST, lines[index]);
  // pytest names the line of a test's first decorator, so the report of such a test is stated there.
  if (own === undefined || END_OF_DECORATOR.test(lines[index - 1] ?? '')) return [];
  const groups = listEnclosingLines(lines, index).flatMap((line) => matchTitle(GROUP, line) ?? []);
  return [{ title: [...groups, own] }];
}

function matchTitle(pattern: RegExp, line = ''): string | undefined {
  const found = pattern.exec(line)?.groups;
  return found?.title ?? found?.name;
}

/** Outermost first. */
function listEnclosingLines(lines: string[], index: number): string[] {
  const enclosing: string[] = [];
  let indent = measureIndent(lines[index] ?? '');
  for (const line of lines.slice(0, index).toReversed()) {
    if (line === '' || measureIndent(line) >= indent) continue;
    enclosing.unshift(line);
    indent = measureIndent(line);
  }
  return enclosing;
}

/** In a line, and in the more deeply indented ones that follow it. */
function countExpectCalls(lines: string[], index: number): number {
  const [first = '', ...rest] = lines.slice(index);
  const end = rest.findIndex((line) => line !== '' && measureIndent(line) <= measureIndent(first));
  const block = [first, ...(end === -1 ? rest : rest.slice(0, end))].join('\n');
  return block.match(/\bexpect(\.poll)?\(/g)?.length ?? 0;
}
