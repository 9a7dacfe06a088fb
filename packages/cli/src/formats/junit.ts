import { writeReport } from '@test-receipt/junit';
import type { Judged } from '@test-receipt/core';
import type { RunError, Status, Test } from '@test-receipt/receipt';
import { type Finding, type Level, type ReceiptSet, formatRunGroup } from '@test-receipt/verify';
import { makeLinesPrintable, makePrintable } from '../terminal.ts';
import { listPlainLines } from './finding-body.ts';

const STATUS_BY_LEVEL: Record<Level, Status> = { hold: 'failed', review: 'skipped', note: 'passed' };
const ROOM = { lines: 200, width: 1000 };

/** Spells out the characters that XML cannot hold even as references. The writer would drop them. */
const escapeIllegal = (text: string): string =>
  text.replace(/[\p{Cs}\ufffe\uffff]/gu, (character) => `\\u${character.charCodeAt(0).toString(16)}`);
const escapeLine = (text: string): string => escapeIllegal(makePrintable(text));
const escapeLines = (text: string): string => escapeIllegal(makeLinesPrintable(text));

/** A test for each finding. One more stands for the verdict, since many services fail an empty report. */
export function renderVerdict({ verdict }: Judged): Promise<string> {
  const whole = createTest(['test-receipt', 'verdict'], verdict.verdict === 'clear' ? 'note' : verdict.verdict, [
    verdict.headline,
  ]);
  return writeReport('test-receipt', [
    { name: 'test-receipt', tests: [whole, ...verdict.findings.map(convertFinding)] },
  ]);
}

export function renderReceipts({ runGroups }: ReceiptSet): Promise<string> {
  const suites = runGroups.map((runGroup) => ({
    name: escapeLine(formatRunGroup(runGroup)),
    tests: runGroup.tests.map(escapeTest),
    errors: runGroup.runs.flatMap((run) => run.errors).map(escapeError),
  }));
  return writeReport('test-receipt', suites);
}

/** The report goes to standard output, and so perhaps into a CI log, where XML's own escapes do not stop a command. */
function escapeTest({ title, file, project, reason, failure, ...rest }: Test): Test {
  return {
    ...rest,
    title: title.map(escapeLine),
    file: file && escapeLine(file),
    project: project && escapeLine(project),
    reason: reason && escapeLines(reason),
    failure: failure && escapeLines(failure),
  };
}

function escapeError({ kind, file, message, tolerated }: RunError): RunError {
  return { kind: escapeLine(kind), file: file && escapeLine(file), message: escapeLines(message), tolerated };
}

/** The id is in the name because GitLab drops a test whose name repeats. */
function convertFinding(finding: Finding): Test {
  const { id, rule, level, file, line } = finding;
  const message = escapeLine(finding.message);
  return {
    ...createTest([rule, `${message} (${id})`], level, listPlainLines(finding, ROOM).map(escapeIllegal)),
    file: file && escapeLine(file),
    line,
  };
}

function createTest(title: string[], level: Level, lines: string[]): Test {
  const why = level === 'note' ? {} : { [level === 'hold' ? 'failure' : 'reason']: lines.join('\n') };
  return { title, status: STATUS_BY_LEVEL[level], ...why };
}
