import type { Command, RunError, Status, Test } from '@test-receipt/receipt';
import { type ReceiptSet, summarize, listTests } from '@test-receipt/verify';
import { formatJson } from './json.ts';

const CTRF_STATUSES = ['passed', 'failed', 'skipped', 'pending', 'other'] as const;
type CtrfStatus = (typeof CTRF_STATUSES)[number];

const TO_CTRF_STATUS: Record<Status, CtrfStatus> = {
  passed: 'passed',
  failed: 'failed',
  skipped: 'skipped',
  todo: 'pending',
  xfail: 'other',
  notRun: 'skipped',
};

export function renderReceipts(side: ReceiptSet): string {
  const { runners, exitCode, completed } = summarize(side)!;
  const errors = side.runGroups
    .flatMap(({ runs }) => runs.flatMap((run) => run.errors))
    .filter((each) => !each.tolerated);
  const tests = [...listTests(side), ...errors.map(toFailedTest)];
  const countStatus = (status: CtrfStatus): number =>
    tests.filter((test) => TO_CTRF_STATUS[test.status] === status).length;
  const commands = side.intact.map(({ receipt }) => receipt.command);
  const parseStart = ({ startedAt }: Command): number => Date.parse(startedAt) || 0;
  const summary = {
    tests: tests.length,
    ...Object.fromEntries(CTRF_STATUSES.map((status) => [status, countStatus(status)])),
    start: Math.min(...commands.map(parseStart)),
    stop: Math.round(Math.max(...commands.map((command) => parseStart(command) + command.durationMs))),
  };
  const tool = { name: runners.join(', ') || 'test-receipt' };
  const results = { tool, summary, tests: tests.map(toCtrfTest), extra: { exitCode, completed } };
  return formatJson({ reportFormat: 'CTRF', specVersion: '0.0.0', generatedBy: 'test-receipt', results });
}

/** CTRF has no place for an error outside the tests, and without it a red run would read as green. */
function toFailedTest({ kind, file, message }: RunError): Test {
  return { title: [`Error outside the tests (${kind})`], file, status: 'failed', failure: message };
}

function toCtrfTest({ title, project, status, file, line, durationMs = 0, attempts, failure, reason }: Test): object {
  const suite = [project, ...title.slice(0, -1)].filter(Boolean);
  return {
    name: title.at(-1) || '(no title)',
    status: TO_CTRF_STATUS[status],
    rawStatus: status,
    duration: Math.round(durationMs),
    suite: suite.length > 0 ? suite : undefined,
    filePath: file,
    line,
    message: failure?.trim().split('\n')[0] ?? reason,
    trace: failure,
    retries: attempts && attempts - 1,
    flaky: attempts && status === 'passed' ? true : undefined,
  };
}
