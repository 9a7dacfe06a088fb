import type { Judged } from '@test-receipt/core';
import { groupBy } from '@test-receipt/receipt';
import { formatCount, type Finding, type Level } from '@test-receipt/verify';
import { clip, makePrintable } from '../terminal.ts';
import { buildBody, formatBodyLine } from './finding-body.ts';
import { formatSummaryLine, interleaveRules, selectFindings } from './summary.ts';
import type { RenderOptions } from './index.ts';

type WorkflowCommand = 'error' | 'warning' | 'notice';

const COMMANDS: Record<Level, WorkflowCommand> = { hold: 'error', review: 'warning', note: 'notice' };

/** GitHub shows this many annotations of each kind for a step, and drops the rest without a word. */
const MAX_PER_KIND = 10;
const ROOM = { lines: 12, width: 240 };

export function renderVerdict({ verdict }: Judged, { verbose }: RenderOptions): string {
  const title = [`${verdict.verdict.toUpperCase()}  ${makePrintable(verdict.headline)}`, formatSummaryLine(verdict)];
  const findings = selectFindings(verdict, verbose);
  const annotations = [...groupBy(findings, ({ level }) => level)].flatMap(([level, group]) => {
    if (group.length <= MAX_PER_KIND) return group.map(annotateFinding);
    const shown = interleaveRules(group).slice(0, MAX_PER_KIND - 1);
    const rest = `${formatCount(group.length - shown.length, 'more finding')} at this level, past GitHub's limit`;
    return [...shown.map(annotateFinding), formatAnnotation(COMMANDS[level], { title: 'test-receipt' }, [rest])];
  });
  return `${[title.filter(Boolean).join(' · '), ...annotations].join('\n')}\n`;
}

function annotateFinding(finding: Finding): string {
  const { id, rule, level, file, line, message } = finding;
  const lines = [clip(makePrintable(message), ROOM.width), ...buildBody(finding, ROOM).map(formatBodyLine)];
  return formatAnnotation(COMMANDS[level], { title: `${rule} (${id})`, file, line: file && line }, lines);
}

/** One workflow command. */
export function formatAnnotation(
  command: WorkflowCommand,
  properties: Record<string, string | number | undefined>,
  lines: string[],
): string {
  const encode = (text: string, special: RegExp): string => makePrintable(text).replace(special, encodeURIComponent);
  const given = Object.entries(properties).flatMap(([name, value]) =>
    value ? `${name}=${encode(String(value), /[%:,]/g)}` : [],
  );
  return `::${command} ${given.join(',')}::${lines.map((line) => encode(line, /%/g)).join('%0A')}`;
}
