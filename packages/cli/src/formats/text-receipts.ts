import type { IntactReceipt, Status, Test } from '@test-receipt/receipt';
import { type Side, summaryOf, titleOf } from '@test-receipt/verify';
import { clipped, printable, type Style, styled } from '../terminal.ts';
import { runLineOf, STATUS_WORDS } from './gist.ts';
import type { RenderOptions } from './index.ts';
import { factsOfReceipt, remarkable, remarksOn } from './receipt-facts.ts';
import { localPlaceOf } from './text-findings.ts';

const MOST_TESTS = 20;
const LONGEST_LINE = 200;
const COLOURS: Partial<Record<Status, Style>> = { passed: 'green', failed: 'red' };

export function renderReceipts(side: Side, options: RenderOptions): string {
  const blocks = side.intact.map((each) => receiptLines(each, options));
  if (blocks.length > 1) blocks.push([`In all: ${runLineOf(summaryOf(side)!)}`]);
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

function receiptLines({ file, receipt }: IntactReceipt, options: RenderOptions): string[] {
  const all = receipt.runs.flatMap((run) => run.tests);
  const tests = options.verbose ? all : remarkable(all);
  const listed = options.verbose ? tests : tests.slice(0, MOST_TESTS);
  return [
    styled('bold', printable(file)),
    ...factsOfReceipt(receipt).map(([label, text]) => row('dim', label, text)),
    ...listed.map((test) => row(COLOURS[test.status] ?? 'yellow', STATUS_WORDS[test.status], testLine(test, options))),
    ...(tests.length > listed.length ? [row('dim', '', `${tests.length - listed.length} more with --verbose`)] : []),
  ];
}

function row(style: Style, label: string, text: string): string {
  return `  ${styled(style, label.padEnd(11))}  ${text}`;
}

function testLine(test: Test, { root, verbose }: RenderOptions): string {
  const text = printable([titleOf(test), ...remarksOn(test).map((remark) => `(${remark})`)].join('  '));
  const place = localPlaceOf(test, root);
  return `${place && `${styled('cyan', place)}  `}${verbose ? text : clipped(text, LONGEST_LINE)}`;
}
