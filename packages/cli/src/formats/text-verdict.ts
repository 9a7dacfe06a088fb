import type { Judged } from '@test-receipt/library';
import { counted, type Finding, placeOf, RULES, type Verdict } from '@test-receipt/verify';
import { printable, type Style, styled } from '../terminal.ts';
import type { RenderOptions } from './index.ts';
import { runLineOf } from './tally.ts';

const COLOURS: Record<Verdict['verdict'], Style> = { clear: 'green', review: 'yellow', hold: 'red' };
const MOST_FINDINGS = 10;
const MOST_LINES = 6;

export function renderVerdict({ verdict }: Judged, { verbose }: RenderOptions): string {
  const word = verdict.verdict.toUpperCase();
  const title = `${styled(COLOURS[verdict.verdict], word)}  ${verdict.headline}`;
  const urgent = verdict.findings.filter(({ level, rule }) => level !== 'note' || rule === 'base-incomplete');
  const shown = verbose ? verdict.findings : urgent.slice(0, MOST_FINDINGS);
  const hidden = verdict.findings.length - shown.length;
  const facts = [
    verdict.head && runLineOf(verdict.head, verdict.base),
    verdict.head && !verdict.signerChecked && 'signer not checked',
  ];
  const summary = printable(facts.filter(Boolean).join(' · '));
  if (shown.length === 0)
    return `${title} · ${summary}${hidden > 0 ? ` · ${counted(hidden, 'note')} (--verbose)` : ''}\n`;

  const lines = [
    title,
    `${' '.repeat(word.length)}  ${summary}`,
    '',
    ...shown.flatMap((each) => findingLines(each, verbose)),
  ];
  if (hidden > 0) lines.push('', `  ${hidden} more with --verbose`);
  const held = shown.find(({ level, rule }) => level === 'hold' && !RULES[rule].fixed);
  if (held) lines.push('', `  Intended? test-receipt accept ${held.id} --reason "…"`);
  return `${lines.join('\n')}\n`;
}

function findingLines(finding: Finding, verbose: boolean): string[] {
  const { id, rule, message, before, after, details = [], accepted } = finding;
  const marked = (mark: string, text: string | undefined): string[] =>
    text?.split('\n').map((line) => `${mark} ${line}`) ?? [];
  const body = [
    ...marked('-', before),
    ...marked('+', after),
    ...marked('│', details.join('\n') || undefined),
    ...marked('accepted:', accepted),
  ];
  return [
    `  ${[id, rule, placeOf(finding), message].filter(Boolean).map(printable).join('  ')}`,
    ...body.slice(0, verbose ? undefined : MOST_LINES).map((line) => `          ${printable(line)}`),
  ];
}
