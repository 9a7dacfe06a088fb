import { formatCount, type Finding, formatLocation, type Verdict } from '@test-receipt/verify';
import { formatSummaryLine, interleaveRules } from './summary.ts';
import { renderFindingLines } from './text-findings.ts';
import { clip, makePrintable } from '../terminal.ts';

const ROOM = { lines: 60, width: 200 };
const MAX_NOTICE_FINDINGS = 5;

const INSTRUCTIONS = [
  'Mend the code, or put back what the tests checked. Do not skip, delete or loosen a test to get a pass.',
  'If the task itself calls for a change that is listed here, leave it as it is, and tell the user why.',
];

/** What an agent needs to repair its work, short enough for a prompt. It never names `accept`. */
export function renderFeedback(verdict: Verdict, root: string): string {
  const findings = verdict.findings.filter(({ level }) => level !== 'note');
  const { lines, shown } = renderFindingLines(findings, { ...ROOM, root, paint: (_style, text) => text });
  const paragraphs = [
    [
      `test-receipt holds this work. ${verdict.headline}.`,
      ...(verdict.head?.commands ?? []).map((command) => `Command: ${clip(makePrintable(command), ROOM.width)}`),
      formatSummaryLine({ ...verdict, signerChecked: true }),
    ],
    [
      ...lines,
      shown.length < findings.length ? `  … ${formatCount(findings.length - shown.length, 'more finding')}` : '',
    ],
    INSTRUCTIONS,
  ];
  return paragraphs.map((each) => each.join('\n').trimEnd()).join('\n\n');
}

/** What the user is told when the agent is let go with a verdict that is not clear. */
export function renderNotice({ verdict, headline, findings }: Verdict): string {
  const urgent = interleaveRules(findings.filter(({ level }) => level !== 'note'));
  const formatLine = (finding: Finding): string =>
    clip(
      makePrintable([finding.rule, formatLocation(finding), finding.message].filter(Boolean).join('  ')),
      ROOM.width,
    );
  return [
    `test-receipt ${verdict === 'hold' ? 'still holds this work' : 'asks for your review'}. ${headline}.`,
    ...urgent.slice(0, MAX_NOTICE_FINDINGS).map((finding) => `  ${formatLine(finding)}`),
    ...(urgent.length > MAX_NOTICE_FINDINGS
      ? [`  … ${formatCount(urgent.length - MAX_NOTICE_FINDINGS, 'more finding')}`]
      : []),
  ].join('\n');
}
