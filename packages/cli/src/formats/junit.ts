import { writeReport } from '@test-receipt/junit';
import type { Judged } from '@test-receipt/core';
import type { RunError, Status, Test } from '@test-receipt/receipt';
import { type Finding, type Level, type Side, slotName } from '@test-receipt/verify';
import { printable, printableLines } from '../terminal.ts';
import { asText, bodyOf } from './finding-body.ts';

const STATUS_OF: Record<Level, Status> = { hold: 'failed', review: 'skipped', note: 'passed' };
const ROOM = { lines: 200, width: 1000 };

/** XML cannot hold these even as references, and the writer would drop them. */
const legal = (text: string): string =>
  text.replace(/[\p{Cs}\ufffe\uffff]/gu, (character) => `\\u${character.charCodeAt(0).toString(16)}`);
const forXml = (text: string): string => legal(printable(text));
const forXmlLines = (text: string): string => legal(printableLines(text));

/** A test for each finding. One more stands for the verdict, since many services fail an empty report. */
export function renderVerdict({ verdict }: Judged): Promise<string> {
  const whole = testOf(['test-receipt', 'verdict'], verdict.verdict === 'clear' ? 'note' : verdict.verdict, [
    verdict.headline,
  ]);
  return writeReport('test-receipt', [
    { name: 'test-receipt', tests: [whole, ...verdict.findings.map(testOfFinding)] },
  ]);
}

export function renderReceipts({ slots }: Side): Promise<string> {
  const suites = slots.map((slot) => ({
    name: forXml(slotName(slot)),
    tests: slot.tests.map(printableTest),
    errors: slot.runs.flatMap((run) => run.errors).map(printableError),
  }));
  return writeReport('test-receipt', suites);
}

/** The report goes to standard output, and so perhaps into a CI log, where XML's own escapes do not stop a command. */
function printableTest({ title, file, project, reason, failure, ...rest }: Test): Test {
  return {
    ...rest,
    title: title.map(forXml),
    file: file && forXml(file),
    project: project && forXml(project),
    reason: reason && forXmlLines(reason),
    failure: failure && forXmlLines(failure),
  };
}

function printableError({ kind, file, message, tolerated }: RunError): RunError {
  return { kind: forXml(kind), file: file && forXml(file), message: forXmlLines(message), tolerated };
}

/** The id is in the name because GitLab drops a test whose name repeats. */
function testOfFinding(finding: Finding): Test {
  const { id, rule, level, file, line } = finding;
  const message = forXml(finding.message);
  return {
    ...testOf([rule, `${message} (${id})`], level, [message, ...bodyOf(finding, ROOM).map(asText).map(legal)]),
    file: file && forXml(file),
    line,
  };
}

function testOf(title: string[], level: Level, lines: string[]): Test {
  const why = level === 'note' ? {} : { [level === 'hold' ? 'failure' : 'reason']: lines.join('\n') };
  return { title, status: STATUS_OF[level], ...why };
}
