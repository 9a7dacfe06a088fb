import { formatCount, type Finding, formatLocation, type Verdict } from '@test-receipt/verify';
import { buildBody, formatBodyLine } from './finding-body.ts';
import { formatSummaryLine, interleaveRules } from './summary.ts';
import { renderFindingLines } from './text-findings.ts';
import { clip, makePrintable } from '../terminal.ts';

const ROOM = { lines: 60, width: 200 };
const MAX_NOTICE_FINDINGS = 5;
/** Enough for an old and a new value of two lines each. */
const NOTICE_BODY = { lines: 5, width: 160 };

const INSTRUCTIONS = [
  'Mend the code, or put back what the tests checked. Do not skip, delete or loosen a test to get a pass.',
  'If the task itself calls for a change that is listed here, leave it as it is, and tell the user why.',
];

/** What an agent needs to repair its work, short enough for a prompt. It never names `accept`. */
export function renderFeedback(verdict: Verdict, root: string): string {
  const findings = verdict.findings.filter(({ level, alsoInBase }) => level !== 'note' && !alsoInBase);
  const hasOldFailures = verdict.findings.some(({ alsoInBase }) => alsoInBase);
  // The verdict's own headline would speak of those failures, and a rule's says that the tests pass.
  const isOnlyOld = hasOldFailures && !findings.some(({ rule }) => rule === 'run-failed');
  const headline = isOnlyOld ? 'The change has faults of its own' : verdict.headline;
  const { lines, shown } = renderFindingLines(findings, { ...ROOM, root, paint: (_style, text) => text });
  const paragraphs = [
    [
      `test-receipt holds this work. ${headline}.`,
      ...(verdict.head?.commands ?? []).map((command) => `Command: ${clip(makePrintable(command), ROOM.width)}`),
      formatSummaryLine({ ...verdict, signerChecked: true }),
      hasOldFailures ? 'Failures that were there before you began are left out. They are not yours to mend.' : '',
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
export function renderNotice({ headline, findings }: Verdict): string {
  const open = findings.filter(({ level }) => level !== 'note');
  const own = open.filter(({ alsoInBase }) => !alsoInBase);
  const urgent = [...interleaveRules(own), ...open.filter(({ alsoInBase }) => alsoInBase)];
  const left = urgent.length - MAX_NOTICE_FINDINGS;
  const stance = own[0]?.level === 'hold' ? 'still holds this work' : 'asks for your review';
  return [
    `test-receipt ${stance}. ${headline}.`,
    ...urgent.slice(0, MAX_NOTICE_FINDINGS).flatMap(renderNoticeLines),
    ...(left > 0 ? [`  … ${formatCount(left, 'more finding')}`] : []),
  ].join('\n');
}

function renderNoticeLines(finding: Finding): string[] {
  const row = [finding.rule, formatLocation(finding), finding.message].filter(Boolean).join('  ');
  const body = buildBody(finding, NOTICE_BODY).map((line) => `    ${formatBodyLine(line)}`);
  return [`  ${clip(makePrintable(row), ROOM.width)}`, ...body];
}
