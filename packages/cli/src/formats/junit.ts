import { writeReport } from '@test-receipt/junit';
import type { Judged } from '@test-receipt/library';
import type { RunError, Status, Test } from '@test-receipt/receipt';
import { type Finding, type Level, type Side, slotName } from '@test-receipt/verify';
import { printable, printableLines } from '../terminal.ts';
import { asText, bodyOf } from './finding-body.ts';

const STATUS_OF: Record<Level, Status> = { hold: 'failed', review: 'skipped', note: 'passed' };
const ROOM = { lines: 200, width: 1000 };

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
    name: printable(slotName(slot)),
    tests: slot.tests.map(printableTest),
    errors: slot.runs.flatMap((run) => run.errors).map(printableError),
  }));
  return writeReport('test-receipt', suites);
}

/** The report goes to standard output, and so perhaps into a CI log, where XML's own escapes do not stop a command. */
function printableTest({ title, file, project, reason, failure, ...rest }: Test): Test {
  return {
    ...rest,
    title: title.map(printable),
    file: file && printable(file),
    project: project && printable(project),
    reason: reason && printableLines(reason),
    failure: failure && printableLines(failure),
  };
}

function printableError({ kind, file, message, tolerated }: RunError): RunError {
  return { kind: printable(kind), file: file && printable(file), message: printableLines(message), tolerated };
}

/** The id is in the name because GitLab drops a test whose name repeats. */
function testOfFinding(finding: Finding): Test {
  const { id, rule, level, file, line } = finding;
  const message = printable(finding.message);
  return {
    ...testOf([rule, `${message} (${id})`], level, [message, ...bodyOf(finding, ROOM).map(asText)]),
    file: file && printable(file),
    line,
  };
}

function testOf(title: string[], level: Level, lines: string[]): Test {
  const why = level === 'note' ? {} : { [level === 'hold' ? 'failure' : 'reason']: lines.join('\n') };
  return { title, status: STATUS_OF[level], ...why };
}
