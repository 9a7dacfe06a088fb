import type { Judged } from '@test-receipt/core';
import { groupBy } from '@test-receipt/receipt';
import { counted, type Finding, type Level } from '@test-receipt/verify';
import { clipped, printable } from '../terminal.ts';
import { asText, bodyOf } from './finding-body.ts';
import { factsOf, findingsToShow, mostTellingFirst } from './gist.ts';
import type { RenderOptions } from './index.ts';

type Command = 'error' | 'warning' | 'notice';

const COMMANDS: Record<Level, Command> = { hold: 'error', review: 'warning', note: 'notice' };

/** GitHub shows this many of each kind for a step, and drops the rest without a word. */
const MOST_OF_A_KIND = 10;
const ROOM = { lines: 12, width: 240 };

export function renderVerdict({ verdict }: Judged, { verbose }: RenderOptions): string {
  const title = [`${verdict.verdict.toUpperCase()}  ${printable(verdict.headline)}`, factsOf(verdict)];
  const findings = findingsToShow(verdict, verbose);
  const annotations = [...groupBy(findings, ({ level }) => level)].flatMap(([level, group]) => {
    if (group.length <= MOST_OF_A_KIND) return group.map(annotationOf);
    const shown = mostTellingFirst(group).slice(0, MOST_OF_A_KIND - 1);
    const rest = `${counted(group.length - shown.length, 'more finding')} at this level, past GitHub's limit`;
    return [...shown.map(annotationOf), annotation(COMMANDS[level], { title: 'test-receipt' }, [rest])];
  });
  return `${[title.filter(Boolean).join(' · '), ...annotations].join('\n')}\n`;
}

function annotationOf(finding: Finding): string {
  const { id, rule, level, file, line, message } = finding;
  const lines = [clipped(printable(message), ROOM.width), ...bodyOf(finding, ROOM).map(asText)];
  return annotation(COMMANDS[level], { title: `${rule} (${id})`, file, line: file && line }, lines);
}

/** One workflow command. */
export function annotation(
  command: Command,
  properties: Record<string, string | number | undefined>,
  lines: string[],
): string {
  const encoded = (text: string, special: RegExp): string => printable(text).replace(special, encodeURIComponent);
  const given = Object.entries(properties).flatMap(([name, value]) =>
    value ? `${name}=${encoded(String(value), /[%:,]/g)}` : [],
  );
  return `::${command} ${given.join(',')}::${lines.map((line) => encoded(line, /%/g)).join('%0A')}`;
}
