import type { Judged } from '@test-receipt/core';
import { groupBy } from '@test-receipt/receipt';
import { formatCount, type Finding, type Level } from '@test-receipt/verify';
import { makePrintable } from '../terminal.ts';
import { listPlainLines } from './finding-body.ts';
import { formatAcceptCommand } from './next-step.ts';
import { formatSummaryLine, interleaveRules, selectFindings } from './summary.ts';
import type { RenderOptions } from './index.ts';

type WorkflowCommand = 'error' | 'warning' | 'notice';

const COMMANDS: Record<Level, WorkflowCommand> = { hold: 'error', review: 'warning', note: 'notice' };

/** GitHub shows this many annotations of each kind for a step, and drops the rest without a word. */
const MAX_PER_KIND = 10;
const ROOM = { lines: 12, width: 240 };

export function renderVerdict({ verdict }: Judged, options: RenderOptions): string {
  const title = [`${verdict.verdict.toUpperCase()}  ${makePrintable(verdict.headline)}`, formatSummaryLine(verdict)];
  const findings = selectFindings(verdict, options.verbose);
  const accept = formatAcceptCommand(verdict, options);
  const annotations = [...groupBy(findings, ({ level }) => level)].flatMap(([level, group]) => {
    if (group.length <= MAX_PER_KIND) return group.map(annotateFinding);
    const shown = interleaveRules(group).slice(0, MAX_PER_KIND - 1);
    const rest = `${formatCount(group.length - shown.length, 'more finding')} at this level, past GitHub's limit`;
    return [...shown.map(annotateFinding), formatAnnotation(COMMANDS[level], { title: 'test-receipt' }, [rest])];
  });
  return `${[title.filter(Boolean).join(' · '), ...annotations, ...(accept ? [`Intended? ${accept}`] : [])].join('\n')}\n`;
}

function annotateFinding(finding: Finding): string {
  const { id, rule, level, file, line, lineInBase } = finding;
  const title = `${rule} (${id})${lineInBase ? `, line ${line} in base` : ''}`;
  // In head, base's line is another one, or past the end of the file.
  return formatAnnotation(
    COMMANDS[level],
    { title, file, line: file && (lineInBase ? 1 : line) },
    listPlainLines(finding, ROOM),
  );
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
