import { formatCount, type Finding } from '@test-receipt/verify';
import { diffArrays } from 'diff';
import { clip, makePrintable } from '../terminal.ts';

/** `-` is base's text, `+` head's, a space what both share, and `│` a detail. The text is printable. */
export interface BodyLine {
  mark: '-' | '+' | ' ' | '│';
  text: string;
}

export interface Room {
  lines: number;
  width: number;
}

export const UNLIMITED: Room = { lines: Infinity, width: Infinity };

/** Comparing takes time in the square of the number of edits. Texts that differ more are shown whole. */
const MAX_EDITS = 500;
const LEAD_IN = 20;

type Passage = { mark: BodyLine['mark']; lines: string[] };

/** What stands under a finding's message. If it must be cut, old text, new text and details all keep a share. */
export function buildBody({ before, after, details = [], accepted }: Finding, room: Room): BodyLine[] {
  const passages: Passage[] = [
    ...diffPassages(splitLines(before), splitLines(after), room.width),
    ...(accepted === undefined ? [] : [{ mark: '│' as const, lines: [makePrintable(`Accepted: ${accepted}`)] }]),
    { mark: '│', lines: details.flatMap(splitLines) },
  ];
  const all = passages.flatMap(({ mark, lines }) => lines.map((text) => ({ mark, text })));
  const kept = all.length <= room.lines ? all : takeFairShare(all, room.lines - 1);
  const body = kept.map(({ mark, text }) => ({ mark, text: clip(text, room.width) }));
  if (kept.length < all.length)
    body.push({ mark: ' ', text: `… ${formatCount(all.length - kept.length, 'more line')}` });
  return body;
}

/** The message, the body and the advice, for a format that gives each finding a plain text of its own. */
export function listPlainLines(finding: Finding, room: Room): string[] {
  const { message, advice } = finding;
  const body = buildBody(finding, room).map(formatBodyLine);
  return [clip(makePrintable(message), room.width), ...body, ...(advice ? [formatAdvice(advice)] : [])];
}

export function formatAdvice(advice: string): string {
  return `→ ${makePrintable(advice)}`;
}

export function formatBodyLine({ mark, text }: BodyLine): string {
  return `${mark} ${text}`.trimEnd();
}

function splitLines(text: string | undefined): string[] {
  return text?.split(/\r?\n/).map(makePrintable) ?? [];
}

function diffPassages(before: string[], after: string[], width: number): Passage[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  const passages: Passage[] = changes?.map(({ added, removed, value }) => {
    if (added || removed) return { mark: added ? '+' : '-', lines: value };
    return { mark: ' ', lines: value.length > 3 ? value.toSpliced(1, value.length - 2, '…') : value };
  }) ?? [
    { mark: '-', lines: before },
    { mark: '+', lines: after },
  ];
  passages.forEach((removed, n) => {
    const added = passages[n + 1];
    if (removed.mark === '-' && added?.mark === '+') bringDifferenceIntoView(removed.lines, added.lines, width);
  });
  return passages;
}

/** Two long lines that were clipped alike would look the same. */
function bringDifferenceIntoView(before: string[], after: string[], width: number): void {
  for (const [n, old] of before.entries()) {
    const current = after[n];
    if (current === undefined || Math.max(old.length, current.length) <= width) continue;
    let shared = 0;
    while (shared < old.length && old[shared] === current[shared]) shared += 1;
    if (shared < width / 2) continue;
    before[n] = `…${old.slice(shared - LEAD_IN)}`;
    after[n] = `…${current.slice(shared - LEAD_IN)}`;
  }
}

/** The first lines of each mark in turn, in their own order. Shared text gives way. */
function takeFairShare(lines: BodyLine[], maxLines: number): BodyLine[] {
  const queues = ['-', '+', '│'].map((mark) => lines.filter((line) => line.mark === mark));
  const inTurn = Array.from({ length: maxLines }, (_, n) => queues.flatMap((queue) => queue[n] ?? [])).flat();
  const kept = new Set(inTurn.slice(0, maxLines));
  return lines.filter((line) => kept.has(line));
}
