import type { IntactReceipt, Status, Test } from '@test-receipt/receipt';
import { type ReceiptSet, summarize, formatTitle } from '@test-receipt/verify';
import { applyStyle, clip, makePrintable, type Style } from '../terminal.ts';
import { formatRunLine, STATUS_WORDS } from './summary.ts';
import type { RenderOptions } from './index.ts';
import { listFactRows, listRemarks, selectRemarkable } from './receipt-facts.ts';
import { formatLocalPlace } from './text-findings.ts';

const MAX_TESTS = 20;
const MAX_LINE_LENGTH = 200;
const COLOURS: Partial<Record<Status, Style>> = { passed: 'green', failed: 'red' };

export function renderReceipts(side: ReceiptSet, options: RenderOptions): string {
  const blocks = side.intact.map((each) => renderReceipt(each, options));
  if (blocks.length > 1) blocks.push([`In all: ${formatRunLine(summarize(side)!)}`]);
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

function renderReceipt(opened: IntactReceipt, options: RenderOptions): string[] {
  const { file, receipt } = opened;
  const all = receipt.runs.flatMap((run) => run.tests);
  const tests = options.verbose ? all : selectRemarkable(all);
  const listed = options.verbose ? tests : tests.slice(0, MAX_TESTS);
  return [
    applyStyle('bold', makePrintable(file)),
    ...listFactRows(opened).map(([label, text]) => renderRow('dim', label, text)),
    ...listed.map((test) =>
      renderRow(COLOURS[test.status] ?? 'yellow', STATUS_WORDS[test.status], renderTest(test, options)),
    ),
    ...(tests.length > listed.length
      ? [renderRow('dim', '', `${tests.length - listed.length} more with --verbose`)]
      : []),
  ];
}

function renderRow(style: Style, label: string, text: string): string {
  return `  ${applyStyle(style, label.padEnd(11))}  ${text}`;
}

function renderTest(test: Test, { root, verbose }: RenderOptions): string {
  const text = makePrintable([formatTitle(test), ...listRemarks(test).map((remark) => `(${remark})`)].join('  '));
  const place = formatLocalPlace(test, root);
  return `${place && `${applyStyle('cyan', place)}  `}${verbose ? text : clip(text, MAX_LINE_LENGTH)}`;
}
